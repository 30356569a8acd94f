package kinora.engine.assets.internal.svg;

import java.util.ArrayList;
import java.util.List;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.Path;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Polygon;
import kinora.engine.api.shape.Polyline;
import kinora.engine.api.shape.Segment;
import kinora.engine.assets.internal.data.DataValue;
import org.jspecify.annotations.Nullable;

/** The vertices of an outline, where markers go, each with the direction of the outline there. */
final class PathVertices {
  /** A place, and the ways that the outline comes and goes. A way is null where it has none. */
  static final class Vertex {
    final Point place;
    private @Nullable Point in;
    private @Nullable Point out;

    private Vertex(Point place) {
      this.place = place;
    }

    /** Returns the angle halfway between the two ways. */
    double angle() {
      Point first = in == null ? out : in;
      Point second = out == null ? in : out;
      if (first == null || second == null) {
        return 0;
      }
      double from = StrictMath.atan2(first.y(), first.x());
      double turn = StrictMath.atan2(second.y(), second.x()) - from;
      return from + (Math.abs(turn) > Math.PI ? turn - Math.signum(turn) * 2 * Math.PI : turn) / 2;
    }
  }

  final List<Vertex> all = new ArrayList<>();

  /** Where the open contour starts. */
  private int start;

  private boolean closed;

  /** Returns those of a shape element, or none if it is of a kind that takes no markers. */
  static List<Vertex> of(Figure figure, String name, DataValue own) {
    var vertices = new PathVertices();
    if (name.equals("path")) {
      PathData.trace(own.get("d"), vertices);
    } else if (figure instanceof Segment segment) {
      vertices.through(List.of(segment.start(), segment.end()));
    } else if (figure instanceof Polyline line) {
      vertices.through(line.points());
    } else if (figure instanceof Polygon polygon) {
      vertices.through(polygon.points());
      vertices.close();
    }
    return vertices.all;
  }

  private void through(List<Point> points) {
    move(points.get(0));
    points.subList(1, points.size()).forEach(point -> piece(List.of(point)));
  }

  void move(Point place) {
    start = all.size();
    closed = false;
    all.add(new Vertex(place));
  }

  /** Adds a line or curve from the last vertex, given its control points and then its end. */
  void piece(List<Point> points) {
    Vertex from = all.get(all.size() - 1);
    var to = new Vertex(points.get(points.size() - 1));
    start = closed ? all.size() - 1 : start;
    closed = false;
    to.in = way(from.place, to.place);
    Point out = null;
    for (Point point : points) {
      out = out == null ? way(from.place, point) : out;
      Point in = way(point, to.place);
      to.in = in == null ? to.in : in;
    }
    // A piece of no length goes the way of the one before it.
    from.out = out == null ? from.in : out;
    to.in = to.in == null ? from.in : to.in;
    all.add(to);
  }

  /** Adds the piece that a path of one arc is, however many curves make that up. */
  void arc(Path arc, Point end) {
    List<Point> points = new ArrayList<>();
    arc.walk(new ControlPoints(points));
    if (!points.isEmpty()) {
      points.remove(points.size() - 1);
    }
    points.add(end);
    piece(points);
  }

  void close() {
    Vertex first = all.get(start);
    piece(List.of(first.place));
    Vertex last = all.get(all.size() - 1);
    first.in = last.in;
    last.out = first.out;
    closed = true;
  }

  private static @Nullable Point way(Point from, Point to) {
    double x = to.x() - from.x();
    double y = to.y() - from.y();
    // Relative commands come back to a point only to within rounding.
    boolean still = Math.abs(x) + Math.abs(y) <= 1e-12 * (Math.abs(to.x()) + Math.abs(to.y()));
    return still ? null : Point.at(x, y);
  }

  private record ControlPoints(List<Point> points) implements Path.Visitor {
    @Override
    public void moveTo(double x, double y) {}

    @Override
    public void lineTo(double x, double y) {
      points.add(Point.at(x, y));
    }

    @Override
    public void quadTo(double cx, double cy, double x, double y) {
      lineTo(cx, cy);
      lineTo(x, y);
    }

    @Override
    public void cubicTo(double c1x, double c1y, double c2x, double c2y, double x, double y) {
      lineTo(c1x, c1y);
      quadTo(c2x, c2y, x, y);
    }

    @Override
    public void conicTo(double cx, double cy, double x, double y, double weight) {
      quadTo(cx, cy, x, y);
    }

    @Override
    public void close() {}
  }
}
