package kinora.engine.api.shape;

import java.util.Objects;
import java.util.Optional;
import kinora.engine.api.internal.geometry.Numbers;

/**
 * A point that has a size, such as a dot or a particle. It draws and collides as a disc.
 *
 * @param center its position
 * @param radius its size, zero or more
 */
public record RoundPoint(Point center, double radius) implements Primitive {
  /** Refuses a radius that is negative or not finite. */
  public RoundPoint {
    Objects.requireNonNull(center, "center");
    radius = Numbers.size("A round point's radius", radius);
  }

  /** Returns the round point with this position and size. */
  public static RoundPoint of(Point center, double radius) {
    return new RoundPoint(center, radius);
  }

  /** Returns the circle with the same centre and radius. */
  public Circle toCircle() {
    return Circle.of(center, radius);
  }

  /**
   * Returns this round point inverted in a circle, or nothing if its rim passes through the
   * circle's centre.
   *
   * @throws IllegalArgumentException if the mirror's radius is zero
   */
  public Optional<RoundPoint> inverted(Circle mirror) {
    return toCircle().imageIn(mirror).map(image -> of(image.center(), image.radius()));
  }

  @Override
  public Rect boundingBox() {
    return Rect.centered(center, 2 * radius, 2 * radius);
  }

  @Override
  public RoundPoint translated(double dx, double dy) {
    return of(center.translated(dx, dy), radius);
  }

  @Override
  public RoundPoint rotated(double radians, Point pivot) {
    return of(center.rotated(radians, pivot), radius);
  }

  @Override
  public RoundPoint reflected(Line mirror) {
    return of(center.reflected(mirror), radius);
  }
}
