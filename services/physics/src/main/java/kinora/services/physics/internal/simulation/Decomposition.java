package kinora.services.physics.internal.simulation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.api.shape.Segment;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.geometry.Wound;
import org.dyn4j.geometry.decompose.EarClipping;

/** Cuts a polygon into convex ones. */
final class Decomposition {
  /**
   * In radians. A corner that turns by less is left out: rounding could make it turn either way.
   */
  private static final double STRAIGHT = 1e-9;

  private Decomposition() {}

  /** Returns each piece's corners, anticlockwise. */
  static List<List<Point>> of(List<Point> outline) {
    List<Point> points = withoutStraightCorners(outline);
    int count = points.size();
    if (count < 3) {
      throw new IllegalArgumentException("it has no area");
    }
    refuseCrossings(points);
    Vector2[] corners = points.stream().map(p -> new Vector2(p.x(), p.y())).toArray(Vector2[]::new);
    if (Geometry.getWinding(corners) < 0) {
      Geometry.reverseWinding(corners);
    }
    if (IntStream.range(0, count).allMatch(i -> turn(points, i) * turn(points, 0) > 0)) {
      return List.of(points(corners));
    }
    return new EarClipping()
        .decompose(corners).stream()
            .map(piece -> withoutStraightCorners(points(((Wound) piece).getVertices())))
            .filter(piece -> piece.size() >= 3)
            .toList();
  }

  private static List<Point> points(Vector2[] corners) {
    return Stream.of(corners).map(corner -> Point.at(corner.x, corner.y)).toList();
  }

  private static List<Point> withoutStraightCorners(List<Point> outline) {
    List<Point> points = new ArrayList<>(outline);
    for (int i = points.size() - 1; i >= 0 && points.size() >= 3; i--) {
      if (Math.abs(turn(points, i)) < STRAIGHT) {
        points.remove(i);
      }
    }
    return points;
  }

  /** Goes from left to right, and tests each edge against those that lie above or below it. */
  private static void refuseCrossings(List<Point> points) {
    int count = points.size();
    List<Segment> edges =
        IntStream.range(0, count)
            .mapToObj(i -> Segment.of(points.get(i), points.get((i + 1) % count)))
            .toList();
    List<Rect> boxes = edges.stream().map(Segment::boundingBox).toList();
    List<Integer> order = new ArrayList<>(IntStream.range(0, count).boxed().toList());
    order.sort(Comparator.comparingDouble(i -> boxes.get(i).minX()));
    List<Integer> open = new ArrayList<>();
    for (int next : order) {
      open.removeIf(i -> boxes.get(i).maxX() < boxes.get(next).minX());
      for (int other : open) {
        int apart = Math.abs(next - other);
        if (apart > 1 && apart < count - 1 && edges.get(next).intersects(edges.get(other))) {
          throw new IllegalArgumentException(
              "its edges " + Math.min(next, other) + " and " + Math.max(next, other) + " cross");
        }
      }
      open.add(next);
    }
  }

  /** Returns the sine of the angle by which the outline turns at a corner. */
  private static double turn(List<Point> points, int index) {
    Point before = points.get((index + points.size() - 1) % points.size());
    Point at = points.get(index);
    Point after = points.get((index + 1) % points.size());
    Vector2 in = new Vector2(at.x() - before.x(), at.y() - before.y()).getNormalized();
    return in.cross(new Vector2(after.x() - at.x(), after.y() - at.y()).getNormalized());
  }
}
