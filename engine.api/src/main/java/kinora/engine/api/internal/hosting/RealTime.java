package kinora.engine.api.internal.hosting;

import java.util.function.LongSupplier;

/**
 * Real time, for engine code that has no host and lets the time affect a game. While a run calls
 * its game, the readings on that thread go through the run's recording, so a replay repeats them.
 */
public final class RealTime {
  private static final ThreadLocal<LongSupplier> CLOCKS =
      ThreadLocal.withInitial(() -> System::nanoTime);

  private RealTime() {}

  /** Returns nanoseconds from an arbitrary start. */
  public static long nanos() {
    return CLOCKS.get().getAsLong();
  }

  /** Sets the calling thread's clock, and returns the one to put back afterwards. */
  public static LongSupplier swap(LongSupplier clock) {
    LongSupplier before = CLOCKS.get();
    CLOCKS.set(clock);
    return before;
  }
}
