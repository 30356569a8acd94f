package kinora.engine.app.internal.widget;

import java.util.ArrayList;
import java.util.List;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import org.jspecify.annotations.Nullable;

/**
 * How a widget is shown relative to its frame: scaled and turned about a pivot, then moved. It maps
 * between the widget's own space, in which its frame and its children's lie, and its parent's.
 */
public record Pose(Point pivot, double x, double y, double rotation, double scaleX, double scaleY) {
  Node apply(Node node) {
    return node.translated(-pivot.x(), -pivot.y())
        .scaled(scaleX, scaleY)
        .rotated(rotation)
        .translated(pivot.x() + x, pivot.y() + y);
  }

  Point toParent(Point own) {
    double dx = (own.x() - pivot.x()) * scaleX;
    double dy = (own.y() - pivot.y()) * scaleY;
    double sin = StrictMath.sin(rotation);
    double cos = StrictMath.cos(rotation);
    return Point.at(pivot.x() + x + dx * cos - dy * sin, pivot.y() + y + dx * sin + dy * cos);
  }

  /** Returns nothing if the widget has been scaled away. */
  public @Nullable Point fromParent(Point outer) {
    double dx = outer.x() - pivot.x() - x;
    double dy = outer.y() - pivot.y() - y;
    double sin = StrictMath.sin(rotation);
    double cos = StrictMath.cos(rotation);
    double ownX = pivot.x() + (dx * cos + dy * sin) / scaleX;
    double ownY = pivot.y() + (dy * cos - dx * sin) / scaleY;
    return Double.isFinite(ownX) && Double.isFinite(ownY) ? Point.at(ownX, ownY) : null;
  }

  /** Returns where a point ends up after poses, innermost first. */
  static Point outwards(Point own, List<Pose> poses) {
    Point point = own;
    for (Pose pose : poses) {
      point = pose.toParent(point);
    }
    return point;
  }

  /** Undoes {@link #outwards}, unless a pose has scaled everything away. */
  static @Nullable Point inwards(Point outer, List<Pose> poses) {
    Point point = outer;
    for (int i = poses.size() - 1; i >= 0 && point != null; i--) {
      point = poses.get(i).fromParent(point);
    }
    return point;
  }

  /** Returns the upright box around a rectangle that has been through poses, innermost first. */
  static Rect around(Rect rect, List<Pose> poses) {
    if (poses.isEmpty()) {
      return rect;
    }
    var corners = new ArrayList<Point>(4);
    corners.add(Point.at(rect.minX(), rect.minY()));
    corners.add(Point.at(rect.maxX(), rect.minY()));
    corners.add(Point.at(rect.maxX(), rect.maxY()));
    corners.add(Point.at(rect.minX(), rect.maxY()));
    corners.replaceAll(corner -> outwards(corner, poses));
    Rect box = Rect.between(corners.get(0), corners.get(2));
    Rect other = Rect.between(corners.get(1), corners.get(3));
    return Rect.of(
        Math.min(box.minX(), other.minX()),
        Math.min(box.minY(), other.minY()),
        Math.max(box.maxX(), other.maxX()),
        Math.max(box.maxY(), other.maxY()));
  }
}
