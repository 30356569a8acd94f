package kinora.engine.core.math;

import kinora.engine.api.internal.check.Require;

/** Arithmetic on numbers and angles for game rules. Results are the same bits on every JVM. */
public final class Scalars {
  private static final double TURN = 2 * Math.PI;

  private Scalars() {}

  /** Blends two values: exactly {@code from} at 0 and exactly {@code to} at 1. Not clamped. */
  public static double lerp(double from, double to, double t) {
    return t == 1 ? to : from + (to - from) * t;
  }

  /** Returns how far a value lies from {@code from} (0) to {@code to} (1); 0 if they are equal. */
  public static double inverseLerp(double from, double to, double value) {
    return from == to ? 0 : (value - from) / (to - from);
  }

  /** Steps towards a target by at most {@code maxStep} (0 or more), and stops exactly on it. */
  public static double moveTowards(double value, double target, double maxStep) {
    Require.nonNegative("maxStep", maxStep);
    double gap = target - value;
    return Math.abs(gap) <= maxStep ? target : value + Math.copySign(maxStep, gap);
  }

  /**
   * Closes half the gap to a target in every {@code halfLife} seconds (above 0). Unlike a {@link
   * #lerp} by a constant in each step, the result does not depend on how the time is divided.
   */
  public static double damp(double value, double target, double halfLife, double dt) {
    double halvings = Require.nonNegative("dt", dt) / Require.positive("halfLife", halfLife);
    return lerp(value, target, 1 - StrictMath.pow(0.5, halvings));
  }

  /** Wraps a value into {@code [min, max)}, as at the edges of a world that repeats. */
  public static double wrap(double value, double min, double max) {
    double size = Require.positive("max - min", max - min);
    if (value >= min && value < max) {
      return value;
    }
    double offset = (value - min) % size;
    double wrapped = min + (offset < 0 ? offset + size : offset);
    return wrapped >= max ? min : wrapped;
  }

  /** Returns the shortest turn from one angle to another, in [-π, π), anticlockwise positive. */
  public static double angleBetween(double from, double to) {
    return wrap(to - from, -TURN / 2, TURN / 2);
  }

  /** Blends two angles the short way round. */
  public static double lerpAngle(double from, double to, double t) {
    return from + angleBetween(from, to) * t;
  }
}
