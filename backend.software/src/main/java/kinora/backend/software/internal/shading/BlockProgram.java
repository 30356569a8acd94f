package kinora.backend.software.internal.shading;

/**
 * A program as one thread runs it.
 *
 * @param prologue what is run once for a draw, since it depends only on uniforms
 * @param steps what is run for each block
 * @param scalars the bits of each number that is the same in all running lanes
 * @param rows the most rows in a block
 */
record BlockProgram(BlockStep[] prologue, BlockStep[] steps, int[] scalars, int rows) {}
