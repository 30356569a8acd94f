package kinora.engine.assets.internal.svg;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Ellipse;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.FillRule;
import kinora.engine.api.shape.Path;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Polygon;
import kinora.engine.api.shape.Polyline;
import kinora.engine.api.shape.Rect;
import kinora.engine.api.shape.Segment;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.figure.Figures;
import org.joml.Matrix3x2d;
import org.jspecify.annotations.Nullable;

/** Reads the figure of a shape element, in the element's own space. */
final class ShapeElements {
  static final Set<String> ELEMENTS =
      Set.of("rect", "circle", "ellipse", "line", "polyline", "polygon", "path");

  private ShapeElements() {}

  /** Returns the figure, or null for one that SVG does not draw, such as a circle of no radius. */
  static @Nullable Figure read(String name, DataValue own, InheritedStyle style) {
    Figure figure =
        switch (name) {
          case "rect" -> rect(own, style);
          case "circle" -> {
            double radius = AttributeScanner.size(own.get("r"), style.diagonal(), 0);
            yield radius == 0 ? null : Circle.of(point(own, "cx", "cy", style), radius);
          }
          case "ellipse" -> {
            Point radii = radii(own, style);
            yield radii.x() * radii.y() == 0
                ? null
                : Ellipse.of(point(own, "cx", "cy", style), radii.x(), radii.y());
          }
          case "line" -> Segment.of(point(own, "x1", "y1", style), point(own, "x2", "y2", style));
          case "polyline" -> Polyline.of(points(own.get("points")));
          case "polygon" -> Polygon.of(points(own.get("points")));
          default -> PathData.read(own.get("d")).withFillRule(style.fillRule());
        };
    return figure == null || figure.isEmpty() ? null : figure;
  }

  /** Returns what a figure encloses under a rule, which for a polyline is as if it were closed. */
  static Figure inside(Figure figure, FillRule rule) {
    if (figure instanceof Path path) {
      return path.withFillRule(rule);
    }
    if (figure instanceof Polygon || figure instanceof Polyline || figure instanceof Segment) {
      Path.Builder path = Path.builder().fillRule(rule);
      Figures.trace(figure, new Matrix3x2d(), path);
      return path.close().build();
    }
    return figure;
  }

  static Point point(DataValue own, String x, String y, InheritedStyle style) {
    return point(own, x, y, style, Point.ORIGIN);
  }

  static Point point(DataValue own, String x, String y, InheritedStyle style, Point fallback) {
    return Point.at(
        AttributeScanner.length(own.get(x), style.viewport().width(), fallback.x()),
        AttributeScanner.length(own.get(y), style.viewport().height(), fallback.y()));
  }

  /** Returns the box that {@code x}, {@code y}, {@code width} and {@code height} give. */
  static Rect box(DataValue own, InheritedStyle style, double width, double height) {
    Point corner = point(own, "x", "y", style);
    return Rect.between(
        corner,
        corner.translated(
            AttributeScanner.size(own.get("width"), style.viewport().width(), width),
            AttributeScanner.size(own.get("height"), style.viewport().height(), height)));
  }

  /** A radius that is left out is the same as the other. */
  private static Point radii(DataValue own, InheritedStyle style) {
    double x = AttributeScanner.size(own.get("rx"), style.viewport().width(), 0);
    double y = AttributeScanner.size(own.get("ry"), style.viewport().height(), x);
    return Point.at(AttributeScanner.size(own.get("rx"), style.viewport().width(), y), y);
  }

  private static @Nullable Figure rect(DataValue own, InheritedStyle style) {
    Rect box = box(own, style, 0, 0);
    if (box.width() == 0 || box.height() == 0) {
      return null;
    }
    Point radii = radii(own, style);
    double x = Math.min(radii.x(), box.width() / 2);
    double y = Math.min(radii.y(), box.height() / 2);
    if (x == y || x * y == 0) {
      return box.rounded(Math.min(x, y));
    }
    return Path.builder()
        .moveTo(box.minX() + x, box.minY())
        .lineTo(box.maxX() - x, box.minY())
        .arcTo(x, y, 0, false, true, box.maxX(), box.minY() + y)
        .lineTo(box.maxX(), box.maxY() - y)
        .arcTo(x, y, 0, false, true, box.maxX() - x, box.maxY())
        .lineTo(box.minX() + x, box.maxY())
        .arcTo(x, y, 0, false, true, box.minX(), box.maxY() - y)
        .lineTo(box.minX(), box.minY() + y)
        .arcTo(x, y, 0, false, true, box.minX() + x, box.minY())
        .close()
        .build();
  }

  private static List<Point> points(DataValue list) {
    double[] numbers = list.isPresent() ? AttributeScanner.list(list, 0) : new double[0];
    if (numbers.length % 2 != 0) {
      throw list.expected("pairs of numbers");
    }
    return IntStream.range(0, numbers.length / 2)
        .mapToObj(i -> Point.at(numbers[2 * i], numbers[2 * i + 1]))
        .toList();
  }
}
