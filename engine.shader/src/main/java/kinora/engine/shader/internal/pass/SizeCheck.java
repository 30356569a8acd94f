package kinora.engine.shader.internal.pass;

import java.util.List;
import kinora.engine.shader.internal.code.ShaderCode;
import kinora.engine.shader.internal.code.ShaderLimits;
import kinora.engine.shader.internal.code.ShaderOp;
import kinora.engine.shader.internal.code.ShaderStep;
import kinora.engine.shader.internal.code.SourcePlace;
import kinora.engine.shader.internal.code.Value;
import kinora.engine.shader.internal.code.Variable;

/**
 * Refuses a program that is too large, above all for a driver, whose compiler cannot be stopped.
 */
final class SizeCheck {
  private final SourcePlace entry;
  private int steps;
  private int samples;
  private int branches;
  private int loops;
  private int indexings;
  private long work;

  private SizeCheck(SourcePlace entry) {
    this.entry = entry;
  }

  /** Checks a program, whose entry point is at a place. */
  static void of(ShaderCode code, SourcePlace entry) {
    var check = new SizeCheck(entry);
    check.count(code.body(), 0, entry);
    check.limit(check.steps, ShaderLimits.STEPS, "operations");
    check.limit(check.samples, ShaderLimits.SAMPLES, "reads of a texture");
    check.limit(check.branches, ShaderLimits.BRANCHES, "branches");
    check.limit(check.loops, ShaderLimits.LOOPS, "loops, switches and functions that return early");
    check.limit(
        check.indexings, ShaderLimits.INDEXINGS, "uses of arrays that have a computed index");
    int numbers = 0;
    for (Variable variable : code.variables()) {
      numbers += variable.length > 1 ? variable.length : 0;
      if (numbers > ShaderLimits.NUMBERS) {
        throw variable.place.error(
            "the arrays that have a computed index hold more than "
                + ShaderLimits.NUMBERS
                + " numbers in all");
      }
    }
  }

  /** Returns how much of the lesser limits a block takes, in branches or the like. */
  static int share(List<ShaderStep> block) {
    int sum = 0;
    for (ShaderStep step : block) {
      if (isSample(step)) {
        sum += ShaderLimits.BRANCHES / ShaderLimits.SAMPLES;
      } else if (repeats(step)) {
        sum += ShaderLimits.BRANCHES / ShaderLimits.LOOPS;
      } else if (step instanceof ShaderStep.Branch || indexes(step)) {
        sum++;
      }
      for (List<ShaderStep> inner : step.blocks()) {
        sum += share(inner);
      }
    }
    return sum;
  }

  private void count(List<ShaderStep> block, int depth, SourcePlace innermost) {
    steps += block.size();
    work += (long) block.size() << Math.min(depth, Integer.SIZE);
    if (depth > 0 && work > ShaderLimits.NESTED_STEPS && steps <= ShaderLimits.STEPS) {
      throw innermost.error(
          "the loops here nest more deeply than a driver can compile in good time");
    }
    for (ShaderStep step : block) {
      boolean repeats = repeats(step);
      samples += isSample(step) ? 1 : 0;
      loops += repeats ? 1 : 0;
      branches += step instanceof ShaderStep.Branch ? 1 : 0;
      indexings += indexes(step) ? 1 : 0;
      for (List<ShaderStep> inner : step.blocks()) {
        count(
            inner,
            repeats ? depth + 1 : depth,
            step instanceof ShaderStep.Loop loop ? loop.place() : innermost);
      }
    }
  }

  private static boolean isSample(ShaderStep step) {
    return step instanceof Value value && value.op == ShaderOp.SAMPLE;
  }

  private static boolean repeats(ShaderStep step) {
    return step instanceof ShaderStep.Loop || step instanceof ShaderStep.Once;
  }

  private static boolean indexes(ShaderStep step) {
    return step instanceof ShaderStep.Store store
        ? !store.index().isConstant()
        : step instanceof Value value
            && value.op == ShaderOp.LOAD
            && !value.argument(0).isConstant();
  }

  private void limit(int count, int most, String things) {
    if (count > most) {
      throw entry.error(
          "the shader is too large: with each call written out it has "
              + count
              + " "
              + things
              + ", and may have "
              + most);
    }
  }
}
