package kinora.engine.debug.internal;

import java.util.ArrayDeque;
import java.util.function.BiConsumer;
import kinora.engine.api.internal.drawlist.Affine;
import kinora.engine.api.internal.hosting.OutlineMark;
import kinora.engine.api.internal.node.BaseNode;
import kinora.engine.api.internal.node.ClipNode;
import kinora.engine.api.internal.node.GroupNode;
import kinora.engine.api.internal.node.LeafNode;
import kinora.engine.api.internal.node.SnapNode;
import kinora.engine.api.internal.node.TagNode;
import kinora.engine.api.internal.node.TransformNode;
import kinora.engine.api.internal.node.WrapperNode;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import org.jspecify.annotations.Nullable;

/** A place in a tree: the transforms, clips and snaps that lie around it, and nothing else. */
final class MarkPlace {
  /** From the place's own space to model units. */
  final Affine toModel = new Affine();

  private final @Nullable MarkPlace outer;
  private final @Nullable WrapperNode wrapper;

  private record Visit(BaseNode node, MarkPlace place) {}

  private MarkPlace(@Nullable MarkPlace outer, @Nullable WrapperNode wrapper) {
    this.outer = outer;
    this.wrapper = wrapper;
    if (outer != null && wrapper instanceof TransformNode t) {
      toModel.product(outer.toModel, t.a, t.b, t.c, t.d, t.tx, t.ty);
    } else if (outer != null) {
      toModel.set(outer.toModel);
    }
  }

  /** Reports a tree's marks from back to front, with a stack of its own, so depth is no limit. */
  static void search(Node root, BiConsumer<OutlineMark, MarkPlace> found) {
    var pending = new ArrayDeque<Visit>();
    pending.push(new Visit((BaseNode) root, new MarkPlace(null, null)));
    while (!pending.isEmpty()) {
      Visit visit = pending.pop();
      if (visit.node instanceof GroupNode group) {
        for (int i = group.children.length - 1; i >= 0; i--) {
          if (!(group.children[i] instanceof LeafNode)) {
            pending.push(new Visit(group.children[i], visit.place));
          }
        }
      } else if (visit.node instanceof WrapperNode wrapper) {
        if (wrapper instanceof TagNode tagged && tagged.tag instanceof OutlineMark mark) {
          found.accept(mark, visit.place);
        }
        if (!(wrapper.child instanceof LeafNode)) {
          pending.push(new Visit(wrapper.child, visit.place.inside(wrapper)));
        }
      }
    }
  }

  MarkPlace inside(WrapperNode node) {
    boolean places =
        node instanceof TransformNode || node instanceof ClipNode || node instanceof SnapNode;
    return places ? new MarkPlace(this, node) : this;
  }

  /** Returns a node of this place's space in model units, as it would appear from here. */
  Node place(Node content) {
    Node node = content;
    for (MarkPlace at = this; at != null; at = at.outer) {
      if (at.wrapper instanceof TransformNode t) {
        node = TransformNode.of(node, t.a, t.b, t.c, t.d, t.tx, t.ty);
      } else if (at.wrapper instanceof ClipNode clip) {
        node =
            clip.isViewport ? ClipNode.viewport(node, (Rect) clip.shape) : node.clipped(clip.shape);
      } else if (at.wrapper instanceof SnapNode) {
        node = new SnapNode(node);
      }
    }
    return node;
  }

  /** Returns a point in model units as one of this place's space, or null if there is none. */
  @Nullable Point fromModel(Point point) {
    var back = new Affine();
    return back.invert(toModel) ? map(back, point) : null;
  }

  /** Returns whether a point in model units is inside every clip. */
  boolean shows(Point point) {
    for (MarkPlace at = this; at != null; at = at.outer) {
      if (at.wrapper instanceof ClipNode clip) {
        Point inside = at.fromModel(point);
        if (inside == null || !(clip.shape instanceof Figure area && area.contains(inside))) {
          return false;
        }
      }
    }
    return true;
  }

  /** Returns a box, in this place's space, round what shows of a screen, or null if none does. */
  @Nullable Rect visible(Rect screen) {
    Rect view = screen;
    for (MarkPlace at = this; at != null && view != null; at = at.outer) {
      if (at.wrapper instanceof ClipNode clip && clip.shape instanceof Figure area) {
        Rect box = area.isEmpty() ? null : map(at.toModel, area.boundingBox());
        view = box == null ? null : overlap(view, box);
      }
    }
    var back = new Affine();
    return view != null && back.invert(toModel) ? map(back, view) : null;
  }

  static @Nullable Point map(Affine m, Point point) {
    double x = m.x(point.x(), point.y());
    double y = m.y(point.x(), point.y());
    return Double.isFinite(x + y) ? Point.at(x, y) : null;
  }

  private static @Nullable Rect map(Affine m, Rect box) {
    Point center = map(m, box.center());
    double width = m.boxWidth(box.width(), box.height());
    double height = m.boxHeight(box.width(), box.height());
    return center != null && Double.isFinite(width + height)
        ? Rect.centered(center, width, height)
        : null;
  }

  private static @Nullable Rect overlap(Rect a, Rect b) {
    double left = Math.max(a.minX(), b.minX());
    double bottom = Math.max(a.minY(), b.minY());
    double right = Math.min(a.maxX(), b.maxX());
    double top = Math.min(a.maxY(), b.maxY());
    return left < right && bottom < top ? Rect.of(left, bottom, right, top) : null;
  }
}
