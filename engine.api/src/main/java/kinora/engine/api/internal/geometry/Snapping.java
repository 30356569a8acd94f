package kinora.engine.api.internal.geometry;

import kinora.engine.api.shape.Point;

/** Rounds to the multiples of a step, so that an error of arithmetic never decides which way. */
public final class Snapping {
  /** A value this near a multiple or a tie, in steps, is on it. */
  private static final double SLACK = 1.0 / 4096;

  private Snapping() {}

  /** A tie goes up. */
  public static double nearest(double value, double step) {
    return below(value + step / 2, step);
  }

  public static Point nearest(Point point, double step) {
    return Point.at(nearest(point.x(), step), nearest(point.y(), step));
  }

  public static double below(double value, double step) {
    return Math.floor(value / step + SLACK) * step;
  }

  public static double above(double value, double step) {
    return Math.ceil(value / step - SLACK) * step;
  }
}
