package kinora.backend.software.internal.shading;

import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import kinora.engine.shader.internal.code.ShaderOp;
import kinora.engine.shader.internal.code.ShaderStep;
import kinora.engine.shader.internal.code.ShaderStep.Branch;
import kinora.engine.shader.internal.code.ShaderStep.Break;
import kinora.engine.shader.internal.code.ShaderStep.Discard;
import kinora.engine.shader.internal.code.ShaderStep.Loop;
import kinora.engine.shader.internal.code.ShaderStep.Once;
import kinora.engine.shader.internal.code.ShaderStep.Store;
import kinora.engine.shader.internal.code.Value;

/** Finds the variables that may be read before they are next set, where lanes can wait. */
final class Liveness {
  final BitSet atStart;

  private final IdentityHashMap<ShaderStep, BitSet> after = new IdentityHashMap<>();
  private final IdentityHashMap<ShaderStep, BitSet> beforeSecond = new IdentityHashMap<>();

  Liveness(List<ShaderStep> body) {
    atStart = before(body, new BitSet(), new BitSet(), true);
  }

  /** Takes a branch, a loop or a block that runs once. */
  BitSet after(ShaderStep step) {
    return Objects.requireNonNull(after.get(step));
  }

  BitSet beforeSecondArm(Branch branch) {
    return Objects.requireNonNull(beforeSecond.get(branch));
  }

  /**
   * Returns what is live at a block's start, given that at its end and after a break.
   *
   * @param records whether to keep what is found inside, which needs a second look at each loop
   */
  private BitSet before(List<ShaderStep> block, BitSet atEnd, BitSet afterBreak, boolean records) {
    var live = (BitSet) atEnd.clone();
    for (int i = block.size() - 1; i >= 0; i--) {
      ShaderStep step = block.get(i);
      if (step instanceof Value value) {
        if (value.op == ShaderOp.LOAD && !value.variable().isTable()) {
          live.set(value.variable().id);
        }
      } else if (step instanceof Store store) {
        if (store.variable().length == 1) {
          live.clear(store.variable().id);
        }
      } else if (step instanceof Break) {
        live = (BitSet) afterBreak.clone();
      } else if (step instanceof Discard) {
        live.clear();
      } else {
        live = before(step, live, afterBreak, records);
      }
    }
    return live;
  }

  private BitSet before(ShaderStep step, BitSet atEnd, BitSet afterBreak, boolean records) {
    if (records) {
      after.put(step, atEnd);
    }
    if (step instanceof Branch branch) {
      Arms arms = Arms.of(branch);
      BitSet second = before(arms.second(), atEnd, afterBreak, records);
      BitSet live = before(arms.first(), atEnd, afterBreak, records);
      live.or(second);
      if (records) {
        beforeSecond.put(branch, second);
      }
      return live;
    } else if (step instanceof Loop loop) {
      // A further turn reads nothing that the first may not.
      BitSet live = before(loop.body(), new BitSet(), atEnd, false);
      return records ? before(loop.body(), live, atEnd, true) : live;
    }
    return before(((Once) step).body(), atEnd, atEnd, records);
  }
}
