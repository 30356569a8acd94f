package kinora.engine.api.internal.lowering;

import java.util.IdentityHashMap;
import kinora.engine.api.backend.Target;
import kinora.engine.api.internal.drawlist.RecordedDrawList;
import kinora.engine.api.internal.drawlist.ShaderTexture;
import kinora.engine.api.internal.geometry.PixelBox;
import kinora.engine.api.internal.shader.BoundShader;
import kinora.engine.shader.internal.code.PixelInterpreter;
import kinora.engine.shader.internal.code.ShaderProgram;
import kinora.engine.shader.internal.code.SourcePlace;
import kinora.engine.shader.internal.code.Texels;
import kinora.engine.shader.internal.pass.LoopGuard;
import org.jspecify.annotations.Nullable;

/**
 * Tries a few pixels of a shader whose loops may not end. The program's own guard would end them,
 * but only after spending the whole limit on every pixel, and a GPU could not say where.
 */
final class RunawayProbe {
  /** Of one program in one frame. The later draws share the verdict, so that many stay cheap. */
  private static final int DRAWS_TRIED = 2;

  private static final int RAN_AWAY = -1;

  /** The middle and a point near each corner, in eighths of the extent. */
  private static final int[] POINTS = {4, 4, 1, 1, 7, 1, 1, 7, 7, 7};

  private final IdentityHashMap<ShaderProgram, Integer> tried = new IdentityHashMap<>();
  private final RecordedDrawList frame;

  RunawayProbe(RecordedDrawList frame) {
    this.frame = frame;
  }

  void beginFrame() {
    tried.clear();
  }

  /** Returns whether a draw may go ahead. If not, the log and the frame name the loop. */
  boolean allows(BoundShader shader, int[] words, ShaderTexture[] textures, PixelBox extent) {
    ShaderProgram program = shader.program();
    int count = tried.getOrDefault(program, 0);
    if (count == RAN_AWAY || count == DRAWS_TRIED) {
      return count != RAN_AWAY;
    }
    // A target is not drawn yet, so a loop must run away whether that is empty or full.
    SourcePlace loop = runaway(program, words, textures, extent, 0);
    loop = loop == null ? null : runaway(program, words, textures, extent, -1);
    tried.put(program, loop == null ? count + 1 : RAN_AWAY);
    if (loop != null) {
      frame.shaderFault = shader.warn(loop.describe(LoopGuard.TOO_LONG));
    }
    return loop == null;
  }

  private static @Nullable SourcePlace runaway(
      ShaderProgram program,
      int[] words,
      ShaderTexture[] textures,
      PixelBox extent,
      int targetColor) {
    var texels = new Texels[program.samplers];
    for (int slot = 0; slot < texels.length; slot++) {
      texels[slot] =
          textures[slot].bitmap instanceof Target ? plain(targetColor) : textures[slot].texels();
    }
    var interpreter = new PixelInterpreter(program.code, words, texels);
    for (int i = 0; i < POINTS.length && interpreter.runaway() == null; i += 2) {
      interpreter.shade(extent.width() * POINTS[i] / 8, extent.height() * POINTS[i + 1] / 8);
    }
    return interpreter.runaway();
  }

  private static Texels plain(int color) {
    var texels = new Texels();
    texels.pixels = new int[] {color};
    texels.width = 1;
    texels.height = 1;
    return texels;
  }
}
