package kinora.backend.software.internal.shading;

import java.util.BitSet;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import kinora.engine.shader.internal.code.ShaderCode;
import kinora.engine.shader.internal.code.ShaderOp;
import kinora.engine.shader.internal.code.ShaderStep;
import kinora.engine.shader.internal.code.ShaderStep.Branch;
import kinora.engine.shader.internal.code.ShaderStep.Break;
import kinora.engine.shader.internal.code.ShaderStep.Store;
import kinora.engine.shader.internal.code.Value;
import kinora.engine.shader.internal.code.Variable;

/**
 * Finds what may differ between the running lanes of a block. A loop's counter does not, although
 * lanes leave at different turns, so long as none of those reads it afterwards.
 */
final class Divergence {
  /** After so many rounds every variable is taken to vary, so that no program takes long. */
  private static final int ROUNDS = 12;

  /** The variables whose first value, zero, may be read. */
  final BitSet zeroed;

  private final BitSet values = new BitSet();
  private final BitSet variables = new BitSet();

  /** The stores that must spare waiting lanes, and the loops that lanes leave separately. */
  private final Set<ShaderStep> marked = Collections.newSetFromMap(new IdentityHashMap<>());

  Divergence(ShaderCode code) {
    var liveness = new Liveness(code.body());
    zeroed = liveness.atStart;
    for (int round = 0, known = -1; known != found(); round++) {
      known = found();
      if (round == ROUNDS) {
        code.variables().forEach(variable -> variables.set(variable.id, !variable.isTable()));
      }
      walk(code.body(), liveness, new BitSet(), false);
    }
  }

  boolean varies(Value value) {
    return values.get(value.id);
  }

  boolean varies(Variable variable) {
    return variables.get(variable.id);
  }

  /** Returns whether a waiting lane may yet read what a store would replace. */
  boolean isMasked(Store store) {
    return marked.contains(store);
  }

  /** Returns whether some lanes may leave a loop, or a block that runs once, before others. */
  boolean isLeftSeparately(ShaderStep loop) {
    return marked.contains(loop);
  }

  private int found() {
    return variables.cardinality() + marked.size();
  }

  /**
   * Returns whether a break in a block parts lanes.
   *
   * @param awaited the variables that waiting lanes may read
   * @param parted whether some lanes of the innermost loop may be waiting at a branch
   */
  private boolean walk(List<ShaderStep> block, Liveness liveness, BitSet awaited, boolean parted) {
    boolean parts = false;
    for (ShaderStep step : block) {
      if (step instanceof Value value) {
        values.set(value.id, comesToVary(value));
      } else if (step instanceof Store store) {
        int id = store.variable().id;
        if (awaited.get(id)) {
          marked.add(store);
        }
        if (awaited.get(id) || varies(store.value()) || varies(store.index())) {
          variables.set(id);
        }
      } else if (step instanceof Branch branch) {
        parts |= walk(branch, liveness, awaited, parted);
      } else if (step instanceof Break) {
        parts |= parted;
      }
      if (step instanceof ShaderStep.Loop || step instanceof ShaderStep.Once) {
        BitSet inside = marked.contains(step) ? union(awaited, liveness.after(step)) : awaited;
        if (walk(step.blocks().get(0), liveness, inside, false)) {
          marked.add(step);
        }
      }
    }
    return parts;
  }

  private boolean walk(Branch branch, Liveness liveness, BitSet awaited, boolean parted) {
    Arms arms = Arms.of(branch);
    boolean first = varies(branch.condition());
    boolean second = first && arms.alternate();
    BitSet inFirst = first ? union(awaited, liveness.beforeSecondArm(branch)) : awaited;
    BitSet inSecond = second ? union(awaited, liveness.after(branch)) : awaited;
    boolean parts = walk(arms.first(), liveness, inFirst, parted || first);
    return walk(arms.second(), liveness, inSecond, parted || second) || parts;
  }

  private boolean comesToVary(Value value) {
    for (int i = 0; i < value.arity(); i++) {
      if (varies(value.argument(i))) {
        return true;
      }
    }
    return value.op == ShaderOp.LOAD
        ? varies(value.variable())
        : value.op == ShaderOp.PIXEL_X
            || value.op == ShaderOp.PIXEL_Y
            || value.op == ShaderOp.SAMPLE;
  }

  private static BitSet union(BitSet one, BitSet other) {
    var both = (BitSet) one.clone();
    both.or(other);
    return both;
  }
}
