package kinora.engine.core.time;

import java.time.Duration;
import java.util.Objects;
import kinora.engine.api.internal.check.Require;

/**
 * Cuts the time that it is given into steps of one length. It reads no clock itself.
 *
 * <pre>{@code
 * clock.beginFrame(elapsed);
 * while (clock.step()) simulate(clock.fixedDt());
 * clock.finish();
 * draw(clock.alpha());
 * }</pre>
 *
 * <p>Time is kept in whole nanoseconds and none goes astray: the time supplied so far equals the
 * steps run, plus {@link #held()}, plus every frame's {@link #dropped()}. Not thread-safe.
 */
public final class FixedClock {
  private static final double NANOS_PER_SECOND = 1e9;
  private static final double MIN_HZ = 1e-6;
  private static final double MAX_HZ = 1e9;
  private static final CatchUp ONE_STEP = CatchUp.of(1, 0);

  private final long stepNanos;
  private final CatchUp policy;
  private final boolean paced;

  private long heldNanos;
  private int stepsLeft;
  private double alpha;
  private Duration dropped = Duration.ZERO;

  private FixedClock(double hz, CatchUp policy, boolean paced) {
    this.stepNanos = Math.round(NANOS_PER_SECOND / Require.between("hz", hz, MIN_HZ, MAX_HZ));
    this.policy = Objects.requireNonNull(policy, "policy");
    this.paced = paced;
  }

  /**
   * Returns a render-paced clock: a frame adds at most one step of time and drops the rest. The
   * cadence stays even, and the simulation slows when frames are longer than a step.
   *
   * @param hz steps a second, from 1e-6 to 1e9
   */
  public static FixedClock withHz(double hz) {
    return new FixedClock(hz, ONE_STEP, true);
  }

  /**
   * Returns a clock that keeps pace with elapsed time, as a server must. A frame adds all its time;
   * whole steps due beyond the policy's budget and debt are dropped.
   *
   * @param hz steps a second, from 1e-6 to 1e9
   */
  public static FixedClock withCatchUp(double hz, CatchUp policy) {
    return new FixedClock(hz, policy, false);
  }

  /**
   * Starts a frame that took this long. Steps that the last frame left unrun count as debt.
   *
   * @throws IllegalArgumentException if the time is negative
   */
  public void beginFrame(Duration elapsed) {
    if (elapsed.isNegative()) {
      throw new IllegalArgumentException("elapsed must not be negative, but is " + elapsed);
    }
    Duration room = Duration.ofNanos(paced ? stepNanos : Long.MAX_VALUE - heldNanos);
    long added = (elapsed.compareTo(room) < 0 ? elapsed : room).toNanos();
    heldNanos += added;

    long allowed = (long) policy.maxStepsPerFrame() + policy.maxDebtSteps();
    long excess = Math.max(0, heldNanos / stepNanos - allowed) * stepNanos;
    heldNanos -= excess;
    dropped = elapsed.minusNanos(added - excess);
    stepsLeft = policy.maxStepsPerFrame();
  }

  /** Takes one step and returns true if one is due and this frame's budget allows it. */
  public boolean step() {
    if (stepsLeft == 0 || heldNanos < stepNanos) {
      return false;
    }
    stepsLeft--;
    heldNanos -= stepNanos;
    return true;
  }

  /** Ends the frame and fixes {@link #alpha()}. No step runs until the next frame begins. */
  public void finish() {
    stepsLeft = 0;
    alpha = (double) (heldNanos % stepNanos) / stepNanos;
  }

  /**
   * Returns the part of a step left over at the last {@link #finish()}, in [0, 1), debt not
   * counted. Draw this far from the previous step's state towards the latest.
   */
  public double alpha() {
    return alpha;
  }

  /** Returns the length of a step: 1/hz, rounded to the nearest nanosecond. */
  public Duration fixedStep() {
    return Duration.ofNanos(stepNanos);
  }

  /** Returns {@link #fixedStep()} in seconds. */
  public double fixedDt() {
    return stepNanos / NANOS_PER_SECOND;
  }

  /** Returns the time that waits to be simulated: any debt, and the part of a step left over. */
  public Duration held() {
    return Duration.ofNanos(heldNanos);
  }

  /** Returns the time that the latest {@link #beginFrame} gave up and will never simulate. */
  public Duration dropped() {
    return dropped;
  }

  /** Forgets all held time, leaving the clock as new. */
  public void reset() {
    heldNanos = 0;
    stepsLeft = 0;
    alpha = 0;
    dropped = Duration.ZERO;
  }
}
