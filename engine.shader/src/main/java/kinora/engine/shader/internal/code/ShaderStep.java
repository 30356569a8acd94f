package kinora.engine.shader.internal.code;

import java.util.List;

/** One step of a program. A block is a list of them, in which only the last may always jump. */
public sealed interface ShaderStep
    permits Value,
        ShaderStep.Store,
        ShaderStep.Branch,
        ShaderStep.Loop,
        ShaderStep.Once,
        ShaderStep.Break,
        ShaderStep.Discard {
  /** Sets an element of a variable. The index is within it. */
  record Store(Variable variable, Value index, Value value) implements ShaderStep {}

  /** Runs one of two blocks. */
  record Branch(Value condition, List<ShaderStep> then, List<ShaderStep> otherwise)
      implements ShaderStep {}

  /**
   * Runs a block again and again until a break. In a finished program each one ends.
   *
   * @param turns how often at most it reaches the block's end, or {@link #UNKNOWN}
   */
  record Loop(List<ShaderStep> body, int turns, SourcePlace place) implements ShaderStep {
    public static final int UNKNOWN = Integer.MAX_VALUE;
  }

  /** Runs a block, which a break may cut short. */
  record Once(List<ShaderStep> body) implements ShaderStep {}

  /** Leaves the innermost {@link Loop} or {@link Once}. */
  record Break() implements ShaderStep {}

  /**
   * Ends the program, and leaves the pixel as it is.
   *
   * @param runaway whether the cause is that the loop at the place has passed the limit
   */
  record Discard(boolean runaway, SourcePlace place) implements ShaderStep {}

  /** Returns whether a block never reaches its end. */
  static boolean jumps(List<ShaderStep> block) {
    ShaderStep last = block.isEmpty() ? null : block.get(block.size() - 1);
    return last instanceof Break
        || last instanceof Discard
        || (last instanceof Branch branch && jumps(branch.then) && jumps(branch.otherwise));
  }

  /** Counts the breaks that leave a block. */
  static int breaks(List<ShaderStep> block) {
    int count = 0;
    for (ShaderStep step : block) {
      if (step instanceof Branch branch) {
        count += breaks(branch.then) + breaks(branch.otherwise);
      } else if (step instanceof Break) {
        count++;
      }
    }
    return count;
  }

  /** Returns the blocks that lie directly in this step. */
  default List<List<ShaderStep>> blocks() {
    if (this instanceof Branch branch) {
      return List.of(branch.then, branch.otherwise);
    } else if (this instanceof Loop loop) {
      return List.of(loop.body);
    }
    return this instanceof Once once ? List.of(once.body) : List.of();
  }

  /** Counts the steps of a block, at any depth. */
  static int count(List<ShaderStep> block) {
    int count = block.size();
    for (ShaderStep step : block) {
      for (List<ShaderStep> inner : step.blocks()) {
        count += count(inner);
      }
    }
    return count;
  }
}
