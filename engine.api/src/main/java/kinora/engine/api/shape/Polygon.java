package kinora.engine.api.shape;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import kinora.engine.api.internal.geometry.RigidMotion;
import kinora.engine.api.internal.geometry.Vertices;
import org.jspecify.annotations.Nullable;

/**
 * A closed ring of straight edges. It may run either way and cross itself; a point is inside if the
 * ring winds around it.
 */
public final class Polygon implements Composite {
  private static final int MAX_REGULAR_SIDES = 1_000_000;

  private final double[] xy;
  private final Rect box;

  private Polygon(double[] xy) {
    this.xy = xy;
    this.box = Vertices.box(xy);
  }

  /** Returns the polygon with these vertices, which are copied. With none it is empty. */
  public static Polygon of(List<Point> points) {
    return new Polygon(Vertices.pack(points));
  }

  /** Returns the polygon with these vertices. With none it is empty. */
  public static Polygon of(Point... points) {
    return of(Arrays.asList(points));
  }

  /**
   * Returns a regular polygon that runs anticlockwise from a vertex straight above its centre.
   *
   * @throws IllegalArgumentException unless there are 3 to 1,000,000 sides, or if the radius is
   *     negative
   */
  public static Polygon regular(Point center, double radius, int sides) {
    if (sides < 3 || sides > MAX_REGULAR_SIDES) {
      throw new IllegalArgumentException(
          "A regular polygon has " + sides + " sides, but needs from 3 to " + MAX_REGULAR_SIDES);
    }
    Circle circle = Circle.of(center, radius);
    Point[] points = new Point[sides];
    Arrays.setAll(points, i -> circle.pointAt(Math.PI / 2 + 2 * Math.PI * i / sides));
    return of(points);
  }

  /** Returns the vertices in order, as an unmodifiable list. */
  public List<Point> points() {
    return Vertices.unpack(xy);
  }

  /** Returns the number of vertices. */
  public int size() {
    return xy.length / 2;
  }

  /** Returns a vertex's x without allocating. */
  public double x(int index) {
    return xy[2 * Objects.checkIndex(index, size())];
  }

  /** Returns a vertex's y without allocating. */
  public double y(int index) {
    return xy[2 * Objects.checkIndex(index, size()) + 1];
  }

  @Override
  public boolean isEmpty() {
    return xy.length == 0;
  }

  @Override
  public Rect boundingBox() {
    return box;
  }

  @Override
  public Polygon translated(double dx, double dy) {
    return new Polygon(RigidMotion.translation(dx, dy).apply(xy));
  }

  @Override
  public Polygon rotated(double radians, Point pivot) {
    return new Polygon(RigidMotion.rotation(radians, pivot).apply(xy));
  }

  @Override
  public Polygon reflected(Line mirror) {
    return new Polygon(RigidMotion.reflection(mirror).apply(xy));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Polygon polygon && Arrays.equals(xy, polygon.xy);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(xy);
  }

  @Override
  public String toString() {
    return "Polygon" + points();
  }
}
