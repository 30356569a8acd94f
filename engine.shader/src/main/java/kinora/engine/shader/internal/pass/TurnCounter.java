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
import kinora.engine.shader.internal.code.ValueKind;
import kinora.engine.shader.internal.code.Variable;
import org.jspecify.annotations.Nullable;

/** Finds how often a loop can turn, by running the part of it that is the same for every draw. */
final class TurnCounter {
  /** Stands for any count above the limit, of a loop that nothing else could end. */
  static final int TOO_MANY = ShaderLimits.LOOP_TURNS + 1;

  /** The steps left to run, for all loops, after which a count is unknown. */
  private int patience = 1 << 21;

  /**
   * The most times that a loop reaches its end.
   *
   * @param rounded whether that rests on floats which a GPU or a later pass may round otherwise
   */
  record Turns(int most, boolean rounded) {}

  /** Counts a loop, given what is known as it starts. */
  Turns count(Loop loop, @Nullable Value[] held, Value[] copies) {
    return new Run(held, copies).count(loop);
  }

  /** Returns whether a value can be known from only some of its arguments. */
  static boolean isLogic(Value value) {
    return value.op == ShaderOp.AND || value.op == ShaderOp.OR || value.op == ShaderOp.NOT;
  }

  private final class Run {
    private final @Nullable Value[] held;
    private final Value[] copies;
    private final Map<Value, @Nullable Integer> results = new HashMap<>();
    private final Map<Variable, @Nullable Integer> stored = new HashMap<>();

    /** What is stored under a condition, and so never known. */
    private final Set<Variable> uncertain = new HashSet<>();

    /** The conditions that are not known, but have a part that is, and may settle them later. */
    private final Set<Value> partlyKnown = new HashSet<>();

    private final Set<Value> roundedValues = new HashSet<>();
    private final Set<Variable> roundedVariables = new HashSet<>();

    /** Whether something that is not known may leave the loop. */
    private boolean otherExits;

    Run(@Nullable Value[] held, Value[] copies) {
      this.held = held;
      this.copies = copies;
    }

    Turns count(Loop loop) {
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
              boolean leaves = ShaderStep.breaks(List.of(branch)) > 0;
              otherExits |= leaves;
              if (leaves && partlyKnown.contains(branch.condition())) {
                tests = true;
                known.add(step);
              }
              continue;
            }
            List<ShaderStep> arm = condition != 0 ? branch.then() : branch.otherwise();
            if (ShaderStep.jumps(arm)) {
              return new Turns(turn, roundedValues.contains(branch.condition()));
            }
            otherExits |= ShaderStep.breaks(arm) > 0;
            tests = true;
            known.add(step);
          } else if (run(step)) {
            known.add(step);
          }
        }
        if (patience < 0) {
          return new Turns(Loop.UNKNOWN, false);
        } else if (!tests) {
          break;
        }
        steps = known;
      }
      return new Turns(otherExits ? Loop.UNKNOWN : TOO_MANY, false);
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
        if (result == null) {
          return isPartlyKnown(value);
        } else if (isRounded(value, result)) {
          roundedValues.add(value);
        }
        return true;
      } else if (step instanceof Store store) {
        Integer value = bits(store.value());
        stored.put(store.variable(), value);
        if (value == null) {
          uncertain.add(store.variable());
        } else if (roundedValues.contains(store.value())) {
          roundedVariables.add(store.variable());
        }
        return value != null;
      }
      return false;
    }

    private boolean isPartlyKnown(Value value) {
      partlyKnown.remove(value);
      for (int i = 0; isLogic(value) && i < value.arity(); i++) {
        if (bits(value.argument(i)) != null || partlyKnown.contains(value.argument(i))) {
          partlyKnown.add(value);
          return true;
        }
      }
      return false;
    }

    private boolean isRounded(Value value, int result) {
      boolean rounded =
          switch (value.op) {
            case LOAD -> roundedVariables.contains(value.variable());
            case DIVIDE, SQRT, SIN, COS, EXP2, LOG2, FLOAT_TO_BITS -> true;
            default -> false;
          };
      for (int i = 0; i < value.arity(); i++) {
        Value argument = value.argument(i);
        Integer bits = bits(argument);
        rounded |= roundedValues.contains(argument) || (bits != null && !isWhole(argument, bits));
      }
      return rounded || !isWhole(value, result);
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
      if (value.op == ShaderOp.AND && (is(0, a) || is(0, b))) {
        return 0;
      } else if (value.op == ShaderOp.OR && (is(1, a) || is(1, b))) {
        return 1;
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

  private static boolean isWhole(Value value, int bits) {
    float number = Float.intBitsToFloat(bits);
    return value.kind != ValueKind.FLOAT
        || (Math.abs(number) < 1 << 23 && number == Math.floor(number));
  }

  private static boolean is(int wanted, @Nullable Integer bits) {
    return bits != null && bits == wanted;
  }

  private static @Nullable Integer constant(@Nullable Value value) {
    return value != null && value.isConstant() ? value.immediate : null;
  }
}
