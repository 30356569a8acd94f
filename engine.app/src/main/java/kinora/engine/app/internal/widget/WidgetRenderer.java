package kinora.engine.app.internal.widget;

import java.util.ArrayList;
import java.util.List;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Rect;
import org.jspecify.annotations.Nullable;

/** Puts a widget's picture together with its children's, its focus ring and its pose. */
final class WidgetRenderer {
  private static final double DISABLED_OPACITY = 0.4;
  private static final double LEFT_BEHIND_OPACITY = 0.35;

  /** How far beyond its frame a widget deep in a list may draw, as with a shadow. */
  private static final double SPILL = 64;

  private WidgetRenderer() {}

  /** Returns the picture in the space of the widget's parent. */
  static Node render(WidgetState widget) {
    return render(widget, null);
  }

  /** The view is all that can show of the parent's space, if a list cuts it off. */
  private static Node render(WidgetState widget, @Nullable Rect view) {
    double opacity =
        widget.placement.opacity(true)
            * (Skins.fades(widget) ? DISABLED_OPACITY : 1)
            * (widget.isCarried() ? LEFT_BEHIND_OPACITY : 1);
    if (opacity <= 0) {
      return Node.empty();
    }
    Node ring = Skins.focusRing(widget, widget.ringStrength());
    Pose pose = widget.placement.pose(true);
    Node node = Node.group(widget.draw(), children(widget, pose == null ? view : null), ring);
    node = opacity < 1 ? node.faded(opacity) : node;
    return pose == null ? node : pose.apply(node);
  }

  /** Returns the picture without its ring, in the space of the screen, and cut off by nothing. */
  static Node detached(WidgetState widget) {
    Node node = Node.group(widget.draw(), children(widget, null));
    for (Pose pose : widget.placement.posesUpTo(null, true)) {
      node = pose.apply(node);
    }
    return node;
  }

  private static Node children(WidgetState widget, @Nullable Rect outerView) {
    Scroller scroller = widget.scroller;
    if (scroller == null || !widget.scrolls()) {
      return childrenIn(widget, outerView, SPILL);
    }
    double reach = Skins.ringReach(widget);
    Rect view = Frames.inset(widget.mirrored(scroller.view()), -reach, -reach);
    return childrenIn(widget, view, 0).clipped(view);
  }

  private static Node childrenIn(WidgetState widget, @Nullable Rect view, double margin) {
    List<WidgetState> children = widget.placement.childrenBackToFront();
    var nodes = new ArrayList<Node>(children.size());
    for (WidgetState child : children) {
      if (view == null
          || Frames.overlap(
              Pose.around(child.frame(), child.placement.posesUpTo(widget, true)), view, -margin)) {
        nodes.add(render(child, view));
      }
    }
    return Node.group(nodes);
  }
}
