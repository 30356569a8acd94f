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

  /** The most steps that a pixel can take. */
  public final long mostSteps;

  /** Where {@code shade} is written. */
  public final SourcePlace entry;

  /** Takes the most steps that a pixel's loops would take if no limit ended them. */
  public ShaderProgram(
      ShaderCode code,
      Map<String, Uniform> uniforms,
      int[] words,
      int samplers,
      long loopSteps,
      SourcePlace entry) {
    this.code = code;
    this.uniforms = uniforms;
    this.words = words;
    this.samplers = samplers;
    this.entry = entry;
    mayRunAway = loopSteps > ShaderLimits.LOOP_STEPS;
    mostSteps = loopSteps + ShaderStep.count(code.body());
  }
}
