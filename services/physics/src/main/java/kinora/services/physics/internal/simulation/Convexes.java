package kinora.services.physics.internal.simulation;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Ellipse;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Polygon;
import kinora.engine.api.shape.Polyline;
import kinora.engine.api.shape.Rect;
import kinora.engine.api.shape.Segment;
import kinora.engine.api.shape.Shape;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.geometry.Wound;

/** Cuts the engine's shapes into the convex pieces that dyn4j takes. */
public final class Convexes {
  private static final int SIDES_PER_QUARTER = 6;
  private static final double ROUNDING = 1e-9;

  /** In square metres. dyn4j refuses a polygon that is much smaller. */
  private static final double LEAST_AREA = 1e-14;

  private Convexes() {}

  /** Returns the pieces in model units, and refuses a shape that cannot be a body. */
  public static List<Convex> of(Shape shape) {
    try {
      return pieces(shape);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(shape + " cannot be a body: " + e.getMessage(), e);
    }
  }

  private static List<Convex> pieces(Shape shape) {
    if (shape instanceof Circle circle) {
      return List.of(disc(vector(circle.center()), circle.radius()));
    } else if (shape instanceof Rect rect) {
      return polygon(outline(rect));
    } else if (shape instanceof Ellipse ellipse) {
      return polygon(outline(ellipse));
    } else if (shape instanceof Polygon polygon) {
      return polygon(polygon.points());
    } else if (shape instanceof Segment segment) {
      return chain(List.of(segment.start(), segment.end()));
    } else if (shape instanceof Polyline line) {
      return chain(line.points());
    }
    throw new IllegalArgumentException(
        "use a circle, rectangle, ellipse, polygon, segment or polyline");
  }

  /** Returns pieces stretched and in metres, without those that are left with no size. */
  static List<Convex> stretched(List<Convex> pieces, ShapeStretch stretch, double scale) {
    ShapeStretch whole = ShapeStretch.scale(1 / scale, 1 / scale).after(stretch);
    List<Convex> result = new ArrayList<>();
    for (Convex piece : pieces) {
      double size = piece instanceof org.dyn4j.geometry.Segment ? 1 : piece.getArea();
      if (Math.abs(whole.area()) * size > LEAST_AREA) {
        result.add(mapped(piece, whole, new Vector2()));
      }
    }
    return result;
  }

  /** Returns a piece made smaller about its centre. */
  static Convex shrunk(Convex piece, double size) {
    return piece.getArea() * size * size > LEAST_AREA
        ? mapped(piece, ShapeStretch.scale(size, size), piece.getCenter().product(1 - size))
        : piece;
  }

  private static Convex mapped(Convex piece, ShapeStretch stretch, Vector2 shift) {
    Vector2 centre = piece.getCenter();
    if (!(piece instanceof Wound wound)) {
      if (stretch.keepsCircles()) {
        double radius = piece.getRadius() * Math.abs(stretch.xx());
        return disc(stretch.apply(centre.x, centre.y).add(shift), radius);
      }
      Ellipse round =
          Ellipse.of(Point.at(centre.x, centre.y), piece.getRadius(), piece.getRadius());
      return mapped(polygon(outline(round)).get(0), stretch, shift);
    }
    Vector2[] corners =
        Stream.of(wound.getVertices())
            .map(corner -> stretch.apply(corner.x, corner.y).add(shift))
            .toArray(Vector2[]::new);
    if (stretch.area() < 0) {
      Geometry.reverseWinding(corners);
    }
    return corners.length == 2
        ? new org.dyn4j.geometry.Segment(corners[0], corners[1])
        : new org.dyn4j.geometry.Polygon(corners);
  }

  private static Convex disc(Vector2 centre, double radius) {
    Convex disc = Geometry.createCircle(radius);
    disc.translate(centre);
    return disc;
  }

  private static Vector2 vector(Point point) {
    return new Vector2(point.x(), point.y());
  }

  private static List<Point> outline(Rect rect) {
    double radius = Math.min(rect.cornerRadius(), Math.min(rect.width(), rect.height()) / 2);
    List<Point> points = new ArrayList<>();
    for (int corner = 0; corner < 4; corner++) {
      double x = corner == 0 || corner == 3 ? rect.maxX() - radius : rect.minX() + radius;
      double y = corner < 2 ? rect.maxY() - radius : rect.minY() + radius;
      for (int i = 0; i <= SIDES_PER_QUARTER; i++) {
        double angle = (corner + (double) i / SIDES_PER_QUARTER) * Math.PI / 2;
        points.add(Point.polar(radius, angle).translated(x, y));
      }
    }
    return points;
  }

  private static List<Point> outline(Ellipse ellipse) {
    return IntStream.range(0, 4 * SIDES_PER_QUARTER)
        .mapToObj(i -> Point.polar(1, i * Math.PI / 2 / SIDES_PER_QUARTER))
        .map(unit -> Point.at(unit.x() * ellipse.radiusX(), unit.y() * ellipse.radiusY()))
        .map(point -> point.rotated(ellipse.rotation(), Point.ORIGIN))
        .map(point -> point.translated(ellipse.center().x(), ellipse.center().y()))
        .toList();
  }

  private static List<Point> withoutRepeats(List<Point> points) {
    List<Point> kept = new ArrayList<>();
    for (Point point : points) {
      if (kept.isEmpty() || kept.get(kept.size() - 1).distance(point) > ROUNDING) {
        kept.add(point);
      }
    }
    return kept;
  }

  /** dyn4j's own chains stop a body from one side only, so these are plain segments. */
  private static List<Convex> chain(List<Point> points) {
    List<Vector2> corners = withoutRepeats(points).stream().map(Convexes::vector).toList();
    if (corners.size() < 2) {
      throw new IllegalArgumentException("it has no length");
    }
    return IntStream.range(1, corners.size())
        .<Convex>mapToObj(i -> new org.dyn4j.geometry.Segment(corners.get(i - 1), corners.get(i)))
        .toList();
  }

  private static List<Convex> polygon(List<Point> outline) {
    List<Point> points = withoutRepeats(outline);
    if (points.size() > 1 && points.get(0).distance(points.get(points.size() - 1)) <= ROUNDING) {
      points.remove(points.size() - 1);
    }
    return Decomposition.of(points).stream()
        .map(piece -> piece.stream().map(Convexes::vector).toArray(Vector2[]::new))
        .<Convex>map(org.dyn4j.geometry.Polygon::new)
        .toList();
  }
}
