package kinora.backend.software.internal.desktop.vector;

import java.util.concurrent.TimeUnit;
import kinora.backend.software.internal.kernel.Kernels;

/** Exercises one vector kernel, a round at a time, and times it beside the scalar one. */
final class WarmupTrial {
  /** A JVM that has not compiled a kernel in this time is not going to. */
  private static final long PATIENCE = TimeUnit.SECONDS.toNanos(30);

  private static final int IDLE_CALLS = 250;
  private static final int SCALAR_CALLS = 32;

  /** About enough rounds for the JVM to ask for a compilation. Later ones only wait for it. */
  private static final int EAGER_ROUNDS = 30;

  final int kernel;
  private final WarmupCalls calls;
  private final KernelRota vector = new KernelRota();
  private final long deadline = System.nanoTime() + PATIENCE;
  private long scalarNanos = Long.MAX_VALUE;
  private int rounds;

  WarmupTrial(int kernel, WarmupCalls calls) {
    this.kernel = kernel;
    this.calls = calls;
  }

  /** Runs a round, and returns whether the vector kernel has become worth using. */
  boolean isQuick() {
    for (int i = 0; i < IDLE_CALLS; i++) {
      calls.idle(kernel, vector.next());
    }
    // A real call is dear until the kernel has been compiled.
    if (++rounds > EAGER_ROUNDS && rounds % 4 != 0) {
      return false;
    }
    for (int i = 0; i < SCALAR_CALLS; i++) {
      scalarNanos = Math.min(scalarNanos, time(Kernels.SCALAR));
    }
    long nanos = time(vector.next());
    for (int i = 0; i < 4 && nanos < 20 * scalarNanos; i++) {
      nanos = Math.min(nanos, time(vector.next()));
    }
    // A tie will do, since the compiler may have vectorised the scalar loop by itself.
    return !isEager() && nanos <= scalarNanos + scalarNanos / 4;
  }

  boolean isEager() {
    return rounds < EAGER_ROUNDS;
  }

  boolean isHopeless() {
    return System.nanoTime() - deadline > 0;
  }

  /** Times a real call, as no less than the coarsest clocks can tell. */
  private long time(Kernels kernels) {
    long start = System.nanoTime();
    calls.call(kernel, kernels, true);
    return Math.max(System.nanoTime() - start, 100);
  }
}
