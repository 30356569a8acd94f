/**
 * The kernels again, with the Vector API, and their warm-up.
 *
 * <p>They repeat small formulas instead of calling helpers, and hold no branch but their loops. The
 * JIT stops inlining ordinary methods a few dozen vector operations in, and a vector that crosses a
 * call is allocated. A branch that is first taken in mid-game would send the kernel back to the
 * interpreter, where it is a hundred times slower.
 *
 * <p>A vector that a loop carries round is only ever an argument, since the JIT does not know its
 * exact class and could not inline a call on it. JDK 17 also boxes vectors around a {@code do} loop
 * that holds another. A new kernel starts with {@code Idle.check}, and gets a {@code Kernel}, a
 * case in {@code WarmupCalls} and a method in {@code SwitchingKernels}.
 */
package kinora.backend.software.internal.desktop.vector;
