package kinora.engine.shader.internal.code;

import java.util.List;

/**
 * A program for one pixel, with no vector and no call. It reads a draw's words and textures.
 *
 * @param color the premultiplied red, green, blue and alpha, each from 0 to 1 and no colour above
 *     the alpha, which are drawn source-over if the body reaches its end
 * @param values the bound on the ids of its values
 * @param variables its variables, in the order of their ids
 */
public record ShaderCode(
    List<ShaderStep> body, List<Value> color, int values, List<Variable> variables) {
  /** Lists the steps, one a line, for whoever works on the compiler or a backend. */
  @Override
  public String toString() {
    var text = new StringBuilder();
    list(body, "", text);
    color.forEach(channel -> text.append(name(channel)).append(' '));
    return text.toString();
  }

  private static void list(List<ShaderStep> block, String indent, StringBuilder text) {
    for (ShaderStep step : block) {
      text.append(indent);
      if (step instanceof Value value) {
        text.append(name(value)).append(" = ").append(value.op);
        text.append(value.op == ShaderOp.LOAD ? " m" + value.variable().id : "");
        text.append(value.immediate == 0 ? "" : " #" + value.immediate);
        for (int i = 0; i < value.arity(); i++) {
          text.append(' ').append(name(value.argument(i)));
        }
      } else if (step instanceof ShaderStep.Store store) {
        text.append("m" + store.variable().id + "[" + name(store.index()) + "] = ");
        text.append(name(store.value()));
      } else if (step instanceof ShaderStep.Branch branch) {
        text.append("Branch ").append(name(branch.condition()));
      } else {
        text.append(step.getClass().getSimpleName());
      }
      text.append('\n');
      for (List<ShaderStep> inner : step.blocks()) {
        list(inner, indent + "  ", text);
        text.append(indent).append("end\n");
      }
    }
  }

  private static String name(Value value) {
    if (!value.isConstant()) {
      return "v" + value.id;
    }
    return value.kind == ValueKind.FLOAT
        ? String.valueOf(Float.intBitsToFloat(value.immediate))
        : String.valueOf(value.immediate);
  }
}
