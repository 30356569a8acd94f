package kinora.engine.shader.internal.pass;

import java.util.List;
import kinora.engine.shader.internal.code.ShaderCode;
import kinora.engine.shader.internal.code.ShaderOp;
import kinora.engine.shader.internal.code.ShaderStep;
import kinora.engine.shader.internal.code.ShaderStep.Store;
import kinora.engine.shader.internal.code.Value;
import kinora.engine.shader.internal.code.Variable;

/**
 * Computes derivatives from copies of the program for the pixels to the right and above, which take
 * this pixel's way through branches and loops. A GPU's own depend on the maker, and on whether the
 * pixel's column is even. {@link Pruning} then drops all that no derivative needs.
 */
final class Neighbours extends Rewriter {
  private static final int HERE = 0;
  private static final int RIGHT = 1;
  private static final int ABOVE = 2;

  private final Value[][] valuesAt;
  private final Variable[][] variablesAt;
  private int pixel;

  Neighbours(ShaderCode source) {
    super(source);
    source.variables().stream().filter(Variable::isTable).forEach(this::copyOf);
    valuesAt = new Value[][] {values, values.clone(), values.clone()};
    variablesAt = new Variable[][] {variables, variables.clone(), variables.clone()};
  }

  static boolean areNeeded(List<ShaderStep> block) {
    for (ShaderStep step : block) {
      if (step instanceof Value value && isChange(value)) {
        return true;
      }
      for (List<ShaderStep> inner : step.blocks()) {
        if (areNeeded(inner)) {
          return true;
        }
      }
    }
    return false;
  }

  @Override
  protected void step(ShaderStep step) {
    boolean each = step instanceof Value || step instanceof Store;
    for (int at = each ? ABOVE : HERE; at >= HERE; at--) {
      pixel = at;
      values = valuesAt[at];
      variables = variablesAt[at];
      super.step(step);
    }
  }

  @Override
  protected Value compute(Value value) {
    if (isChange(value)) {
      int id = value.argument(0).id;
      Value next = valuesAt[value.op == ShaderOp.CHANGE_X ? RIGHT : ABOVE][id];
      return code.op(ShaderOp.SUBTRACT, next, valuesAt[HERE][id]);
    }
    Value copy = super.compute(value);
    if (value.op == ShaderOp.PIXEL_X && pixel == RIGHT) {
      return code.op(ShaderOp.ADD, copy, code.real(1));
    } else if (value.op == ShaderOp.PIXEL_Y && pixel == ABOVE) {
      return code.op(ShaderOp.SUBTRACT, copy, code.real(1));
    }
    return copy;
  }

  private static boolean isChange(Value value) {
    return value.op == ShaderOp.CHANGE_X || value.op == ShaderOp.CHANGE_Y;
  }
}
