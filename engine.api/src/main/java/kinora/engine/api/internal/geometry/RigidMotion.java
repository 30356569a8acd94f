package kinora.engine.api.internal.geometry;

import kinora.engine.api.shape.Line;
import kinora.engine.api.shape.Point;

/** A rigid motion: the matrix (a c, b d) applied about a pivot, which then moves to a target. */
public record RigidMotion(double a, double b, double c, double d, Point pivot, Point target) {
  public static RigidMotion translation(double dx, double dy) {
    Point offset = Point.at(Numbers.finite("dx", dx), Numbers.finite("dy", dy));
    return new RigidMotion(1, 0, 0, 1, Point.ORIGIN, offset);
  }

  public static RigidMotion rotation(double radians, Point pivot) {
    double cos = StrictMath.cos(Numbers.finite("The angle", radians));
    double sin = StrictMath.sin(radians);
    return new RigidMotion(cos, sin, -sin, cos, pivot, pivot);
  }

  public static RigidMotion reflection(Line mirror) {
    double x = mirror.directionX();
    double y = mirror.directionY();
    Point anchor = mirror.anchor();
    return new RigidMotion(x * x - y * y, 2 * x * y, 2 * x * y, y * y - x * x, anchor, anchor);
  }

  public double directionX(double x, double y) {
    return a * x + c * y;
  }

  public double directionY(double x, double y) {
    return b * x + d * y;
  }

  public double x(double x, double y) {
    return directionX(x - pivot.x(), y - pivot.y()) + target.x();
  }

  public double y(double x, double y) {
    return directionY(x - pivot.x(), y - pivot.y()) + target.y();
  }

  public Point apply(Point point) {
    return Point.at(x(point.x(), point.y()), y(point.x(), point.y()));
  }

  /** Moves interleaved x and y coordinates. */
  public double[] apply(double[] xy) {
    double[] moved = new double[xy.length];
    for (int i = 0; i < xy.length; i += 2) {
      moved[i] = Numbers.finite("A moved x", x(xy[i], xy[i + 1]));
      moved[i + 1] = Numbers.finite("A moved y", y(xy[i], xy[i + 1]));
    }
    return moved;
  }
}
