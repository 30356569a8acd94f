package kinora.engine.api.internal.tessellation;

import java.util.List;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Composite;
import kinora.engine.api.shape.Dipole;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.api.shape.RoundPoint;
import kinora.engine.api.shape.Segment;
import kinora.engine.api.shape.Shape;

/** Boxes for culling, found in constant time and without allocating. */
public final class CullingBoxes {
  private static final double FAR = Double.POSITIVE_INFINITY;

  private CullingBoxes() {}

  /**
   * Writes minX, minY, maxX and maxY of a box that holds a shape. It is infinite for a line or a
   * foreign shape, and inside out for an empty one.
   */
  public static void of(Shape shape, double[] box) {
    if (shape instanceof Circle circle) {
      around(circle.center(), circle.center(), circle.radius(), box);
    } else if (shape instanceof Rect rect) {
      copy(rect, box);
    } else if (shape instanceof Segment segment) {
      around(segment.start(), segment.end(), 0, box);
    } else if (shape instanceof RoundPoint dot) {
      around(dot.center(), dot.center(), dot.radius(), box);
    } else if (shape instanceof Point point) {
      around(point, point, 0, box);
    } else if (shape instanceof Figure figure && figure.isEmpty()) {
      set(FAR, FAR, -FAR, -FAR, box);
    } else if (shape instanceof Dipole dipole) {
      List<Point> points = dipole.points();
      around(points.get(0), points.get(points.size() - 1), 0, box);
    } else if (shape instanceof Composite composite) {
      copy(composite.boundingBox(), box);
    } else {
      set(-FAR, -FAR, FAR, FAR, box);
    }
  }

  private static void around(Point a, Point b, double radius, double[] box) {
    box[0] = Math.min(a.x(), b.x()) - radius;
    box[1] = Math.min(a.y(), b.y()) - radius;
    box[2] = Math.max(a.x(), b.x()) + radius;
    box[3] = Math.max(a.y(), b.y()) + radius;
  }

  private static void copy(Rect rect, double[] box) {
    set(rect.minX(), rect.minY(), rect.maxX(), rect.maxY(), box);
  }

  private static void set(double minX, double minY, double maxX, double maxY, double[] box) {
    box[0] = minX;
    box[1] = minY;
    box[2] = maxX;
    box[3] = maxY;
  }
}
