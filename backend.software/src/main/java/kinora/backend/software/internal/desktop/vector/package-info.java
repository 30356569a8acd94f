/**
 * The kernels again, with the Vector API, and their warm-up.
 *
 * <p>They repeat small formulas instead of calling helpers, and hold no branch but their loops. The
 * JIT stops inlining ordinary methods a few dozen vector operations in, and a vector that crosses a
 * call is allocated. A branch that is first taken in mid-game would send the kernel back to the
 * interpreter, where it is a hundred times slower.
 */
package kinora.backend.software.internal.desktop.vector;
