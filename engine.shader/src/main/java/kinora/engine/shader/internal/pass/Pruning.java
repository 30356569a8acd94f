package kinora.engine.shader.internal.pass;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import kinora.engine.shader.internal.code.ShaderCode;
import kinora.engine.shader.internal.code.ShaderOp;
import kinora.engine.shader.internal.code.ShaderStep;
import kinora.engine.shader.internal.code.ShaderStep.Branch;
import kinora.engine.shader.internal.code.ShaderStep.Break;
import kinora.engine.shader.internal.code.ShaderStep.Discard;
import kinora.engine.shader.internal.code.ShaderStep.Loop;
import kinora.engine.shader.internal.code.ShaderStep.Once;
import kinora.engine.shader.internal.code.ShaderStep.Store;
import kinora.engine.shader.internal.code.Value;
import org.jspecify.annotations.Nullable;

/** Drops the steps on which the pixel does not depend. A loop that may not end stays. */
final class Pruning extends Rewriter {
  private final Set<ShaderStep> needed = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Deque<ShaderStep> waiting = new ArrayDeque<>();

  /** What is needed whenever a step is: the one around it, and the breaks that leave it. */
  private final IdentityHashMap<ShaderStep, ShaderStep> parents = new IdentityHashMap<>();

  private final IdentityHashMap<ShaderStep, List<ShaderStep>> exits = new IdentityHashMap<>();
  private final List<List<ShaderStep>> stores = new ArrayList<>();

  Pruning(ShaderCode source) {
    super(source);
    source.variables().forEach(variable -> stores.add(new ArrayList<>(2)));
    survey(source.body(), null, new ArrayList<>());
    waiting.addAll(source.color());
    while (!waiting.isEmpty()) {
      ShaderStep step = waiting.pop();
      if (needed.add(step)) {
        follow(step);
      }
    }
  }

  private void survey(
      List<ShaderStep> block, @Nullable ShaderStep parent, List<ShaderStep> breaks) {
    for (ShaderStep step : block) {
      if (parent != null && !(step instanceof Value)) {
        parents.put(step, parent);
      }
      List<ShaderStep> innerBreaks = breaks;
      if (step instanceof Store store) {
        stores.get(store.variable().id).add(store);
      } else if (step instanceof Break) {
        breaks.add(step);
      } else if (step instanceof Loop || step instanceof Once) {
        innerBreaks = new ArrayList<>();
        exits.put(step, innerBreaks);
      }
      if ((step instanceof Loop loop && loop.turns() >= TurnCounter.TOO_MANY)
          || step instanceof Discard) {
        waiting.add(step);
      }
      for (List<ShaderStep> inner : step.blocks()) {
        survey(inner, step, innerBreaks);
      }
    }
  }

  private void follow(ShaderStep step) {
    if (step instanceof Value value) {
      for (int i = 0; i < value.arity(); i++) {
        waiting.add(value.argument(i));
      }
      if (value.op == ShaderOp.LOAD) {
        waiting.addAll(stores.set(value.variable().id, List.of()));
      }
      return;
    } else if (step instanceof Store store) {
      waiting.add(store.index());
      waiting.add(store.value());
    } else if (step instanceof Branch branch) {
      waiting.add(branch.condition());
    }
    waiting.addAll(exits.getOrDefault(step, List.of()));
    ShaderStep parent = parents.get(step);
    if (parent != null) {
      waiting.add(parent);
    }
  }

  @Override
  protected void step(ShaderStep step) {
    if (needed.contains(step)) {
      super.step(step);
    }
  }
}
