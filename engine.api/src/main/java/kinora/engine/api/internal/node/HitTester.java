package kinora.engine.api.internal.node;

import java.util.ArrayDeque;
import java.util.Optional;
import java.util.function.Predicate;
import kinora.engine.api.internal.drawlist.Affine;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Shape;
import org.jspecify.annotations.Nullable;

/** Finds the tag at a point, front to back, with a stack of its own so that depth is no limit. */
public final class HitTester {
  private HitTester() {}

  /** A node still to look at, the point in its space, and the innermost wanted tag above it. */
  private record Visit(BaseNode node, Point point, @Nullable Object tag) {}

  public static <T> Optional<T> first(
      BaseNode root, Point point, Class<T> type, Predicate<? super T> filter) {
    var pending = new ArrayDeque<Visit>();
    offer(pending, root, point, null);
    while (!pending.isEmpty()) {
      Visit visit = pending.pop();
      BaseNode node = visit.node;
      Point at = visit.point;
      if (node instanceof LeafNode leaf) {
        if (visit.tag != null && leaf.contains(at)) {
          return Optional.of(type.cast(visit.tag));
        }
      } else if (node instanceof GroupNode group) {
        for (BaseNode child : group.children) {
          offer(pending, child, at, visit.tag);
        }
      } else if (node instanceof TransformNode m) {
        var back = new Affine();
        back.invert(new Affine().set(m.a, m.b, m.c, m.d, m.tx, m.ty));
        double x = back.x(at.x(), at.y());
        double y = back.y(at.x(), at.y());
        if (Double.isFinite(x + y)) {
          offer(pending, m.child, Point.at(x, y), visit.tag);
        }
      } else if (node instanceof TagNode tagged && tagged.tag instanceof TagNode.StandIn other) {
        offer(pending, other.node(), at, visit.tag);
      } else if (node instanceof TagNode tagged) {
        boolean wanted = type.isInstance(tagged.tag) && filter.test(type.cast(tagged.tag));
        offer(pending, tagged.child, at, wanted ? tagged.tag : visit.tag);
      } else if (node instanceof WrapperNode wrapper
          && (!(node instanceof ClipNode clip) || inside(clip.shape, at))) {
        offer(pending, wrapper.child, at, visit.tag);
      }
    }
    return Optional.empty();
  }

  static boolean inside(Shape shape, Point point) {
    return shape instanceof Figure figure && figure.contains(point);
  }

  private static void offer(
      ArrayDeque<Visit> pending, BaseNode node, Point at, @Nullable Object tag) {
    if (at.x() >= node.minX && at.x() <= node.maxX && at.y() >= node.minY && at.y() <= node.maxY) {
      pending.push(new Visit(node, at, tag));
    }
  }
}
