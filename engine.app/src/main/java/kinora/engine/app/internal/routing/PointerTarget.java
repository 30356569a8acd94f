package kinora.engine.app.internal.routing;

import java.util.List;
import java.util.function.BiPredicate;
import kinora.engine.api.shape.Point;
import kinora.engine.app.internal.widget.Frames;
import kinora.engine.app.internal.widget.Pose;
import kinora.engine.app.internal.widget.UiLayers;
import kinora.engine.app.internal.widget.WidgetState;
import kinora.engine.app.ui.Box;
import kinora.engine.app.ui.DialogueBox;
import kinora.engine.app.ui.Grid;
import kinora.engine.app.ui.Label;
import kinora.engine.app.ui.Widget;
import org.jspecify.annotations.Nullable;

/**
 * What lies at a point.
 *
 * @param widget the frontmost widget that a pointer there would reach
 * @param blocked whether the UI keeps the game from a pointer there
 */
record PointerTarget(@Nullable WidgetState widget, boolean blocked) {
  static final PointerTarget NONE = new PointerTarget(null, false);

  static PointerTarget at(Point point, List<UiLayers.Layer> layers) {
    WidgetState passive = null;
    for (int i = layers.size() - 1; i >= 0; i--) {
      UiLayers.Layer layer = layers.get(i);
      if (layer.root.isVisible()) {
        WidgetState hit =
            frontmost(layer.root, point, (w, own) -> !isSeenThrough(w) || blocks(w, own));
        if (layer.kind == UiLayers.Kind.POPUP
            || (hit != null && frontmost(layer.root, point, PointerTarget::blocks) != null)) {
          return new PointerTarget(hit, true);
        }
        passive = passive == null ? hit : passive;
      }
    }
    return new PointerTarget(passive, false);
  }

  /**
   * Looks in a widget as it shows, given a point of its parent's space. One that attention has
   * raised is also found where it rests, or it would flicker under a pointer at its edge.
   */
  private static @Nullable WidgetState frontmost(
      WidgetState widget, Point outer, BiPredicate<WidgetState, Point> test) {
    WidgetState hit = frontmost(widget, outer, test, true);
    return hit == null && widget.placement.elevation() > 0
        ? frontmost(widget, outer, test, false)
        : hit;
  }

  /** Widgets that overflow their parent are drawn, so they are found, unless the parent clips. */
  private static @Nullable WidgetState frontmost(
      WidgetState widget, Point outer, BiPredicate<WidgetState, Point> test, boolean highlighted) {
    Pose pose = widget.placement.pose(highlighted);
    Point point = pose == null ? outer : pose.fromParent(outer);
    if (point == null || widget.placement.opacity(highlighted) <= 0) {
      return null;
    }
    boolean inside = Frames.contains(widget.frame(), point);
    if (!inside && widget.scrolls()) {
      return null;
    }
    boolean cutOff =
        widget.scroller != null
            && widget.scrolls()
            && !Frames.contains(widget.scroller.view(), widget.mirrored(point));
    List<WidgetState> children = cutOff ? List.of() : widget.placement.childrenBackToFront();
    for (int i = children.size() - 1; i >= 0; i--) {
      WidgetState hit = frontmost(children.get(i), point, test);
      if (hit != null) {
        return hit;
      }
    }
    return inside && widget.frame().width() > 0 && test.test(widget, point) ? widget : null;
  }

  private static boolean isSeenThrough(WidgetState widget) {
    Widget<?> kind = widget.widget();
    return !widget.placement.answersAttention()
        && (isPlainContainer(widget) || kind instanceof Label || kind instanceof DialogueBox);
  }

  private static boolean isPlainContainer(WidgetState widget) {
    return widget.widget() instanceof Box || widget.widget() instanceof Grid;
  }

  /** Whatever a container draws behind its widgets is a panel, as far as the drawing goes. */
  private static boolean blocks(WidgetState widget, Point point) {
    boolean container = isPlainContainer(widget) || !widget.allChildren().isEmpty();
    return widget.isPanel
        || widget.scrolls()
        || widget.isControl()
        || (container && widget.draw().tagged(NONE).hit(point, PointerTarget.class).isPresent());
  }
}
