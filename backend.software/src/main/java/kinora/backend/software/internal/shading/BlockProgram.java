package kinora.backend.software.internal.shading;

/** A program as one thread runs it. */
final class BlockProgram {
  /** What is run once for a draw, since it depends only on uniforms. */
  final BlockStep[] prologue;

  /** What is run for each block. */
  final BlockStep[] steps;

  /** The bits of each number that is the same in all running lanes. */
  final int[] scalars;

  /** The most rows in a block. */
  final int rows;

  BlockProgram(BlockStep[] prologue, BlockStep[] steps, int[] scalars, int rows) {
    this.prologue = prologue;
    this.steps = steps;
    this.scalars = scalars;
    this.rows = rows;
  }

  int size() {
    return prologue.length + steps.length;
  }
}
