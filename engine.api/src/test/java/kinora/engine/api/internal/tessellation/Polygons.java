package kinora.engine.api.internal.tessellation;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.List;
import kinora.engine.api.scene.Stroke;
import kinora.engine.api.shape.Shape;

/** Collects what a tessellator emits for a view that reaches 100 pixels from the origin. */
final class Polygons implements PolygonSink {
  private final List<List<double[]>> contours = new ArrayList<>();
  private final Path2D path = new Path2D.Double(Path2D.WIND_NON_ZERO);

  static Tessellator tessellator() {
    Tessellator tessellator = new Tessellator();
    tessellator.setView(-100, -100, 100, 100);
    return tessellator;
  }

  static Polygons fill(Shape shape) {
    Polygons polygons = new Polygons();
    tessellator().fill(shape, polygons);
    return polygons;
  }

  static Polygons stroke(Shape shape, Stroke stroke) {
    Polygons polygons = new Polygons();
    tessellator().stroke(shape, stroke, polygons);
    return polygons;
  }

  @Override
  public void moveTo(double x, double y) {
    contours.add(new ArrayList<>());
    path.moveTo(x, y);
    lineTo(x, y);
  }

  @Override
  public void lineTo(double x, double y) {
    assertTrue(Double.isFinite(x) && Double.isFinite(y));
    contours.get(contours.size() - 1).add(new double[] {x, y});
    path.lineTo(x, y);
  }

  int contours() {
    return contours.size();
  }

  int vertices() {
    return contours.stream().mapToInt(List::size).sum();
  }

  boolean covers(double x, double y) {
    return path.contains(x, y);
  }

  /** Returns the area as a backend adds it up, so that an overlap counts twice. */
  double area() {
    double twice = 0;
    for (List<double[]> contour : contours) {
      double[] last = contour.get(contour.size() - 1);
      for (double[] point : contour) {
        twice += last[0] * point[1] - last[1] * point[0];
        last = point;
      }
    }
    return Math.abs(twice / 2);
  }
}
