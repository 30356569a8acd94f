package kinora.engine.core.internal.collision;

import java.util.List;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.core.collision.Aabb;
import kinora.engine.core.collision.Collider;

/**
 * Keeps rounding away from a game's rectangles. The world works with centres and half-sizes, from
 * which edges come back only nearly, and a body makes that trip in every step.
 */
public final class RectEdges {
  private RectEdges() {}

  /** Returns whether two rectangles overlap by more than touching. */
  public static boolean overlap(Rect a, Rect b) {
    return a.minX() < b.maxX() && b.minX() < a.maxX() && a.minY() < b.maxY() && b.minY() < a.maxY();
  }

  /** Returns whether a point is between a rectangle's edges, or on one. */
  public static boolean hold(Rect rect, Point p) {
    return p.x() >= rect.minX()
        && p.x() <= rect.maxX()
        && p.y() >= rect.minY()
        && p.y() <= rect.maxY();
  }

  /** Returns a rectangle at the place to which its box has moved, and not a hair inside a floor. */
  static Rect moved(Rect start, Aabb end, List<GridCollider> near) {
    Aabb from = Aabb.of(start);
    Rect rect = placed(start, from, end);
    for (Collider collider : near) {
      FaceHit face = FaceHit.nearestFace(end, collider.box());
      CollisionAxis axis = face.axis();
      double depth = edge(collider.rect(), axis, face.side()) + edge(rect, axis, -face.side());
      if (collider.kind() != Collider.Kind.SENSOR
          && axis.offset(end, from) != 0
          && depth > 0
          && depth <= Obstacles.slack(end, collider.box(), axis)) {
        double clear = depth + 4 * Math.ulp(Math.abs(axis.center(end)) + axis.half(end));
        end = axis.withCenter(end, axis.center(end) + face.side() * clear);
        rect = placed(start, from, end);
      }
    }
    return rect;
  }

  /** Returns how far out the edge on one side of a rectangle lies. */
  private static double edge(Rect rect, CollisionAxis axis, double side) {
    return side > 0 ? axis.of(rect.maxX(), rect.maxY()) : -axis.of(rect.minX(), rect.minY());
  }

  private static Rect placed(Rect start, Aabb from, Aabb to) {
    Span x = new Span(start.minX(), start.maxX()).moved(from.centerX(), to.centerX());
    Span y = new Span(start.minY(), start.maxY()).moved(from.centerY(), to.centerY());
    return Rect.of(x.min, y.min, x.max, y.max).rounded(start.cornerRadius());
  }

  private record Span(double min, double max) {
    /**
     * Only the edge further from 0 is rounded. The nearer has the finer steps, so it can lie at
     * exactly the old size from there, and the size does not wander.
     */
    Span moved(double oldCenter, double center) {
      if (center == oldCenter) {
        return this;
      }
      double size = max - min;
      double far = center + Math.copySign(size / 2, center);
      return center >= 0 ? new Span(far - size, far) : new Span(far, far + size);
    }
  }
}
