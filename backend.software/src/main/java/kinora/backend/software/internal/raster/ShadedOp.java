package kinora.backend.software.internal.raster;

import static kinora.backend.software.internal.lane.LaneScratch.COLUMNS;

import java.util.Arrays;
import java.util.Objects;
import kinora.backend.software.internal.shading.BlockMachine;
import kinora.backend.software.internal.shading.ShadingPlan;
import kinora.engine.api.backend.Bitmap;
import kinora.engine.api.internal.drawlist.ShadingCursor;
import kinora.engine.shader.internal.code.Texels;
import org.jspecify.annotations.Nullable;

/** A game's shader over a rectangle. */
final class ShadedOp extends RasterOp {
  private @Nullable ShadingPlan plan;
  private Texels[] textures = {};
  private int[] words = {};
  private int firstWord;

  /** The extent's corner, which the window may leave out. */
  private int cornerX;

  private int cornerY;

  void set(ShadingCursor draw, ShadingPlan planned) {
    plan = planned;
    words = draw.words();
    firstWord = draw.firstWord();
    cornerX = draw.left();
    cornerY = draw.top();
    int samplers = draw.program().samplers;
    if (textures.length < samplers) {
      textures = new Texels[samplers];
      Arrays.setAll(textures, slot -> new Texels());
    }
    for (int slot = 0; slot < samplers; slot++) {
      Texels texture = textures[slot];
      Bitmap bitmap = draw.bitmap(slot);
      texture.pixels = bitmap.pixels();
      texture.stride = bitmap.width();
      texture.left = draw.sourceX(slot);
      texture.top = draw.sourceY(slot);
      texture.width = draw.sourceWidth(slot);
      texture.height = draw.sourceHeight(slot);
      texture.linear = draw.isLinear(slot);
      texture.repeats = draw.repeats(slot);
    }
  }

  @Override
  void draw(Band band, int y, int rows) {
    BlockMachine machine = band.machine();
    int most = machine.begin(Objects.requireNonNull(plan), words, firstWord, textures);
    for (int from = band.wanted.start(left), to; from < right; from = band.wanted.start(to)) {
      to = band.wanted.end(from, right);
      for (int row = y; row < y + rows; row += most) {
        for (int x = from; x < to; x += COLUMNS) {
          block(band, machine, x, row, Math.min(COLUMNS, to - x), Math.min(most, y + rows - row));
        }
      }
    }
  }

  private void block(Band band, BlockMachine machine, int x, int y, int width, int rows) {
    machine.shade(x - cornerX, y - cornerY, width, rows);
    int first = machine.firstRowShown();
    int shown = machine.rowsShown();
    if (shown > 0) {
      band.kernels
          .compositor()
          .over(
              band.pixels,
              band.at(x, y + first),
              band.stride,
              width,
              shown,
              machine.colors(),
              first * COLUMNS,
              COLUMNS);
    }
  }
}
