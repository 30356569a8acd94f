package kinora.backend.gpu.internal.plan;

import kinora.backend.gpu.internal.atlas.RenderTexture;
import kinora.backend.gpu.internal.driver.BlendState;
import kinora.backend.gpu.internal.shader.BuiltInProgram;
import kinora.engine.api.internal.drawlist.QuadTable;
import org.jspecify.annotations.Nullable;

/**
 * Groups consecutive quads into draws.
 *
 * <p>Quads that one specialised program can draw form a run. A run with enough work in it gets a
 * draw of its own. Neighbouring small runs share one, with the program that branches.
 */
final class QuadBatcher {
  /** The work, in pixels, that pays for a change of pipeline. */
  private static final int WORTH_A_DRAW = 1 << 15;

  /** The work of a quad apart from its pixels. */
  private static final int QUAD_WORK = 256;

  private final DrawSchedule schedule;
  private final Quads quads;
  private DrawScope scope = new DrawScope();

  private int runStart;
  private long runWork;
  private boolean runIsLarge;
  private BuiltInProgram runProgram = BuiltInProgram.ANY;
  private @Nullable RenderTexture runSheet;

  /** The last draw, while it is made of small runs and the next may join it. */
  private @Nullable Draw shared;

  private @Nullable Draw latest;

  QuadBatcher(DrawSchedule schedule, Quads quads) {
    this.schedule = schedule;
    this.quads = quads;
  }

  /** Starts on the quads added from now on. What came before must have been finished. */
  void start(DrawScope next) {
    scope = next;
    latest = null;
    skip();
  }

  /** Passes over the quads added since {@link #finish}, which are scheduled in another way. */
  void skip() {
    runStart = quads.count();
  }

  /** Returns the last draw since {@link #start}, if there has been one. */
  @Nullable Draw latest() {
    return latest;
  }

  /** Announces quads that are about to be added: their program, texture and number of pixels. */
  void expect(BuiltInProgram program, @Nullable RenderTexture sheet, int pixels) {
    boolean large = pixels >= QuadTable.LARGE_QUAD;
    if (program != runProgram || sheet != runSheet) {
      BuiltInProgram both = program.join(runProgram);
      if (both != BuiltInProgram.ANY && sheet == runSheet && runWork > 0 && !large && !runIsLarge) {
        runProgram = both;
      } else {
        endRun();
        runProgram = program;
        runSheet = sheet;
      }
    }
    runIsLarge |= large;
    runWork += pixels + QUAD_WORK;
  }

  /** Schedules what has been added, before a change of scope or blend. */
  void finish() {
    endRun();
    shared = null;
    runProgram = BuiltInProgram.ANY;
    runSheet = null;
  }

  /** Schedules a range of quads in the current scope, apart from any run. */
  @Nullable Draw draw(
      int first, int end, BuiltInProgram program, BlendState blend, @Nullable RenderTexture sheet) {
    if (first == end || scope.visible.isEmpty()) {
      return null;
    }
    Draw draw = schedule.addDraw(scope.level);
    draw.first = first;
    draw.end = end;
    draw.program = program;
    draw.blend = blend;
    draw.sheet = sheet;
    draw.shiftX = scope.shiftX;
    draw.shiftY = scope.shiftY;
    draw.scissor.set(scope.visible).move(scope.shiftX, scope.shiftY);
    latest = draw;
    return draw;
  }

  private void endRun() {
    int end = quads.count();
    if (end > runStart) {
      boolean small = runWork < WORTH_A_DRAW && runProgram != BuiltInProgram.MESH;
      Draw last = shared;
      if (small
          && last != null
          && (runSheet == null || last.sheet == null || runSheet == last.sheet)) {
        last.end = end;
        last.program = last.program.join(runProgram);
        last.sheet = runSheet == null ? last.sheet : runSheet;
      } else {
        Draw draw = draw(runStart, end, runProgram, BlendState.OVER, runSheet);
        shared = small ? draw : null;
      }
    }
    runStart = end;
    runWork = 0;
    runIsLarge = false;
  }
}
