package kinora.engine.loop.internal.frame;

import java.time.Duration;
import kinora.engine.core.time.FixedClock;
import kinora.engine.loop.internal.hook.Advance;
import kinora.engine.loop.internal.settings.Stepping;
import org.jspecify.annotations.Nullable;

/** Plans the steps of each frame: so many whole ones, and perhaps a remainder. */
final class Stepper {
  private final double tickRate;
  private final double wholeStep;
  private final @Nullable FixedClock clock;
  private long wholeSteps;
  private boolean hasRemainder;
  private double remainder;
  private double seconds;

  Stepper(Stepping stepping) {
    tickRate = stepping.tickRate();
    clock = stepping.newClock();
    wholeStep = clock == null ? 1.0 / tickRate : clock.fixedDt();
  }

  /** Plans a frame of seconds that have already been clamped. */
  void plan(Advance advance, double elapsed) {
    hasRemainder = false;
    if (advance != Advance.ELAPSED) {
      wholeSteps = advance == Advance.ONE_STEP ? 1 : 0;
      seconds = wholeSteps == 0 ? 0 : wholeStep;
      return;
    }
    seconds = elapsed;
    if (clock == null) {
      wholeSteps = (long) (elapsed * tickRate);
      hasRemainder = true;
      remainder = Math.max(0, Math.min(wholeStep, elapsed - (double) wholeSteps * wholeStep));
    } else {
      clock.beginFrame(Duration.ofNanos(Math.round(elapsed * 1e9)));
      wholeSteps = 0;
      while (clock.step()) {
        wholeSteps++;
      }
      clock.finish();
    }
  }

  long steps() {
    return hasRemainder ? wholeSteps + 1 : wholeSteps;
  }

  double dt(long step) {
    return step < wholeSteps ? wholeStep : remainder;
  }

  double seconds() {
    return seconds;
  }

  double interpolation() {
    return clock == null ? 1 : clock.alpha();
  }

  /** Starts the clock of a new world. */
  void reset() {
    seconds = 0;
    if (clock != null) {
      clock.reset();
    }
  }
}
