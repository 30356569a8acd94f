package kinora.backend.gpu.internal.shader;

import java.util.BitSet;
import java.util.List;
import kinora.engine.shader.internal.code.ShaderCode;
import kinora.engine.shader.internal.code.ShaderOp;
import kinora.engine.shader.internal.code.ShaderStep;
import kinora.engine.shader.internal.code.Value;
import kinora.engine.shader.internal.code.ValueKind;

/**
 * Chooses the values that go through {@code cut} in {@code shaded.frag}. Drivers follow a value to
 * its arguments by recursion, on the game's thread. In Mesa's OpenGL, a chain of 2,000 overflows
 * that stack and ends the process. It also spaces the calls of {@code cutLoops}.
 */
public final class ChainCuts {
  private static final int LONGEST = 200;

  /** How many loops there are for each call of {@code cutLoops}. */
  private static final int LOOPS = 8;

  private final BitSet cuts = new BitSet();

  // The length of the chain that ends in each value, and of the longest stored in each variable.
  private final int[] values;
  private final int[] variables;

  private int loops;

  public ChainCuts(ShaderCode code) {
    values = new int[code.values()];
    variables = new int[code.variables().size()];
    survey(code.body());
  }

  public boolean isCut(Value value) {
    return cuts.get(value.id);
  }

  /**
   * Counts a loop that is about to be written, and returns whether {@code cutLoops} comes first.
   */
  public boolean cutsNextLoop() {
    return ++loops % LOOPS == 0;
  }

  private void survey(List<ShaderStep> block) {
    for (ShaderStep step : block) {
      if (step instanceof Value value) {
        int before = value.op == ShaderOp.LOAD ? variables[value.variable().id] : 0;
        for (int i = 0; i < value.arity(); i++) {
          before = Math.max(before, length(value.argument(i)));
        }
        cuts.set(value.id, before >= LONGEST && value.kind != ValueKind.TEXEL);
        values[value.id] = isCut(value) ? 0 : before + 1;
      } else if (step instanceof ShaderStep.Store store) {
        int id = store.variable().id;
        variables[id] = Math.max(variables[id], length(store.value()));
      }
      step.blocks().forEach(this::survey);
    }
  }

  private int length(Value value) {
    return value.isConstant() ? 0 : values[value.id];
  }
}
