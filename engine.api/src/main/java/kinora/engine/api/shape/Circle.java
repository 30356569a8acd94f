package kinora.engine.api.shape;

import java.util.Objects;
import java.util.Optional;
import kinora.engine.api.internal.geometry.Numbers;

/**
 * A circle. It is solid to {@code contains}, {@code intersects} and {@code distance}, while {@code
 * meet}, {@code project} and {@code inverted} concern its outline.
 *
 * @param center its centre
 * @param radius its radius, zero or more
 */
public record Circle(Point center, double radius) implements CircleOrLine {
  /** Refuses a radius that is negative or not finite. */
  public Circle {
    Objects.requireNonNull(center, "center");
    radius = Numbers.size("A circle's radius", radius);
  }

  /** Returns the circle with this centre and radius. */
  public static Circle of(Point center, double radius) {
    return new Circle(center, radius);
  }

  /** Returns the point of the outline at an angle anticlockwise from the x axis. */
  public Point pointAt(double radians) {
    return Point.polar(radius, radians).translated(center.x(), center.y());
  }

  @Override
  public double signedDistance(Point point) {
    return center.distance(point) - radius;
  }

  /** Returns where a line crosses the outline, in the order in which the line runs. */
  public Dipole meet(Line line) {
    return line.meet(this);
  }

  @Override
  public Dipole meet(Circle other) {
    double apart = center.distance(other.center);
    double sum = radius + other.radius;
    double difference = radius - other.radius;
    double slack = Numbers.ROUNDING * (sum + apart + Numbers.magnitude(center));
    if (apart <= slack) {
      return Dipole.imaginary(center, 0, sum / 2);
    }
    double x = (other.center.x() - center.x()) / apart;
    double y = (other.center.y() - center.y()) / apart;
    double along = (apart + sum * difference / apart) / 2;
    Point middle = center.translated(along * x, along * y);
    double outer = sum - apart;
    double inner = apart - Math.abs(difference);
    if (Math.abs(outer) <= slack || Math.abs(inner) <= slack) {
      return Dipole.of(middle, middle);
    }
    // Heron's formula for the half chord, which stays accurate where the circles barely cross.
    double square =
        outer * (sum + apart) * (inner / apart) * (1 + Math.abs(difference) / apart) / 4;
    return Dipole.around(middle, -y, x, square);
  }

  @Override
  public CircleOrLine inverted(Circle mirror) {
    Optional<Circle> image = imageIn(mirror);
    if (image.isPresent()) {
      return image.get();
    }
    double x = center.x() - mirror.center.x();
    double y = center.y() - mirror.center.y();
    double scale = mirror.inversionPower() / (2 * (x * x + y * y));
    if (!Double.isFinite(scale)) {
      throw new IllegalArgumentException(
          this + " is just the mirror's center, which inverts to infinity; move either one");
    }
    return Line.along(mirror.center.translated(x * scale, y * scale), -y, x);
  }

  /** Returns the inverse, unless the outline passes through the mirror's centre. */
  Optional<Circle> imageIn(Circle mirror) {
    double power = mirror.inversionPower();
    double apart = center.distance(mirror.center);
    if (Math.abs(apart - radius) <= Numbers.ROUNDING * (radius + Numbers.magnitude(center))) {
      return Optional.empty();
    }
    double scale = power / ((apart - radius) * (apart + radius));
    double x = center.x() - mirror.center.x();
    double y = center.y() - mirror.center.y();
    return Optional.of(
        of(mirror.center.translated(x * scale, y * scale), radius * Math.abs(scale)));
  }

  double inversionPower() {
    if (radius == 0) {
      throw new IllegalArgumentException(
          "Cannot invert in " + this + "; give it a radius above zero");
    }
    return radius * radius;
  }

  @Override
  public Rect boundingBox() {
    return Rect.centered(center, 2 * radius, 2 * radius);
  }

  @Override
  public Circle translated(double dx, double dy) {
    return of(center.translated(dx, dy), radius);
  }

  @Override
  public Circle rotated(double radians, Point pivot) {
    return of(center.rotated(radians, pivot), radius);
  }

  @Override
  public Circle reflected(Line mirror) {
    return of(center.reflected(mirror), radius);
  }
}
