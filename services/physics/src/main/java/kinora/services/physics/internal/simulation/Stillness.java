package kinora.services.physics.internal.simulation;

/**
 * Decides when a body may sleep. Sleep stops it, so it must be coming to rest, and not just be
 * slow. Speeds are those of its rim, in its own radii a second.
 */
final class Stillness {
  /** Below this, a body that is held and has lost half its speed is only trembling. */
  private static final double TREMBLING = 1e-2;

  /** Below this, a body that something can stop has stopped. */
  private static final double SETTLED = 1e-4;

  /** Any other has stopped only below this, which is rounding. */
  private static final double MOTIONLESS = 1e-12;

  private double seconds;
  private double fastest;
  private boolean hasSlowed;

  void reset() {
    seconds = 0;
    fastest = 0;
    hasSlowed = false;
  }

  /** Returns for how many seconds the body has been still, after one more step. */
  double after(double dt, double speed, boolean held, boolean damped) {
    if (speed > (held ? TREMBLING : damped ? SETTLED : MOTIONLESS)) {
      reset();
      return 0;
    }
    seconds += dt;
    fastest = Math.max(fastest, speed);
    hasSlowed |= speed < fastest / 2;
    return hasSlowed || fastest <= SETTLED ? seconds : 0;
  }
}
