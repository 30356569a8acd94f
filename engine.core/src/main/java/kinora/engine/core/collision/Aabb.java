package kinora.engine.core.collision;

import java.util.Optional;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.shape.Rect;
import kinora.engine.core.hash.CanonicalWrite;
import kinora.engine.core.hash.StateHasher;
import kinora.engine.core.internal.collision.CollisionAxis;
import kinora.engine.core.internal.collision.FaceHit;

/**
 * An upright box. Boxes that only touch do not overlap.
 *
 * @param centerX the centre's x
 * @param centerY the centre's y
 * @param halfWidth half the extent along x, 0 or more
 * @param halfHeight half the extent along y, 0 or more
 */
public record Aabb(double centerX, double centerY, double halfWidth, double halfHeight)
    implements CanonicalWrite {
  /** Refuses NaN, infinity and a negative size, and stores -0 as 0. */
  public Aabb {
    centerX = Require.finite("centerX", centerX) + 0.0;
    centerY = Require.finite("centerY", centerY) + 0.0;
    halfWidth = Require.nonNegative("halfWidth", halfWidth) + 0.0;
    halfHeight = Require.nonNegative("halfHeight", halfHeight) + 0.0;
  }

  /** Returns the box with this centre and these half-extents. */
  public static Aabb fromCenter(
      double centerX, double centerY, double halfWidth, double halfHeight) {
    return new Aabb(centerX, centerY, halfWidth, halfHeight);
  }

  /** Returns the box between two corners, which it reproduces only to within rounding. */
  public static Aabb fromMinMax(double minX, double minY, double maxX, double maxY) {
    double halfWidth = Require.nonNegative("maxX - minX", maxX - minX) / 2;
    double halfHeight = Require.nonNegative("maxY - minY", maxY - minY) / 2;
    return new Aabb(minX + halfWidth, minY + halfHeight, halfWidth, halfHeight);
  }

  /** Returns the box with a rectangle's edges, to within rounding. Its corners are square. */
  public static Aabb of(Rect rect) {
    return fromMinMax(rect.minX(), rect.minY(), rect.maxX(), rect.maxY());
  }

  /** Returns the rectangle with this box's edges. */
  public Rect rect() {
    return Rect.of(minX(), minY(), maxX(), maxY());
  }

  /** Returns the least x. */
  public double minX() {
    return centerX - halfWidth;
  }

  /** Returns the least y. */
  public double minY() {
    return centerY - halfHeight;
  }

  /** Returns the greatest x. */
  public double maxX() {
    return centerX + halfWidth;
  }

  /** Returns the greatest y. */
  public double maxY() {
    return centerY + halfHeight;
  }

  /** Returns a box of this size with another centre. */
  public Aabb at(double x, double y) {
    return new Aabb(x, y, halfWidth, halfHeight);
  }

  /** Returns this box shifted. */
  public Aabb translated(double dx, double dy) {
    return at(centerX + dx, centerY + dy);
  }

  /** Returns whether a point is inside this box or on its edge. */
  public boolean contains(double x, double y) {
    return Math.abs(x - centerX) <= halfWidth && Math.abs(y - centerY) <= halfHeight;
  }

  /** Returns whether the boxes overlap by more than touching. */
  public boolean overlaps(Aabb other) {
    return CollisionAxis.X.depth(this, other) > 0 && CollisionAxis.Y.depth(this, other) > 0;
  }

  /**
   * Returns where this box, moving by (dx, dy), first meets a still one. A meeting at the very
   * start or end counts, and one corner to corner takes the normal along y. There is no hit if the
   * boxes already overlap, or if one only slides along the other's face.
   */
  public Optional<SweepHit> sweep(double dx, double dy, Aabb obstacle) {
    Require.finite("dx", dx);
    Require.finite("dy", dy);
    return Optional.ofNullable(FaceHit.entering(this, dx, dy, obstacle))
        .map(hit -> new SweepHit(hit.time(), hit.normalX(), hit.normalY()));
  }

  /** Writes the four components as doubles, in the order of their declaration. */
  @Override
  public void writeTo(StateHasher hasher) {
    hasher.f64(centerX).f64(centerY).f64(halfWidth).f64(halfHeight);
  }
}
