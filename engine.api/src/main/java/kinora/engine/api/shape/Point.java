package kinora.engine.api.shape;

import java.util.Optional;
import kinora.engine.api.internal.geometry.Numbers;
import kinora.engine.api.internal.geometry.RigidMotion;

/**
 * A position in the plane.
 *
 * @param x the distance to the right of the origin
 * @param y the distance above the origin
 */
public record Point(double x, double y) implements Primitive {
  /** The point (0, 0). */
  public static final Point ORIGIN = new Point(0, 0);

  /** Refuses NaN and infinity. */
  public Point {
    x = Numbers.finite("A point's x", x);
    y = Numbers.finite("A point's y", y);
  }

  /** Returns the point (x, y). */
  public static Point at(double x, double y) {
    return new Point(x, y);
  }

  /** Returns the point at a distance from the origin, at an angle anticlockwise from the x axis. */
  public static Point polar(double distance, double radians) {
    Numbers.finite("The distance", distance);
    Numbers.finite("The angle", radians);
    return at(distance * StrictMath.cos(radians), distance * StrictMath.sin(radians));
  }

  /** Returns the distance to another point. */
  public double distance(Point other) {
    return Numbers.length(other.x - x, other.y - y);
  }

  /** Returns the point a fraction of the way to another: this one at 0, and the other at 1. */
  public Point toward(Point other, double fraction) {
    double rest = 1 - Numbers.finite("The fraction", fraction);
    return at(x * rest + other.x * fraction, y * rest + other.y * fraction);
  }

  /** Returns the direction to another point, anticlockwise from the x axis, in (-pi, pi]. */
  public double angleTo(Point other) {
    return Numbers.angle(1, 0, other.x - x, other.y - y);
  }

  /**
   * Returns how far someone standing here turns to look from one point to another: in (-pi, pi],
   * and positive for a turn to the left.
   */
  public double signedAngle(Point from, Point to) {
    return Numbers.angle(from.x - x, from.y - y, to.x - x, to.y - y);
  }

  /**
   * Returns the line that runs from this point through another.
   *
   * @throws IllegalArgumentException if the points are equal
   */
  public Line join(Point other) {
    return Line.through(this, other);
  }

  /**
   * Returns the circle through this point and two others, or their line if they are collinear.
   *
   * @throws IllegalArgumentException if all three are equal
   */
  public CircleOrLine join(Point second, Point third) {
    double bx = second.x - x;
    double by = second.y - y;
    double cx = third.x - x;
    double cy = third.y - y;
    double cross = bx * cy - by * cx;
    double reach = Math.max(distance(second), distance(third));
    if (Math.abs(cross) <= Numbers.ROUNDING * reach * (reach + Numbers.magnitude(this))) {
      return join(distance(second) > reach / 1024 ? second : third);
    }
    double b = (bx * bx + by * by) / (2 * cross);
    double c = (cx * cx + cy * cy) / (2 * cross);
    Point center = at(x + cy * b - by * c, y + bx * c - cx * b);
    return Circle.of(center, distance(center));
  }

  /**
   * Returns this point inverted in a circle, or nothing for the circle's centre, which goes to
   * infinity.
   *
   * @throws IllegalArgumentException if the mirror's radius is zero
   */
  public Optional<Point> inverted(Circle mirror) {
    double power = mirror.inversionPower();
    Point center = mirror.center();
    double dx = x - center.x;
    double dy = y - center.y;
    double scale = power / (dx * dx + dy * dy);
    return Double.isFinite(scale)
        ? Optional.of(center.translated(dx * scale, dy * scale))
        : Optional.empty();
  }

  @Override
  public Rect boundingBox() {
    return Rect.of(x, y, x, y);
  }

  @Override
  public Point translated(double dx, double dy) {
    return at(x + dx, y + dy);
  }

  @Override
  public Point rotated(double radians, Point pivot) {
    return RigidMotion.rotation(radians, pivot).apply(this);
  }

  @Override
  public Point reflected(Line mirror) {
    return RigidMotion.reflection(mirror).apply(this);
  }
}
