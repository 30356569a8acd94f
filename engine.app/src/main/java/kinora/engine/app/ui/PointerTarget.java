package kinora.engine.app.ui;

import java.util.List;
import java.util.function.Predicate;
import kinora.engine.api.shape.Point;
import org.jspecify.annotations.Nullable;

/**
 * What lies at a point.
 *
 * @param widget the frontmost widget that a pointer there would reach
 * @param blocked whether the UI keeps the game from a pointer there
 */
record PointerTarget(@Nullable Widget<?> widget, boolean blocked) {
  static final PointerTarget NONE = new PointerTarget(null, false);

  static PointerTarget at(Point point, List<UiLayers.Layer> layers) {
    Widget<?> passive = null;
    for (int i = layers.size() - 1; i >= 0; i--) {
      UiLayers.Layer layer = layers.get(i);
      if (layer.root.isVisible()) {
        Widget<?> hit = frontmost(layer.root, point, w -> !isSeenThrough(w) || blocks(w, point));
        if (layer.kind == UiLayers.Kind.POPUP
            || (hit != null && frontmost(layer.root, point, w -> blocks(w, point)) != null)) {
          return new PointerTarget(hit, true);
        }
        passive = passive == null ? hit : passive;
      }
    }
    return new PointerTarget(passive, false);
  }

  /** Widgets that overflow their parent are drawn, so they are found, unless the parent clips. */
  private static @Nullable Widget<?> frontmost(
      Widget<?> widget, Point point, Predicate<Widget<?>> test) {
    boolean inside = WidgetSkin.contains(widget.frame(), point);
    if (!inside && widget.clipsChildren()) {
      return null;
    }
    List<Widget<?>> children = widget.shownChildren();
    for (int i = children.size() - 1; i >= 0; i--) {
      Widget<?> hit = frontmost(children.get(i), point, test);
      if (hit != null) {
        return hit;
      }
    }
    return inside && widget.frame().width() > 0 && test.test(widget) ? widget : null;
  }

  private static boolean isSeenThrough(Widget<?> widget) {
    return widget.tooltip == null
        && (widget instanceof Box || widget instanceof Label || widget instanceof DialogueBox);
  }

  /** Whatever a container draws behind its widgets is a panel, as far as the drawing goes. */
  private static boolean blocks(Widget<?> widget, Point point) {
    boolean container = widget instanceof Box || !widget.allChildren().isEmpty();
    return widget.isSolid()
        || (container && widget.draw().tagged(NONE).hit(point, PointerTarget.class).isPresent());
  }
}
