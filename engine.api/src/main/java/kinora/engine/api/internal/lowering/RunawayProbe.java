package kinora.engine.api.internal.lowering;

import java.util.IdentityHashMap;
import kinora.engine.api.backend.Target;
import kinora.engine.api.internal.drawlist.RecordedDrawList;
import kinora.engine.api.internal.drawlist.ShaderTexture;
import kinora.engine.api.internal.geometry.PixelBox;
import kinora.engine.api.internal.shader.BoundShader;
import kinora.engine.shader.internal.code.PixelInterpreter;
import kinora.engine.shader.internal.code.ShaderLimits;
import kinora.engine.shader.internal.code.ShaderProgram;
import kinora.engine.shader.internal.code.SourcePlace;
import kinora.engine.shader.internal.code.Texels;
import kinora.engine.shader.internal.pass.LoopGuard;
import org.jspecify.annotations.Nullable;

/**
 * Tries some pixels of a shader that may take too long. The program's own guard would end its
 * loops, but only after spending the whole limit on every pixel, and a GPU could not say where.
 */
final class RunawayProbe {
  /** A shader with fewer steps for a pixel could fill several screens within the frame's limit. */
  private static final int LIGHT_STEPS = 1 << 11;

  /** Once so many draws of a program have passed in a frame, or failed, the rest share that. */
  private static final int DRAWS_TRIED = 2;

  /** The middle and a point near each corner, in eighths of the extent. These are always tried. */
  private static final int[] POINTS = {4, 4, 1, 1, 7, 1, 1, 7, 7, 7};

  // A large draw has further points, while they are cheap.
  private static final int MOST_POINTS = 64;
  private static final int PIXELS_FOR_A_POINT = 1024;
  private static final int CHEAP_STEPS = 20_000;

  // Multiples of these, less their whole parts, spread evenly over a square.
  private static final double STRIDE_X = 0.7548776662;
  private static final double STRIDE_Y = 0.5698402910;

  private final IdentityHashMap<ShaderProgram, Tally> tallies = new IdentityHashMap<>();
  private final RecordedDrawList frame;

  /** What is known of a program in this frame. */
  private static final class Tally {
    int passed;
    int failed;
    long pixels;
    long stepsForAPixel;
  }

  RunawayProbe(RecordedDrawList frame) {
    this.frame = frame;
  }

  void beginFrame() {
    tallies.clear();
  }

  /** Returns whether a draw may go ahead. If not, the log and the frame name the cause. */
  boolean allows(BoundShader shader, int[] words, ShaderTexture[] textures, PixelBox extent) {
    ShaderProgram program = shader.program();
    if (program.mostSteps <= LIGHT_STEPS) {
      return true;
    }
    Tally tally = tallies.computeIfAbsent(program, any -> new Tally());
    if (tally.failed == DRAWS_TRIED) {
      return false;
    }
    long pixels = tally.pixels + (long) extent.width() * extent.height();
    boolean doubtful = program.mayRunAway || program.mostSteps * pixels > ShaderLimits.FRAME_STEPS;
    if (doubtful && tally.passed < DRAWS_TRIED) {
      // A target is not drawn yet, so a loop must run away whether that is empty or full.
      SourcePlace loop = runaway(program, words, texels(program, textures, 0), extent, tally);
      if (loop != null
          && runaway(program, words, texels(program, textures, -1), extent, tally) != null) {
        tally.failed++;
        tally.stepsForAPixel = 0;
        frame.shaderFault = shader.warn(loop.describe(LoopGuard.TOO_LONG));
        return false;
      }
      tally.passed++;
    }
    if (tally.stepsForAPixel * pixels > ShaderLimits.FRAME_STEPS) {
      String cause =
          "it would take about %d operations for each of %d pixels, and may take %d in a frame"
              .formatted(tally.stepsForAPixel, pixels, ShaderLimits.FRAME_STEPS);
      frame.shaderFault = shader.warn(program.entry.describe(cause));
      return false;
    }
    tally.pixels = pixels;
    return true;
  }

  /**
   * Returns the loop that passes the limit at some point, if one does, and notes the mean steps.
   */
  private static @Nullable SourcePlace runaway(
      ShaderProgram program, int[] words, Texels[] texels, PixelBox extent, Tally tally) {
    var interpreter = new PixelInterpreter(program.code, words, texels);
    int most = Math.min(MOST_POINTS, extent.width() * extent.height() / PIXELS_FOR_A_POINT);
    int tried = 0;
    for (; interpreter.runaway() == null; tried++) {
      if (2 * tried < POINTS.length) {
        interpreter.shade(
            extent.width() * POINTS[2 * tried] / 8, extent.height() * POINTS[2 * tried + 1] / 8);
      } else if (tried < most && interpreter.steps() < CHEAP_STEPS) {
        interpreter.shade(
            (int) (tried * STRIDE_X % 1 * extent.width()),
            (int) (tried * STRIDE_Y % 1 * extent.height()));
      } else {
        break;
      }
    }
    tally.stepsForAPixel = interpreter.steps() / tried;
    return interpreter.runaway();
  }

  private static Texels[] texels(ShaderProgram program, ShaderTexture[] textures, int targetColor) {
    var texels = new Texels[program.samplers];
    for (int slot = 0; slot < texels.length; slot++) {
      texels[slot] =
          textures[slot].bitmap instanceof Target ? plain(targetColor) : textures[slot].texels();
    }
    return texels;
  }

  private static Texels plain(int color) {
    var texels = new Texels();
    texels.pixels = new int[] {color};
    texels.width = 1;
    texels.height = 1;
    return texels;
  }
}
