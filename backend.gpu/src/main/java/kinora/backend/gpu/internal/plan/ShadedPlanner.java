package kinora.backend.gpu.internal.plan;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import kinora.backend.gpu.internal.atlas.AtlasPlace;
import kinora.backend.gpu.internal.atlas.RenderTexture;
import kinora.backend.gpu.internal.driver.BlendState;
import kinora.backend.gpu.internal.shader.BuiltInProgram;
import kinora.backend.gpu.internal.shader.ResidentPrograms;
import kinora.backend.gpu.internal.shader.ShadedProgram;
import kinora.backend.gpu.internal.shader.ShadedRecord;
import kinora.engine.api.internal.drawlist.ShadingCursor;
import kinora.engine.shader.internal.code.ShaderLimits;
import org.jspecify.annotations.Nullable;

/**
 * Plans the draws of games' shaders. Each is a quad with a record of its own, so neighbours that
 * have one program and the same sheets share a draw call whatever their uniforms.
 */
final class ShadedPlanner {
  // The bits of an image's mode, as in shaded.frag.
  private static final int FILTERED = 1;
  private static final int REPEATS = 2;

  final ResidentPrograms programs = new ResidentPrograms();

  private final BitmapPlaces places;
  private final Quads quads;
  private final QuadBatcher batcher;
  private final @Nullable RenderTexture[] sheets = new RenderTexture[ShaderLimits.SAMPLERS];
  private final List<ShadedBatch> batches = new ArrayList<>();
  private int batchCount;

  /** Counts the frames, and is never 0. */
  private long frame = 1;

  ShadedPlanner(BitmapPlaces places, Quads quads, QuadBatcher batcher) {
    this.places = places;
    this.quads = quads;
    this.batcher = batcher;
  }

  void beginFrame() {
    batchCount = 0;
    frame++;
  }

  void add(ShadingCursor shading) {
    ShadedProgram program = programs.find(shading.program());
    ShadedRecord record = program.record;
    int tables = tables(program);
    int at = quads.tiles.reserve(record.size);
    record.write(shading.words(), shading.firstWord(), quads.tiles.array(), at);
    Arrays.fill(sheets, null);
    for (int slot = 0; slot < record.images.length; slot++) {
      if (record.images[slot] != ShadedRecord.UNREAD) {
        sheets[slot] = writeImage(shading, slot, at + record.images[slot]);
      }
    }
    batcher.finish();
    schedule(program, quads.count());
    quads.shaded(shading, at / 4, (at + record.size) / 4 - 1, tables / 4);
    batcher.skip();
  }

  /** Returns where a program's tables lie, and adds them if this frame has not. */
  private int tables(ShadedProgram program) {
    if (program.tablesFrame != frame) {
      int[] tables = program.record.tables;
      program.tablesFrame = frame;
      program.tablesPlace = quads.tiles.reserve(tables.length);
      System.arraycopy(tables, 0, quads.tiles.array(), program.tablesPlace, tables.length);
    }
    return program.tablesPlace;
  }

  private RenderTexture writeImage(ShadingCursor shading, int slot, int at) {
    AtlasPlace place = places.find(shading.bitmap(slot));
    int[] data = quads.tiles.array();
    data[at] = Quads.pair(place.x() + shading.sourceX(slot), place.y() + shading.sourceY(slot));
    data[at + 1] = Quads.pair(shading.sourceWidth(slot), shading.sourceHeight(slot));
    int flags = (shading.isLinear(slot) ? FILTERED : 0) | (shading.repeats(slot) ? REPEATS : 0);
    data[at + 2] = Quads.pair(flags, place.page());
    return place.sheet();
  }

  private void schedule(ShadedProgram program, int quad) {
    Draw last = batcher.latest();
    if (last != null
        && last.shaded != null
        && last.shaded.program == program
        && Arrays.equals(last.shaded.sheets, sheets)) {
      last.end = quad + 1;
      return;
    }
    Draw draw = batcher.draw(quad, quad + 1, BuiltInProgram.ANY, BlendState.OVER, null);
    if (draw != null) {
      if (batchCount == batches.size()) {
        batches.add(new ShadedBatch(program));
      }
      ShadedBatch batch = batches.get(batchCount++);
      batch.program = program;
      System.arraycopy(sheets, 0, batch.sheets, 0, sheets.length);
      draw.shaded = batch;
    }
  }
}
