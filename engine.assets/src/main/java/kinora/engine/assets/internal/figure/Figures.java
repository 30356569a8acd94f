package kinora.engine.assets.internal.figure;

import java.util.List;
import kinora.engine.api.internal.tessellation.OutlineWalker;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Ellipse;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.Path;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Polygon;
import kinora.engine.api.shape.Polyline;
import kinora.engine.api.shape.Rect;
import kinora.engine.api.shape.Segment;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;

/** Moves figures by a matrix, keeping a rectangle or a circle one wherever it still is. */
public final class Figures {
  public static final Rect UNIT = Rect.of(-0.5, -0.5, 0.5, 0.5);

  private Figures() {}

  /** Returns a turn about the origin and then a move. Quarter turns are exact. */
  public static Matrix3x2d turned(double x, double y, double radians) {
    double cos = snapped(StrictMath.cos(radians));
    double sin = snapped(StrictMath.sin(radians));
    return new Matrix3x2d(cos, sin, -sin, cos, x, y);
  }

  private static double snapped(double value) {
    return Math.abs(value) < 1e-12 ? 0 : value;
  }

  public static Figure mapped(Figure figure, Matrix3x2dc m) {
    boolean upright = (m.m01() == 0 && m.m10() == 0) || (m.m00() == 0 && m.m11() == 0);
    if (figure instanceof Rect rect && rect.cornerRadius() > 0) {
      double across = Math.abs(m.m00() + m.m01());
      if (upright && across == Math.abs(m.m10() + m.m11())) {
        return ((Rect) mapped(rect.rounded(0), m)).rounded(rect.cornerRadius() * across);
      }
      return path(rect, m);
    }
    if (figure instanceof Rect rect) {
      Point low = point(Point.at(rect.minX(), rect.minY()), m);
      Point right = point(Point.at(rect.maxX(), rect.minY()), m);
      Point high = point(Point.at(rect.maxX(), rect.maxY()), m);
      Point left = point(Point.at(rect.minX(), rect.maxY()), m);
      return upright ? Rect.between(low, high) : Polygon.of(List.of(low, right, high, left));
    }
    if (figure instanceof Polygon polygon) {
      return Polygon.of(mapped(polygon.points(), m));
    }
    if (figure instanceof Polyline line) {
      return Polyline.of(mapped(line.points(), m));
    }
    if (figure instanceof Segment line) {
      return Segment.of(point(line.start(), m), point(line.end(), m));
    }
    if (figure instanceof Circle circle) {
      Ellipse oval = ellipse(Ellipse.of(circle.center(), circle.radius(), circle.radius()), m);
      boolean round = Math.abs(oval.radiusX() - oval.radiusY()) <= 1e-9 * oval.radiusX();
      return round ? Circle.of(oval.center(), oval.radiusX()) : oval;
    }
    if (figure instanceof Path path) {
      return path(path, m).withFillRule(path.fillRule());
    }
    return figure instanceof Ellipse ellipse ? ellipse(ellipse, m) : point((Point) figure, m);
  }

  /** Returns the box around a box that is moved by a matrix. */
  public static Rect box(Rect box, Matrix3x2dc m) {
    return Rect.centered(
        point(box.center(), m),
        Math.abs(m.m00()) * box.width() + Math.abs(m.m10()) * box.height(),
        Math.abs(m.m01()) * box.width() + Math.abs(m.m11()) * box.height());
  }

  private static Path path(Figure figure, Matrix3x2dc m) {
    Path.Builder out = Path.builder();
    trace(figure, m, out);
    return out.build();
  }

  /** Adds a figure's contours, moved by a matrix, to a path. */
  public static void trace(Figure figure, Matrix3x2dc m, Path.Builder out) {
    OutlineWalker.walk(figure, new MappedPen(m, out));
  }

  private static List<Point> mapped(List<Point> points, Matrix3x2dc m) {
    return points.stream().map(point -> point(point, m)).toList();
  }

  /** Adding zero turns a negative zero into the one that callers compare with. */
  public static Point point(Point p, Matrix3x2dc m) {
    return Point.at(
        m.m00() * p.x() + m.m10() * p.y() + m.m20() + 0.0,
        m.m01() * p.x() + m.m11() * p.y() + m.m21() + 0.0);
  }

  /** The new radii are the singular values of the map from the unit circle. */
  private static Ellipse ellipse(Ellipse ellipse, Matrix3x2dc m) {
    Matrix3x2d a =
        new Matrix3x2d(m.m00(), m.m01(), m.m10(), m.m11(), m.m20(), m.m21())
            .mul(turned(0, 0, ellipse.rotation()))
            .scale(ellipse.radiusX(), ellipse.radiusY());
    Point center = point(ellipse.center(), m);
    if (a.m01 == 0 && a.m10 == 0) {
      return Ellipse.of(center, Math.abs(a.m00), Math.abs(a.m11));
    }
    double turning = StrictMath.hypot(a.m00 + a.m11, a.m01 - a.m10) / 2;
    double mirroring = StrictMath.hypot(a.m00 - a.m11, a.m01 + a.m10) / 2;
    double angle =
        StrictMath.atan2(a.m01 + a.m10, a.m00 - a.m11)
            + StrictMath.atan2(a.m01 - a.m10, a.m00 + a.m11);
    return Ellipse.of(center, turning + mirroring, Math.abs(turning - mirroring))
        .rotated(angle / 2, center);
  }

  public static Rect union(Rect a, Rect b) {
    return Rect.of(
        Math.min(a.minX(), b.minX()),
        Math.min(a.minY(), b.minY()),
        Math.max(a.maxX(), b.maxX()),
        Math.max(a.maxY(), b.maxY()));
  }

  /** Copies contours into a path, moving each point by a matrix. */
  private record MappedPen(Matrix3x2dc matrix, Path.Builder out) implements Path.Visitor {
    private Point at(double x, double y) {
      return point(Point.at(x, y), matrix);
    }

    @Override
    public void moveTo(double x, double y) {
      out.moveTo(at(x, y));
    }

    @Override
    public void lineTo(double x, double y) {
      out.lineTo(at(x, y));
    }

    @Override
    public void quadTo(double cx, double cy, double x, double y) {
      Point control = at(cx, cy);
      Point end = at(x, y);
      out.quadTo(control.x(), control.y(), end.x(), end.y());
    }

    @Override
    public void cubicTo(double c1x, double c1y, double c2x, double c2y, double x, double y) {
      Point first = at(c1x, c1y);
      Point second = at(c2x, c2y);
      Point end = at(x, y);
      out.cubicTo(first.x(), first.y(), second.x(), second.y(), end.x(), end.y());
    }

    @Override
    public void conicTo(double cx, double cy, double x, double y, double weight) {
      Point control = at(cx, cy);
      Point end = at(x, y);
      out.conicTo(control.x(), control.y(), end.x(), end.y(), weight);
    }

    @Override
    public void close() {
      out.close();
    }
  }
}
