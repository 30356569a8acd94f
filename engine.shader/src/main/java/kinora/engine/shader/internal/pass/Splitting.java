package kinora.engine.shader.internal.pass;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import kinora.engine.shader.internal.code.ShaderCode;
import kinora.engine.shader.internal.code.ShaderOp;
import kinora.engine.shader.internal.code.ShaderStep;
import kinora.engine.shader.internal.code.ShaderStep.Store;
import kinora.engine.shader.internal.code.Value;
import kinora.engine.shader.internal.code.Variable;

/** Makes a variable of each element of those whose indices are all constant. */
final class Splitting extends Rewriter {
  private final boolean[] indexed;
  private final Map<Long, Variable> elements = new HashMap<>();

  Splitting(ShaderCode source) {
    super(source);
    indexed = new boolean[variables.length];
    findIndexed(source.body());
  }

  private void findIndexed(List<ShaderStep> block) {
    for (ShaderStep step : block) {
      if (step instanceof Store store) {
        indexed[store.variable().id] |= !store.index().isConstant();
      } else if (step instanceof Value value && value.op == ShaderOp.LOAD) {
        indexed[value.variable().id] |= !value.argument(0).isConstant();
      }
      step.blocks().forEach(this::findIndexed);
    }
  }

  @Override
  protected Value load(Value load) {
    return indexed[load.variable().id]
        ? super.load(load)
        : code.load(element(load.variable(), load.argument(0)));
  }

  @Override
  protected void store(Store store) {
    if (indexed[store.variable().id]) {
      super.store(store);
    } else {
      code.store(element(store.variable(), store.index()), copyOf(store.value()));
    }
  }

  private Variable element(Variable whole, Value index) {
    return elements.computeIfAbsent(
        (long) index.immediate * variables.length + whole.id,
        key -> code.variable(whole.kind, 1, whole.place));
  }
}
