/**
 * The pixel loops, each written twice: in plain Java and with the Vector API. The two give the same
 * bits, so either may draw any frame.
 *
 * <p>A kernel works on whole vectors, so it may read up to {@link
 * kinora.backend.software.internal.kernel.Kernels#LANES} elements past the end of a row or run.
 * There it rewrites a surface's pixels unchanged and leaves anything in a scratch array.
 *
 * <p>The vector kernels repeat small formulas instead of calling helpers, and hold no branch but
 * their loops. The JIT stops inlining ordinary methods a few dozen vector operations in, and a
 * vector that crosses a call is allocated. A branch that is first taken in mid-game would send the
 * kernel back to the interpreter, where it is a hundred times slower.
 */
package kinora.backend.software.internal.kernel;
