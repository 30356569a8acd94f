package kinora.engine.shader.internal.pass;

import java.util.List;
import kinora.engine.shader.internal.code.ShaderCode;
import kinora.engine.shader.internal.code.ShaderLimits;
import kinora.engine.shader.internal.code.ShaderOp;
import kinora.engine.shader.internal.code.ShaderStep;
import kinora.engine.shader.internal.code.ShaderStep.Branch;
import kinora.engine.shader.internal.code.ShaderStep.Break;
import kinora.engine.shader.internal.code.ShaderStep.Once;
import kinora.engine.shader.internal.code.ShaderStep.Store;
import kinora.engine.shader.internal.code.Value;

/** Turns early exits into branches, and small branches into selections. */
final class Flattening extends Rewriter {
  private static final int MOST_EXITS = 4;

  /** The steps that are cheaper to do for every pixel than to branch around. */
  private static final int MOST_STEPS = 24;

  Flattening(ShaderCode source) {
    super(source);
  }

  @Override
  protected void branch(Branch branch) {
    Value condition = copyOf(branch.condition());
    if (condition.isConstant()) {
      super.branch(branch);
    } else {
      join(condition, block(branch.then()), block(branch.otherwise()));
    }
  }

  @Override
  protected void once(Once once) {
    List<ShaderStep> body = block(once.body());
    int exits = ShaderStep.breaks(body);
    if (exits <= MOST_EXITS
        && code.depth() + exits + depth(body) <= ShaderLimits.CONTROL_NESTING
        && canNest(body)) {
      nest(body);
    } else {
      code.once(body);
    }
  }

  private void join(Value condition, List<ShaderStep> then, List<ShaderStep> otherwise) {
    if (then.size() + otherwise.size() <= MOST_STEPS && isPlain(then) && isPlain(otherwise)) {
      speculate(condition, then);
      speculate(code.op(ShaderOp.NOT, condition), otherwise);
    } else {
      code.branch(condition, then, otherwise);
    }
  }

  private void speculate(Value condition, List<ShaderStep> arm) {
    for (ShaderStep step : arm) {
      if (step instanceof Store store) {
        Value old = code.load(store.variable(), store.index());
        code.store(store.variable(), store.index(), code.select(condition, store.value(), old));
      } else {
        code.append(List.of(step));
      }
    }
  }

  private static boolean isPlain(List<ShaderStep> arm) {
    for (ShaderStep step : arm) {
      if (!(step instanceof Value value
          ? value.op != ShaderOp.SAMPLE
          : step instanceof Store store && store.index().isConstant())) {
        return false;
      }
    }
    return true;
  }

  /** Returns whether what follows each break can go, uncopied, in the other arm of its branch. */
  private static boolean canNest(List<ShaderStep> block) {
    for (int i = 0; i < block.size(); i++) {
      if (block.get(i) instanceof Branch branch && ShaderStep.breaks(List.of(branch)) > 0) {
        boolean fits =
            i == block.size() - 1
                || (ShaderStep.jumps(branch.then()) && ShaderStep.breaks(branch.otherwise()) == 0)
                || (ShaderStep.jumps(branch.otherwise()) && ShaderStep.breaks(branch.then()) == 0);
        if (!fits || !canNest(branch.then()) || !canNest(branch.otherwise())) {
          return false;
        }
      }
    }
    return true;
  }

  private void nest(List<ShaderStep> block) {
    for (int i = 0; i < block.size(); i++) {
      ShaderStep step = block.get(i);
      if (step instanceof Branch branch && ShaderStep.breaks(List.of(branch)) > 0) {
        List<ShaderStep> rest = block.subList(i + 1, block.size());
        join(branch.condition(), arm(branch.then(), rest), arm(branch.otherwise(), rest));
        return;
      } else if (!(step instanceof Break)) {
        code.append(List.of(step));
      }
    }
  }

  private List<ShaderStep> arm(List<ShaderStep> own, List<ShaderStep> rest) {
    code.open();
    nest(own);
    if (!ShaderStep.jumps(own)) {
      nest(rest);
    }
    return code.close();
  }

  private static int depth(List<ShaderStep> block) {
    int deepest = 0;
    for (ShaderStep step : block) {
      for (List<ShaderStep> inner : step.blocks()) {
        deepest = Math.max(deepest, 1 + depth(inner));
      }
    }
    return deepest;
  }
}
