package kinora.engine.api.shape;

import java.util.Objects;
import kinora.engine.api.internal.geometry.Numbers;
import org.jspecify.annotations.Nullable;

/** An upright rectangle, with square or rounded corners. Its width or height may be zero. */
public final class Rect implements Composite {
  private final double minX;
  private final double minY;
  private final double maxX;
  private final double maxY;
  private final double cornerRadius;

  private Rect(double minX, double minY, double maxX, double maxY, double cornerRadius) {
    this.minX = Numbers.finite("A rectangle's minX", minX);
    this.minY = Numbers.finite("A rectangle's minY", minY);
    this.maxX = Numbers.finite("A rectangle's maxX", maxX);
    this.maxY = Numbers.finite("A rectangle's maxY", maxY);
    if (minX > maxX || minY > maxY) {
      throw new IllegalArgumentException(
          "A rectangle runs from (%s, %s) to (%s, %s), but the minimum must not exceed the maximum; Rect.between takes any two corners"
              .formatted(minX, minY, maxX, maxY));
    }
    this.cornerRadius =
        cornerRadius == 0 ? 0 : Math.min(cornerRadius, Math.min(maxX - minX, maxY - minY) / 2);
  }

  /**
   * Returns the rectangle with these edges.
   *
   * @throws IllegalArgumentException if a minimum exceeds its maximum
   */
  public static Rect of(double minX, double minY, double maxX, double maxY) {
    return new Rect(minX, minY, maxX, maxY, 0);
  }

  /** Returns the rectangle with this centre and size. Neither side may be negative. */
  public static Rect centered(Point center, double width, double height) {
    double x = Numbers.size("A rectangle's width", width) / 2;
    double y = Numbers.size("A rectangle's height", height) / 2;
    return of(center.x() - x, center.y() - y, center.x() + x, center.y() + y);
  }

  /** Returns the rectangle with two opposite corners, given in either order. */
  public static Rect between(Point corner, Point opposite) {
    return of(
        Math.min(corner.x(), opposite.x()),
        Math.min(corner.y(), opposite.y()),
        Math.max(corner.x(), opposite.x()),
        Math.max(corner.y(), opposite.y()));
  }

  /**
   * Returns this rectangle with another corner radius, which is limited to half its shorter side.
   */
  public Rect rounded(double radius) {
    return new Rect(minX, minY, maxX, maxY, Numbers.size("A corner radius", radius));
  }

  /** Returns the left edge. */
  public double minX() {
    return minX;
  }

  /** Returns the bottom edge. */
  public double minY() {
    return minY;
  }

  /** Returns the right edge. */
  public double maxX() {
    return maxX;
  }

  /** Returns the top edge. */
  public double maxY() {
    return maxY;
  }

  /** Returns the distance from the left edge to the right. */
  public double width() {
    return maxX - minX;
  }

  /** Returns the distance from the bottom edge to the top. */
  public double height() {
    return maxY - minY;
  }

  /** Returns the centre. */
  public Point center() {
    return Point.at(minX / 2 + maxX / 2, minY / 2 + maxY / 2);
  }

  /** Returns the radius of the corners, which is zero if they are square. */
  public double cornerRadius() {
    return cornerRadius;
  }

  @Override
  public Rect boundingBox() {
    return cornerRadius == 0 ? this : of(minX, minY, maxX, maxY);
  }

  @Override
  public Rect translated(double dx, double dy) {
    return new Rect(minX + dx, minY + dy, maxX + dx, maxY + dy, cornerRadius);
  }

  /**
   * Returns the turned outline: a {@link Polygon}, or a {@link Path} if the corners are rounded.
   */
  @Override
  public Composite rotated(double radians, Point pivot) {
    return outline().rotated(radians, pivot);
  }

  /**
   * Returns the mirrored outline: a {@link Polygon}, or a {@link Path} if the corners are rounded.
   */
  @Override
  public Composite reflected(Line mirror) {
    return outline().reflected(mirror);
  }

  private Composite outline() {
    double r = cornerRadius;
    if (r == 0) {
      return Polygon.of(
          Point.at(minX, minY), Point.at(maxX, minY), Point.at(maxX, maxY), Point.at(minX, maxY));
    }
    double weight = Math.sqrt(0.5);
    return Path.builder()
        .moveTo(minX + r, minY)
        .lineTo(maxX - r, minY)
        .conicTo(maxX, minY, maxX, minY + r, weight)
        .lineTo(maxX, maxY - r)
        .conicTo(maxX, maxY, maxX - r, maxY, weight)
        .lineTo(minX + r, maxY)
        .conicTo(minX, maxY, minX, maxY - r, weight)
        .lineTo(minX, minY + r)
        .conicTo(minX, minY, minX + r, minY, weight)
        .close()
        .build();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Rect rect
        && minX == rect.minX
        && minY == rect.minY
        && maxX == rect.maxX
        && maxY == rect.maxY
        && cornerRadius == rect.cornerRadius;
  }

  @Override
  public int hashCode() {
    return Objects.hash(minX, minY, maxX, maxY, cornerRadius);
  }

  @Override
  public String toString() {
    return "Rect[(%s, %s) to (%s, %s), cornerRadius=%s]"
        .formatted(minX, minY, maxX, maxY, cornerRadius);
  }
}
