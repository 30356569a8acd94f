package kinora.engine.shader.internal.pass;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import kinora.engine.shader.internal.code.OpResults;
import kinora.engine.shader.internal.code.ShaderLimits;
import kinora.engine.shader.internal.code.ShaderOp;
import kinora.engine.shader.internal.code.ShaderStep;
import kinora.engine.shader.internal.code.ShaderStep.Branch;
import kinora.engine.shader.internal.code.ShaderStep.Loop;
import kinora.engine.shader.internal.code.ShaderStep.Store;
import kinora.engine.shader.internal.code.Value;
import kinora.engine.shader.internal.code.Variable;
import org.jspecify.annotations.Nullable;

/** Finds how often a loop can turn, by running the part of it that is the same for every draw. */
final class TurnCounter {
  /** Stands for any count above the limit, of a loop that nothing else could end. */
  static final int TOO_MANY = ShaderLimits.LOOP_TURNS + 1;

  /** The steps left to run, for all loops, after which a count is unknown. */
  private int patience = 1 << 21;

  /** Returns the most times that a loop reaches its end, given what is known as it starts. */
  int count(Loop loop, @Nullable Value[] held, Value[] copies) {
    return new Run(held, copies).count(loop);
  }

  private final class Run {
    private final @Nullable Value[] held;
    private final Value[] copies;
    private final Map<Value, @Nullable Integer> results = new HashMap<>();
    private final Map<Variable, @Nullable Integer> stored = new HashMap<>();

    /** What is stored under a condition, and so never known. */
    private final Set<Variable> uncertain = new HashSet<>();

    /** Whether something that is not known may leave the loop. */
    private boolean otherExits;

    Run(@Nullable Value[] held, Value[] copies) {
      this.held = held;
      this.copies = copies;
    }

    int count(Loop loop) {
      loop.body().forEach(step -> step.blocks().forEach(this::survey));
      List<ShaderStep> steps = loop.body();
      for (int turn = 0; turn < TOO_MANY; turn++) {
        patience -= steps.size();
        List<ShaderStep> known = new ArrayList<>();
        boolean tests = false;
        for (ShaderStep step : steps) {
          if (step instanceof Branch branch) {
            Integer condition = bits(branch.condition());
            if (condition == null) {
              otherExits |= ShaderStep.breaks(List.of(branch)) > 0;
              continue;
            }
            List<ShaderStep> arm = condition != 0 ? branch.then() : branch.otherwise();
            if (ShaderStep.jumps(arm)) {
              return turn;
            }
            otherExits |= ShaderStep.breaks(arm) > 0;
            tests = true;
            known.add(step);
          } else if (run(step)) {
            known.add(step);
          }
        }
        if (patience < 0) {
          return Loop.UNKNOWN;
        } else if (!tests) {
          break;
        }
        steps = known;
      }
      return otherExits ? Loop.UNKNOWN : TOO_MANY;
    }

    private void survey(List<ShaderStep> block) {
      for (ShaderStep step : block) {
        if (step instanceof Store store) {
          uncertain.add(store.variable());
        }
        otherExits |= step instanceof ShaderStep.Discard;
        step.blocks().forEach(this::survey);
      }
    }

    /** Returns whether the step was known. If not, what it gives stays unknown from now on. */
    private boolean run(ShaderStep step) {
      if (step instanceof Value value) {
        Integer result = compute(value);
        results.put(value, result);
        return result != null;
      } else if (step instanceof Store store) {
        Integer value = bits(store.value());
        stored.put(store.variable(), value);
        if (value == null) {
          uncertain.add(store.variable());
        }
        return value != null;
      }
      return false;
    }

    private @Nullable Integer compute(Value value) {
      if (value.op == ShaderOp.LOAD) {
        Variable variable = value.variable();
        if (!Forwarding.isScalar(variable) || uncertain.contains(variable)) {
          return null;
        }
        return stored.containsKey(variable) ? stored.get(variable) : constant(held[variable.id]);
      } else if (!value.op.isArithmetic()) {
        return null;
      }
      Integer a = bits(value.argument(0));
      Integer b = bits(value.argument(Math.min(1, value.arity() - 1)));
      Integer c = bits(value.argument(value.arity() - 1));
      if (value.op == ShaderOp.AND && (isZero(a) || isZero(b))) {
        return 0;
      }
      return a == null || b == null || c == null ? null : OpResults.of(value.op, a, b, c);
    }

    private @Nullable Integer bits(Value value) {
      if (value.isConstant()) {
        return value.immediate;
      }
      return results.containsKey(value) ? results.get(value) : constant(copies[value.id]);
    }
  }

  private static boolean isZero(@Nullable Integer bits) {
    return bits != null && bits == 0;
  }

  private static @Nullable Integer constant(@Nullable Value value) {
    return value != null && value.isConstant() ? value.immediate : null;
  }
}
