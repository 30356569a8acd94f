package kinora.engine.shader.internal.pass;

import java.util.Map;
import kinora.engine.shader.internal.code.ShaderCode;
import kinora.engine.shader.internal.code.ShaderLimits;
import kinora.engine.shader.internal.code.ShaderProgram;
import kinora.engine.shader.internal.code.SourcePlace;
import kinora.engine.shader.internal.code.Uniform;

/** Takes a program from its plain translation to the form that backends run. */
public final class Passes {
  /** Each round finds the constants that the one before uncovered. */
  private static final int ROUNDS = 3;

  private Passes() {}

  /** Finishes a program, whose entry point is at a place. */
  public static ShaderProgram finish(
      ShaderCode plain, SourcePlace entry, Map<String, Uniform> uniforms, int[] words, int slots) {
    ShaderCode code = tidy(plain, false);
    for (int round = 1; round < ROUNDS; round++) {
      code = tidy(new Flattening(code).run(), true);
    }
    code = tidy(new Flattening(code).run(), false);
    SizeCheck.of(code, entry);
    if (Neighbours.areNeeded(code.body())) {
      code = new Pruning(new Neighbours(code).run()).run();
      SizeCheck.of(code, entry);
    }
    long loopSteps = LoopGuard.most(code.body());
    if (loopSteps > ShaderLimits.LOOP_STEPS) {
      code = new LoopGuard(code).run();
      SizeCheck.of(code, entry);
    }
    return new ShaderProgram(code, uniforms, words, slots, loopSteps, entry);
  }

  private static ShaderCode tidy(ShaderCode code, boolean unrolls) {
    return new Pruning(new Forwarding(new Splitting(code).run(), unrolls).run()).run();
  }
}
