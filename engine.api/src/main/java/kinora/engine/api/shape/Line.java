package kinora.engine.api.shape;

import java.util.Objects;
import java.util.Optional;
import kinora.engine.api.internal.geometry.Numbers;
import kinora.engine.api.internal.geometry.RigidMotion;
import org.jspecify.annotations.Nullable;

/** An infinite straight line with a direction, and so with a left and a right side. */
public final class Line implements CircleOrLine {
  private final double directionX;
  private final double directionY;

  /** How far the line lies to the left of its parallel through the origin. */
  private final double offset;

  private Line(double directionX, double directionY, double offset) {
    this.directionX = directionX + 0.0;
    this.directionY = directionY + 0.0;
    this.offset = Numbers.finite("A line's distance from the origin", offset);
  }

  /**
   * Returns the line that runs from one point through another.
   *
   * @throws IllegalArgumentException if the points are equal
   */
  public static Line through(Point from, Point to) {
    if (from.equals(to)) {
      throw new IllegalArgumentException("A line needs two different points, but both are " + from);
    }
    return along(from, to.x() - from.x(), to.y() - from.y());
  }

  /**
   * Returns the line through a point in the direction (dx, dy), which may have any length.
   *
   * @throws IllegalArgumentException if the direction is (0, 0)
   */
  public static Line along(Point point, double dx, double dy) {
    double length =
        Numbers.length(Numbers.finite("A line's dx", dx), Numbers.finite("A line's dy", dy));
    if (length == 0) {
      throw new IllegalArgumentException("A line's direction is (0, 0), but must have a length");
    }
    double x = dx / length;
    double y = dy / length;
    return new Line(x, y, x * point.y() - y * point.x());
  }

  /** Returns the x part of the unit direction. */
  public double directionX() {
    return directionX;
  }

  /** Returns the y part of the unit direction. */
  public double directionY() {
    return directionY;
  }

  /** Returns the point of this line that is nearest to the origin. Dashes are measured from it. */
  public Point anchor() {
    return Point.at(-directionY * offset, directionX * offset);
  }

  /** Returns the same line running the other way. */
  public Line reversed() {
    return new Line(-directionX, -directionY, -offset);
  }

  /** Returns the turn from this line's direction to another's, in (-pi, pi]. Left is positive. */
  public double signedAngle(Line other) {
    return Numbers.angle(directionX, directionY, other.directionX, other.directionY);
  }

  @Override
  public double signedDistance(Point point) {
    return directionX * point.y() - directionY * point.x() - offset;
  }

  /** Returns the foot of the perpendicular from a point. */
  @Override
  public Point project(Point point) {
    double distance = signedDistance(point);
    return point.translated(directionY * distance, -directionX * distance);
  }

  /** Returns where two lines cross, or nothing if they are parallel or the same. */
  public Optional<Point> meet(Line other) {
    double sine = directionX * other.directionY - directionY * other.directionX;
    if (Math.abs(sine) <= Numbers.ROUNDING) {
      return Optional.empty();
    }
    return Optional.of(
        Point.at(
            (offset * other.directionX - other.offset * directionX) / sine,
            (offset * other.directionY - other.offset * directionY) / sine));
  }

  /** Returns where this line crosses a circle's outline, in the order in which the line runs. */
  @Override
  public Dipole meet(Circle circle) {
    double radius = circle.radius();
    double distance = Math.abs(signedDistance(circle.center()));
    Point middle = project(circle.center());
    if (Math.abs(radius - distance) <= Numbers.ROUNDING * (radius + Numbers.magnitude(middle))) {
      return Dipole.of(middle, middle);
    }
    return Dipole.around(middle, directionX, directionY, (radius - distance) * (radius + distance));
  }

  @Override
  public CircleOrLine inverted(Circle mirror) {
    double power = mirror.inversionPower();
    double distance = signedDistance(mirror.center());
    if (Math.abs(distance)
        <= Numbers.ROUNDING * (mirror.radius() + Numbers.magnitude(mirror.center()))) {
      return reversed();
    }
    double radius = power / (2 * distance);
    return Circle.of(
        mirror.center().translated(directionY * radius, -directionX * radius), Math.abs(radius));
  }

  @Override
  public Rect boundingBox() {
    Point anchor = anchor();
    double far = Double.MAX_VALUE / 2;
    return Rect.of(
        directionX == 0 ? anchor.x() : -far,
        directionY == 0 ? anchor.y() : -far,
        directionX == 0 ? anchor.x() : far,
        directionY == 0 ? anchor.y() : far);
  }

  @Override
  public Line translated(double dx, double dy) {
    return moved(RigidMotion.translation(dx, dy));
  }

  @Override
  public Line rotated(double radians, Point pivot) {
    return moved(RigidMotion.rotation(radians, pivot));
  }

  @Override
  public Line reflected(Line mirror) {
    return moved(RigidMotion.reflection(mirror));
  }

  private Line moved(RigidMotion motion) {
    return along(
        motion.apply(anchor()),
        motion.directionX(directionX, directionY),
        motion.directionY(directionX, directionY));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Line line
        && directionX == line.directionX
        && directionY == line.directionY
        && offset == line.offset;
  }

  @Override
  public int hashCode() {
    return Objects.hash(directionX, directionY, offset);
  }

  @Override
  public String toString() {
    return "Line[anchor=" + anchor() + ", direction=(" + directionX + ", " + directionY + ")]";
  }
}
