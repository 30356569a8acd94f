package kinora.engine.app.internal.widget;

import java.util.ArrayList;
import java.util.List;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Rect;

/** Puts a widget's picture together with its children's, its focus ring and its pose. */
final class WidgetRenderer {
  private static final double DISABLED_OPACITY = 0.4;
  private static final double LEFT_BEHIND_OPACITY = 0.35;

  private WidgetRenderer() {}

  /** Returns the picture in the space of the widget's parent. */
  static Node render(WidgetState widget) {
    double opacity =
        widget.opacity(true)
            * (Skins.fades(widget) ? DISABLED_OPACITY : 1)
            * (widget.isCarried() ? LEFT_BEHIND_OPACITY : 1);
    if (opacity <= 0) {
      return Node.empty();
    }
    Node ring = Skins.focusRing(widget, widget.ringStrength());
    Node node = Node.group(widget.draw(), children(widget), ring);
    node = opacity < 1 ? node.faded(opacity) : node;
    Pose pose = widget.pose(true);
    return pose == null ? node : pose.apply(node);
  }

  /** Returns the picture without its ring, in the space of the screen, and cut off by nothing. */
  static Node detached(WidgetState widget) {
    Node node = Node.group(widget.draw(), children(widget));
    for (Pose pose : widget.posesUpTo(null, true)) {
      node = pose.apply(node);
    }
    return node;
  }

  private static Node children(WidgetState widget) {
    List<WidgetState> children = widget.childrenBackToFront();
    var nodes = new ArrayList<Node>();
    if (!widget.scrolls()) {
      children.forEach(child -> nodes.add(render(child)));
      return Node.group(nodes);
    }
    double reach = Skins.ringReach(widget);
    Rect view = Frames.inset(widget.frame(), -reach, -reach);
    for (WidgetState child : children) {
      if (Frames.overlap(Pose.around(child.frame(), child.posesUpTo(widget, true)), view, 0)) {
        nodes.add(render(child));
      }
    }
    return Node.group(nodes).clipped(view);
  }
}
