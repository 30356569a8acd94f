package kinora.engine.shader.internal.pass;

import java.util.Map;
import kinora.engine.shader.internal.code.ShaderCode;
import kinora.engine.shader.internal.code.ShaderLimits;
import kinora.engine.shader.internal.code.ShaderProgram;
import kinora.engine.shader.internal.code.ShaderStep;
import kinora.engine.shader.internal.code.SourcePlace;
import kinora.engine.shader.internal.code.Uniform;
import kinora.engine.shader.internal.code.Variable;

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
    checkSize(code, entry);
    if (Neighbours.areNeeded(code.body())) {
      code = new Pruning(new Neighbours(code).run()).run();
      checkSize(code, entry);
    }
    boolean guarded = LoopGuard.isNeeded(code);
    if (guarded) {
      code = new LoopGuard(code).run();
      checkSize(code, entry);
    }
    return new ShaderProgram(code, uniforms, words, slots, guarded);
  }

  private static ShaderCode tidy(ShaderCode code, boolean unrolls) {
    return new Pruning(new Forwarding(new Splitting(code).run(), unrolls).run()).run();
  }

  private static void checkSize(ShaderCode code, SourcePlace entry) {
    int steps = ShaderStep.count(code.body());
    if (steps > ShaderLimits.STEPS) {
      throw entry.error(
          "the shader is too large: with each call written out it has "
              + steps
              + " operations, and may have "
              + ShaderLimits.STEPS);
    }
    int numbers = 0;
    for (Variable variable : code.variables()) {
      numbers += variable.length > 1 ? variable.length : 0;
      if (numbers > ShaderLimits.NUMBERS) {
        throw variable.place.error(
            "the arrays that have a computed index hold more than "
                + ShaderLimits.NUMBERS
                + " numbers in all");
      }
    }
  }
}
