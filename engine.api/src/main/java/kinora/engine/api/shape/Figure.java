package kinora.engine.api.shape;

import java.util.Optional;
import kinora.engine.api.internal.geometry.Proximity;
import kinora.engine.api.internal.geometry.Separation;

/**
 * One of the engine's shapes: a {@link Primitive} or a {@link Composite}.
 *
 * <p>A figure is a set of points, its boundary included. Circles, round points, rectangles,
 * ellipses, polygons and paths are solid. Points, dipoles, lines, segments and polylines are thin.
 *
 * <p>Tests allow for rounding, so a point that was computed to lie on a boundary is on it. The
 * curves of an {@link Ellipse} or a {@link Path} are located to a ten-thousandth of the figure's
 * size.
 */
public sealed interface Figure extends Shape permits Primitive, Composite {
  /**
   * Returns the smallest upright rectangle around this figure. An empty figure gives a rectangle of
   * no size, and a {@link Line} one that reaches half of {@link Double#MAX_VALUE}.
   */
  Rect boundingBox();

  /** Returns whether this figure has no points at all, so that it draws and touches nothing. */
  default boolean isEmpty() {
    return false;
  }

  /** Returns whether a point is inside this figure or on its boundary. */
  default boolean contains(Point point) {
    return intersects(point);
  }

  /** Returns whether two figures share a point: they touch, cross, or one holds the other. */
  default boolean intersects(Figure other) {
    return Proximity.intersects(this, other);
  }

  /** Returns the gap between two figures: zero if they intersect, and infinite if one is empty. */
  default double distance(Figure other) {
    return Proximity.distance(this, other);
  }

  /**
   * Returns the point of this figure's outline that is nearest to a point, inside or out.
   *
   * @throws IllegalStateException if this figure is empty
   */
  default Point project(Point point) {
    return Proximity.project(this, point);
  }

  /**
   * Returns the shortest move that takes this figure out of another, or nothing if they are apart.
   * Figures that only touch have a depth of zero.
   *
   * @throws IllegalArgumentException if either is not convex, or both are lines
   */
  default Optional<Penetration> penetration(Figure other) {
    return Separation.of(this, other);
  }

  /** Returns this figure moved by an offset. */
  Figure translated(double dx, double dy);

  /** Returns this figure turned anticlockwise about a pivot. */
  Figure rotated(double radians, Point pivot);

  /** Returns this figure's mirror image in a line. */
  Figure reflected(Line mirror);
}
