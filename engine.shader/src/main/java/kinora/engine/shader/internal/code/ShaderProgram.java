package kinora.engine.shader.internal.code;

import java.util.Map;

/**
 * A compiled shader. It is immutable, and a backend keys what it makes of one on its identity,
 * weakly, since each hot reload makes another.
 */
public final class ShaderProgram {
  public final ShaderCode code;

  /** By name, in the order of the source. */
  public final Map<String, Uniform> uniforms;

  /** A draw's words before anything is set. The draws of this program all have as many. */
  public final int[] words;

  /** How many textures its draws have. */
  public final int samplers;

  /** Whether a loop may pass the limit. */
  public final boolean mayRunAway;

  public ShaderProgram(
      ShaderCode code, Map<String, Uniform> uniforms, int[] words, int samplers, boolean guarded) {
    this.code = code;
    this.uniforms = uniforms;
    this.words = words;
    this.samplers = samplers;
    mayRunAway = guarded;
  }
}
