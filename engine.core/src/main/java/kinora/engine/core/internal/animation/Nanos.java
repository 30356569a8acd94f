package kinora.engine.core.internal.animation;

import kinora.engine.api.internal.check.Require;

/** Seconds as whole nanoseconds, in which 0.25 and 0.05 add up to exactly three times 0.1. */
public final class Nanos {
  private static final double PER_SECOND = 1e9;

  /** The longest that an animation's steps may add up to, some 31 years. Sums stay in a long. */
  private static final double MAX_SECONDS = 1e9;

  private Nanos() {}

  /** Returns a moment, which may lie before the start. */
  public static long ofMoment(double seconds) {
    return Math.round(Require.finite("seconds", seconds) * PER_SECOND);
  }

  /** Returns the time that a tick adds: none unless {@code dt} is finite and positive. */
  public static long ofTick(double dt) {
    return dt > 0 && Double.isFinite(dt) ? Math.round(dt * PER_SECOND) : 0;
  }

  /** Returns the time of a frame, which is at least a nanosecond. */
  public static long ofFrame(String name, double seconds) {
    return of(name, seconds, 1 / PER_SECOND);
  }

  /** Returns the time of a pause, which may be none. */
  public static long ofPause(String name, double seconds) {
    return of(name, seconds, 0);
  }

  /** Adds a step's time to an animation's, within the limit. */
  public static long sum(long total, long step) {
    ofPause("the whole animation", toSeconds(total + step));
    return total + step;
  }

  public static double toSeconds(long nanos) {
    return nanos / PER_SECOND;
  }

  private static long of(String name, double seconds, double min) {
    if (!(seconds >= min && seconds <= MAX_SECONDS)) {
      throw new IllegalArgumentException(
          name + " must last from " + min + " to " + MAX_SECONDS + " s, but lasts " + seconds);
    }
    return Math.round(seconds * PER_SECOND);
  }
}
