package kinora.engine.api.internal.geometry;

import kinora.engine.api.shape.Point;

/** Argument checks, and arithmetic that gives the same result on every machine. */
public final class Numbers {
  /** The relative difference that a few operations' rounding can explain. */
  public static final double ROUNDING = 1e-14;

  private Numbers() {}

  /** Returns a finite value, with negative zero made positive so that equal shapes are equal. */
  public static double finite(String name, double value) {
    if (!Double.isFinite(value)) {
      throw new IllegalArgumentException(
          name + " is " + value + ", but must be finite; check the arithmetic that produced it");
    }
    return value + 0.0;
  }

  public static double size(String name, double value) {
    if (finite(name, value) < 0) {
      throw new IllegalArgumentException(name + " is " + value + ", but must be zero or more");
    }
    return value + 0.0;
  }

  /**
   * A square root is exactly rounded, and much faster than hypot wherever squares stay in range.
   */
  public static double length(double x, double y) {
    double square = x * x + y * y;
    return square > 1e-290 && square < 1e290 ? Math.sqrt(square) : StrictMath.hypot(x, y);
  }

  public static double magnitude(Point point) {
    return Math.abs(point.x()) + Math.abs(point.y());
  }

  /** Returns the turn from one direction to another, greater than -pi and at most pi. */
  public static double angle(double fromX, double fromY, double toX, double toY) {
    return StrictMath.atan2(fromX * toY - fromY * toX + 0.0, fromX * toX + fromY * toY + 0.0);
  }
}
