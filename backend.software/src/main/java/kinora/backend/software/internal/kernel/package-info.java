/**
 * The pixel loops, in plain Java. The desktop overrides each with the Vector API. The two give the
 * same bits, so either may draw any frame.
 *
 * <p>A kernel works on whole vectors, so it may read up to {@link
 * kinora.backend.software.internal.kernel.Kernels#LANES} elements past the end of a row or run.
 * There it rewrites a surface's pixels unchanged and leaves anything in a scratch array.
 */
package kinora.backend.software.internal.kernel;
