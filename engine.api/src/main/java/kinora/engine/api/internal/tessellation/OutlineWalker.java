package kinora.engine.api.internal.tessellation;

import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Dipole;
import kinora.engine.api.shape.Ellipse;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.Line;
import kinora.engine.api.shape.Path;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Polygon;
import kinora.engine.api.shape.Polyline;
import kinora.engine.api.shape.Rect;
import kinora.engine.api.shape.RoundPoint;
import kinora.engine.api.shape.Segment;

/** Walks any bounded figure as if it were a path, without allocating. */
public final class OutlineWalker {
  /** The weight of a conic that is a quarter of an ellipse. */
  static final double QUARTER = Math.sqrt(0.5);

  private OutlineWalker() {}

  /** Returns whether a figure has an inside for a fill to paint. */
  public static boolean isSolid(Figure figure) {
    return !(figure instanceof Segment
        || figure instanceof Polyline
        || figure instanceof Point
        || figure instanceof Dipole
        || figure instanceof Line);
  }

  /**
   * Walks a figure's outline. A point is a contour of no length, and a line has no outline. Circles
   * and ellipses start on their x axis and rectangles on their bottom edge, anticlockwise.
   */
  public static void walk(Figure figure, Path.Visitor out) {
    if (figure instanceof Polygon polygon) {
      polygon(polygon, out);
    } else if (figure instanceof Path path) {
      path.walk(out);
    } else if (figure instanceof Polyline polyline) {
      polyline(polyline, out);
    } else if (figure instanceof Segment segment) {
      out.moveTo(segment.start().x(), segment.start().y());
      out.lineTo(segment.end().x(), segment.end().y());
    } else if (figure instanceof Rect rect) {
      rect(rect.minX(), rect.minY(), rect.maxX(), rect.maxY(), rect.cornerRadius(), out);
    } else if (figure instanceof Circle circle) {
      ellipse(circle.center(), circle.radius(), 0, 0, circle.radius(), out);
    } else if (figure instanceof RoundPoint dot) {
      ellipse(dot.center(), dot.radius(), 0, 0, dot.radius(), out);
    } else if (figure instanceof Ellipse ellipse) {
      double x = ellipse.axisX();
      double y = ellipse.axisY();
      double u = ellipse.radiusX();
      double v = ellipse.radiusY();
      ellipse(ellipse.center(), u * x, u * y, -v * y, v * x, out);
    } else if (figure instanceof Point point) {
      point(point, out);
    } else if (figure instanceof Dipole dipole) {
      for (int i = 0; i < dipole.points().size(); i++) {
        point(dipole.points().get(i), out);
      }
    }
  }

  private static void point(Point point, Path.Visitor out) {
    out.moveTo(point.x(), point.y());
    out.lineTo(point.x(), point.y());
  }

  private static void polygon(Polygon polygon, Path.Visitor out) {
    if (!polygon.isEmpty()) {
      out.moveTo(polygon.x(0), polygon.y(0));
      for (int i = 1; i < polygon.size(); i++) {
        out.lineTo(polygon.x(i), polygon.y(i));
      }
      out.close();
    }
  }

  private static void polyline(Polyline polyline, Path.Visitor out) {
    if (!polyline.isEmpty()) {
      out.moveTo(polyline.x(0), polyline.y(0));
      for (int i = Math.min(1, polyline.size() - 1); i < polyline.size(); i++) {
        out.lineTo(polyline.x(i), polyline.y(i));
      }
    }
  }

  private static void rect(double x0, double y0, double x1, double y1, double r, Path.Visitor out) {
    out.moveTo(x0 + r, y0);
    if (r == 0) {
      out.lineTo(x1, y0);
      out.lineTo(x1, y1);
      out.lineTo(x0, y1);
    } else {
      out.lineTo(Math.max(x0 + r, x1 - r), y0);
      out.conicTo(x1, y0, x1, y0 + r, QUARTER);
      out.lineTo(x1, Math.max(y0 + r, y1 - r));
      out.conicTo(x1, y1, x1 - r, y1, QUARTER);
      out.lineTo(Math.min(x0 + r, x1 - r), y1);
      out.conicTo(x0, y1, x0, y1 - r, QUARTER);
      out.lineTo(x0, Math.min(y0 + r, y1 - r));
      out.conicTo(x0, y0, x0 + r, y0, QUARTER);
    }
    out.close();
  }

  private static void ellipse(
      Point center, double ux, double uy, double vx, double vy, Path.Visitor out) {
    double x = center.x();
    double y = center.y();
    out.moveTo(x + ux, y + uy);
    out.conicTo(x + ux + vx, y + uy + vy, x + vx, y + vy, QUARTER);
    out.conicTo(x - ux + vx, y - uy + vy, x - ux, y - uy, QUARTER);
    out.conicTo(x - ux - vx, y - uy - vy, x - vx, y - vy, QUARTER);
    out.conicTo(x + ux - vx, y + uy - vy, x + ux, y + uy, QUARTER);
    out.close();
  }
}
