package kinora.engine.shader.internal.pass;

import static kinora.engine.shader.internal.code.ShaderLimits.LOOP_STEPS;
import static kinora.engine.shader.internal.code.ShaderLimits.LOOP_TURNS;

import java.util.List;
import kinora.engine.shader.internal.code.ShaderCode;
import kinora.engine.shader.internal.code.ShaderOp;
import kinora.engine.shader.internal.code.ShaderStep;
import kinora.engine.shader.internal.code.ShaderStep.Branch;
import kinora.engine.shader.internal.code.ShaderStep.Discard;
import kinora.engine.shader.internal.code.ShaderStep.Loop;
import kinora.engine.shader.internal.code.SourcePlace;
import kinora.engine.shader.internal.code.Value;
import kinora.engine.shader.internal.code.ValueKind;
import kinora.engine.shader.internal.code.Variable;

/** Makes each turn of a loop pay from one budget, and discards a pixel that has spent it. */
public final class LoopGuard extends Rewriter {
  /** What a user is told of the loop. */
  public static final String TOO_LONG =
      "this loop runs too long: a pixel's loops may take "
          + LOOP_TURNS
          + " turns and "
          + LOOP_STEPS
          + " operations in all";

  private final Variable spent = code.variable(ValueKind.INT, 1, new SourcePlace(1, 1));

  LoopGuard(ShaderCode source) {
    super(source);
  }

  /**
   * Returns the most that a block can spend, up to just past the limit.
   *
   * @throws IllegalArgumentException if every pixel that enters some loop must pass it
   */
  static long most(List<ShaderStep> block) {
    long sum = 0;
    for (ShaderStep step : block) {
      long inside = 0;
      for (List<ShaderStep> inner : step.blocks()) {
        inside = Math.max(inside, most(inner));
      }
      if (step instanceof Loop loop) {
        if (least(loop) > LOOP_STEPS) {
          throw loop.place().error(TOO_LONG);
        }
        inside += loop.turns() * (price(loop) + inside);
      }
      sum = Math.min(LOOP_STEPS + 1, sum + inside);
    }
    return sum;
  }

  /** Returns what a loop is sure to spend once it is entered. */
  private static long least(Loop loop) {
    if (loop.turns() == Loop.UNKNOWN || ShaderStep.breaks(loop.body()) > 1 || discards(loop)) {
      return 0;
    }
    long turn = price(loop);
    for (ShaderStep step : loop.body()) {
      if (step instanceof Branch test
          && TurnCounter.isLogic(test.condition())
          && ShaderStep.breaks(List.of(test)) > 0) {
        return 0; // Its turns were counted from one half of this condition.
      }
      turn += step instanceof Loop inner ? least(inner) : 0;
    }
    return Math.min(LOOP_STEPS + 1, loop.turns() * turn);
  }

  private static boolean discards(ShaderStep step) {
    return step instanceof Discard
        || step.blocks().stream().flatMap(List::stream).anyMatch(LoopGuard::discards);
  }

  /** A turn that a break cuts short pays nothing, so the loop around it pays for one of those. */
  private static int price(Loop loop) {
    return Math.max(LOOP_STEPS / LOOP_TURNS, ShaderStep.count(loop.body()));
  }

  @Override
  protected void loop(Loop loop) {
    code.open();
    steps(loop.body());
    Value total = code.op(ShaderOp.INT_ADD, code.load(spent), code.integer(price(loop)));
    code.store(spent, total);
    code.leaveIf(isOver(total));
    code.loop(code.close(), Loop.UNKNOWN, loop.place());
    // A discarded pixel may go on running on a GPU, so it is a break that ends the loop.
    code.branch(isOver(code.load(spent)), List.of(new Discard(true, loop.place())), List.of());
  }

  private Value isOver(Value total) {
    return code.op(ShaderOp.INT_LESS, code.integer(LOOP_STEPS), total);
  }
}
