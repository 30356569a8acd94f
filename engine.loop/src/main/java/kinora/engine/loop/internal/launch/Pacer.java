package kinora.engine.loop.internal.launch;

import kinora.engine.loop.internal.frame.Session;
import kinora.engine.loop.internal.host.LoopWindow;

/** Times the frames of a windowed run, and works out when the next is due. */
final class Pacer {
  private static final long SECOND = 1_000_000_000;
  private static final double UNKNOWN_REFRESH_RATE = 60;
  private static final double HIDDEN_RATE = 10;

  private final Session<?> session;
  private long lastFrame;
  private long due;
  private long refreshRateRead;
  private double refreshRate;

  Pacer(Session<?> session) {
    this.session = session;
  }

  /** Starts the clock, so that no earlier time is simulated. */
  void start() {
    lastFrame = session.platform.nanos();
    due = lastFrame;
    refreshRateRead = lastFrame - SECOND;
  }

  /** Returns the seconds since the last call, or since the start. */
  double elapsed() {
    long now = session.platform.nanos();
    double seconds = (double) (now - lastFrame) / SECOND;
    lastFrame = now;
    return seconds;
  }

  /** Sets when the next frame is due. In a replay, that is after the last frame's own seconds. */
  void schedule() {
    double period = session.host.isReplaying() ? session.host.frameSeconds() : 0;
    if (period == 0) {
      period = Math.min(60, 1 / rate());
    }
    // Deadlines follow each other, so oversleeping does not add up; a late frame earns no haste.
    long now = session.platform.nanos();
    due += (long) (period * SECOND);
    if (due - now < 0) {
      due = now;
    }
  }

  long nanosUntilDue() {
    return due - session.platform.nanos();
  }

  private double rate() {
    LoopWindow window = session.host.window();
    double rate = window.frameCap() > 0 ? window.frameCap() : Double.POSITIVE_INFINITY;
    if (!session.queue.surface.isDrawable()) {
      // Often enough that no time is lost to the clamp.
      return Math.min(rate, Math.max(HIDDEN_RATE, Math.min(60, 2 / session.runner.maxFrameTime)));
    }
    if (window.isVsync()) {
      // Where presenting waits, it alone must set the pace.
      return Math.min(rate, unrounded(refreshRate()) + (window.presentMayWait() ? 1 : 0));
    }
    return rate;
  }

  /** Windows rounds down: it reports 59.94 Hz as 59, and 143.86 Hz as 143. */
  static double unrounded(double reported) {
    return !isCommon(reported) && isCommon(reported + 1) ? (reported + 1) / 1.001 : reported;
  }

  private static boolean isCommon(double rate) {
    return rate % 5 == 0 || rate % 12 == 0;
  }

  private double refreshRate() {
    if (lastFrame - refreshRateRead >= SECOND) {
      refreshRateRead = lastFrame;
      refreshRate = session.presentation.window().refreshRate();
    }
    return refreshRate > 0 ? refreshRate : UNKNOWN_REFRESH_RATE;
  }
}
