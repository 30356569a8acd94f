package kinora.services.physics;

import kinora.engine.api.internal.check.Require;

/** The settings of a {@link Simulation}. Immutable. */
public final class PhysicsConfig {
  private final double scale;
  private final double stepRate;
  private final int iterations;
  private final boolean interpolated;

  private PhysicsConfig(double scale, double stepRate, int iterations, boolean interpolated) {
    this.scale = Require.positive("unitsPerMetre", scale);
    this.stepRate = Require.between("stepRate", stepRate, 10, 1000);
    this.iterations = Require.between("iterations", iterations, 1, 1000);
    this.interpolated = interpolated;
  }

  /**
   * Returns settings with 60 steps a second, 12 iterations and interpolation.
   *
   * @param unitsPerMetre the scale, which sets masses and the first gravity; bodies may measure
   *     from a centimetre to a kilometre
   */
  public static PhysicsConfig ofScale(double unitsPerMetre) {
    return new PhysicsConfig(unitsPerMetre, 60, 12, true);
  }

  /**
   * Returns these settings with 10 to 1,000 steps a second. More make stacks and joints stiffer.
   */
  public PhysicsConfig withStepRate(double stepRate) {
    return new PhysicsConfig(scale, stepRate, iterations, interpolated);
  }

  /**
   * Returns these settings with 1 to 1,000 passes over the contacts and joints in each step. More
   * cost time, and keep tall stacks, long chains and heavy bodies on light ones from sagging.
   */
  public PhysicsConfig withIterations(int iterations) {
    return new PhysicsConfig(scale, stepRate, iterations, interpolated);
  }

  /**
   * Returns these settings with or without interpolation. With it, transforms move smoothly at any
   * frame rate and lag by one step. Without it they hold the last step's exact result.
   */
  public PhysicsConfig withInterpolation(boolean on) {
    return new PhysicsConfig(scale, stepRate, iterations, on);
  }

  /** Returns the model units in a metre. */
  public double scale() {
    return scale;
  }

  /** Returns the steps in a second. */
  public double stepRate() {
    return stepRate;
  }

  /** Returns the passes over the contacts and joints in each step. */
  public int iterations() {
    return iterations;
  }

  /** Returns whether transforms are blended between the last two steps. */
  public boolean isInterpolated() {
    return interpolated;
  }
}
