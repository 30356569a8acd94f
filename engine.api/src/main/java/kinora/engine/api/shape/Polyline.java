package kinora.engine.api.shape;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import kinora.engine.api.internal.geometry.RigidMotion;
import kinora.engine.api.internal.geometry.Vertices;
import org.jspecify.annotations.Nullable;

/** An open chain of straight pieces. It has no inside: stroke it to see it. */
public final class Polyline implements Composite {
  private final double[] xy;
  private final Rect box;

  private Polyline(double[] xy) {
    this.xy = xy;
    this.box = Vertices.box(xy);
  }

  /** Returns the polyline with these vertices, which are copied. With none it is empty. */
  public static Polyline of(List<Point> points) {
    return new Polyline(Vertices.pack(points));
  }

  /** Returns the polyline with these vertices. With none it is empty. */
  public static Polyline of(Point... points) {
    return of(Arrays.asList(points));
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
  public Polyline translated(double dx, double dy) {
    return new Polyline(RigidMotion.translation(dx, dy).apply(xy));
  }

  @Override
  public Polyline rotated(double radians, Point pivot) {
    return new Polyline(RigidMotion.rotation(radians, pivot).apply(xy));
  }

  @Override
  public Polyline reflected(Line mirror) {
    return new Polyline(RigidMotion.reflection(mirror).apply(xy));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Polyline polyline && Arrays.equals(xy, polyline.xy);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(xy);
  }

  @Override
  public String toString() {
    return "Polyline" + points();
  }
}
