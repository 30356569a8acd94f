package kinora.backend.gpu.internal.plan;

import kinora.backend.gpu.internal.atlas.RenderTexture;
import kinora.backend.gpu.internal.shader.ShadedProgram;
import kinora.engine.shader.internal.code.ShaderLimits;
import org.jspecify.annotations.Nullable;

/** What the quads of one draw of a game's shader share. Batches are reused between frames. */
public final class ShadedBatch {
  /** For each of the program's slots, the sheet that is sampled, or null if none is. */
  public final @Nullable RenderTexture[] sheets = new RenderTexture[ShaderLimits.SAMPLERS];

  public ShadedProgram program;

  ShadedBatch(ShadedProgram program) {
    this.program = program;
  }

  /** Returns how many slots the program has. */
  public int slots() {
    return program.record.images.length;
  }
}
