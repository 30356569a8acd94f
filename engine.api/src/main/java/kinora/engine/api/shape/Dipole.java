package kinora.engine.api.shape;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import kinora.engine.api.internal.geometry.RigidMotion;
import org.jspecify.annotations.Nullable;

/**
 * A pair of points: where a circle meets a line or another circle. It is real if they cross,
 * tangent if they touch, and imaginary if they miss each other.
 */
public final class Dipole implements Primitive {
  // An imaginary dipole is centre +- i * half. It keeps centre +- half, which moves in the same
  // way.
  private final Point first;
  private final Point second;
  private final boolean imaginary;
  private final List<Point> points;

  private Dipole(Point first, Point second, boolean imaginary) {
    this.first = first;
    this.second = second;
    this.imaginary = imaginary;
    if (imaginary) {
      points = List.of();
    } else {
      points = first.equals(second) ? List.of(first) : List.of(first, second);
    }
  }

  /** Returns the dipole of two points, which is tangent if they are equal. */
  public static Dipole of(Point first, Point second) {
    return new Dipole(first, second, false);
  }

  /** Spreads along a unit direction. A negative square makes the dipole imaginary. */
  static Dipole around(Point center, double x, double y, double squaredRadius) {
    double radius = Math.sqrt(Math.abs(squaredRadius));
    return squaredRadius < 0
        ? imaginary(center, x * radius, y * radius)
        : of(
            center.translated(-x * radius, -y * radius), center.translated(x * radius, y * radius));
  }

  static Dipole imaginary(Point center, double halfX, double halfY) {
    return new Dipole(center.translated(-halfX, -halfY), center.translated(halfX, halfY), true);
  }

  /**
   * Returns two points if this dipole is real, one if it is tangent, and none if it is imaginary.
   */
  public List<Point> points() {
    return points;
  }

  /** Returns the midpoint, which even an imaginary dipole has. */
  public Point center() {
    return first.toward(second, 0.5);
  }

  /** Returns whether there are two different points. */
  public boolean isReal() {
    return points.size() == 2;
  }

  /** Returns whether the two points coincide. */
  public boolean isTangent() {
    return points.size() == 1;
  }

  /** Returns whether there are no points. */
  public boolean isImaginary() {
    return imaginary;
  }

  @Override
  public boolean isEmpty() {
    return imaginary;
  }

  /**
   * Returns this dipole inverted in a circle, or nothing if one of its points goes to infinity.
   *
   * @throws IllegalArgumentException if the mirror's radius is zero
   */
  public Optional<Dipole> inverted(Circle mirror) {
    if (!imaginary) {
      return first.inverted(mirror).flatMap(a -> second.inverted(mirror).map(b -> of(a, b)));
    }
    // The inverse of a point p is power * p / (p . p), here with complex coordinates.
    double x = center().x() - mirror.center().x();
    double y = center().y() - mirror.center().y();
    double halfX = (second.x() - first.x()) / 2;
    double halfY = (second.y() - first.y()) / 2;
    double re = x * x + y * y - halfX * halfX - halfY * halfY;
    double im = 2 * (x * halfX + y * halfY);
    double scale = mirror.inversionPower() / (re * re + im * im);
    if (!Double.isFinite(scale)) {
      return Optional.empty();
    }
    Point center =
        mirror.center().translated(scale * (x * re + halfX * im), scale * (y * re + halfY * im));
    return Optional.of(
        imaginary(center, scale * (halfX * re - x * im), scale * (halfY * re - y * im)));
  }

  @Override
  public Rect boundingBox() {
    return imaginary ? center().boundingBox() : Rect.between(first, second);
  }

  @Override
  public Dipole translated(double dx, double dy) {
    return moved(RigidMotion.translation(dx, dy));
  }

  @Override
  public Dipole rotated(double radians, Point pivot) {
    return moved(RigidMotion.rotation(radians, pivot));
  }

  @Override
  public Dipole reflected(Line mirror) {
    return moved(RigidMotion.reflection(mirror));
  }

  private Dipole moved(RigidMotion motion) {
    return new Dipole(motion.apply(first), motion.apply(second), imaginary);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Dipole dipole
        && first.equals(dipole.first)
        && second.equals(dipole.second)
        && imaginary == dipole.imaginary;
  }

  @Override
  public int hashCode() {
    return Objects.hash(first, second, imaginary);
  }

  @Override
  public String toString() {
    return imaginary ? "Dipole[imaginary, center=" + center() + "]" : "Dipole" + points;
  }
}
