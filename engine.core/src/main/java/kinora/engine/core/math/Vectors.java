package kinora.engine.core.math;

import kinora.engine.api.internal.check.Require;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/**
 * Vector arithmetic that JOML lacks, or takes from {@link Math}, whose sines may differ between
 * JVMs. Each method leaves its arguments alone, and any vector that it returns is new.
 */
public final class Vectors {
  private Vectors() {}

  /** Returns the unit vector at this angle, anticlockwise from the x axis. */
  public static Vector2d fromAngle(double radians) {
    return new Vector2d(StrictMath.cos(radians), StrictMath.sin(radians));
  }

  /** Returns a vector's angle from the x axis, in [-π, π]. */
  public static double angleOf(Vector2dc vector) {
    return StrictMath.atan2(vector.y(), vector.x());
  }

  /** Returns a vector turned anticlockwise. */
  public static Vector2d rotate(Vector2dc vector, double radians) {
    double cos = StrictMath.cos(radians);
    double sin = StrictMath.sin(radians);
    return new Vector2d(vector.x() * cos - vector.y() * sin, vector.x() * sin + vector.y() * cos);
  }

  /** Returns the signed area that two vectors span: positive if {@code b} is to the left. */
  public static double cross(Vector2dc a, Vector2dc b) {
    return a.x() * b.y() - a.y() * b.x();
  }

  /** Returns the unit vector in the same direction, or zero for zero, where JOML gives NaN. */
  public static Vector2d normalizeOrZero(Vector2dc vector) {
    double length = length(vector);
    return length == 0 ? new Vector2d() : new Vector2d(vector.x() / length, vector.y() / length);
  }

  /** Returns a vector shortened, if need be, to {@code maxLength} (0 or more). */
  public static Vector2d clampLength(Vector2dc vector, double maxLength) {
    return length(vector) <= Require.nonNegative("maxLength", maxLength)
        ? new Vector2d(vector)
        : normalizeOrZero(vector).mul(maxLength);
  }

  /** Steps towards a target by at most {@code maxStep} (0 or more), and stops exactly on it. */
  public static Vector2d moveTowards(Vector2dc from, Vector2dc target, double maxStep) {
    Vector2d gap = new Vector2d(target).sub(from);
    return length(gap) <= Require.nonNegative("maxStep", maxStep)
        ? new Vector2d(target)
        : normalizeOrZero(gap).mul(maxStep).add(from);
  }

  /** Returns a vector bounced off a surface that has this unit normal. */
  public static Vector2d reflect(Vector2dc vector, Vector2dc normal) {
    return new Vector2d(normal).mul(-2 * vector.dot(normal)).add(vector);
  }

  private static double length(Vector2dc vector) {
    return StrictMath.hypot(vector.x(), vector.y());
  }
}
