package kinora.engine.app.ui;

import java.util.ArrayList;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import org.jspecify.annotations.Nullable;

/** The widget whose value is on its way to a drop target, by pointer or with the focus. */
final class DragAndDrop {
  private @Nullable Widget<?> source;

  /** How far a pointer has carried it, or null if it follows the focus. */
  private @Nullable Point travel;

  boolean isActive() {
    return source != null;
  }

  void lift(Widget<?> widget) {
    if (widget.payload != null) {
      source = widget;
      travel = null;
      widget.cue(Cue.ACCEPT);
    }
  }

  void moveBy(double dx, double dy) {
    travel = Point.at(dx, dy);
  }

  void cancel() {
    source = null;
  }

  void cancelIfUnreachable(UiLayers layers) {
    if (source != null && !layers.reaches(source)) {
      cancel();
    }
  }

  /** Hands the value to the nearest target around a widget, if there is one that wants it. */
  void dropOn(@Nullable Widget<?> widget) {
    Widget<?> from = source;
    source = null;
    if (from == null || from.payload == null || widget == null) {
      return;
    }
    Object payload = from.payload;
    Widget<?> target = widget.closest(w -> wants(w, payload));
    if (target != null && target.dropTarget != null && !target.equals(from)) {
      target.cue(Cue.ACCEPT);
      target.dropTarget.receive(payload);
    }
  }

  /**
   * Lifts, drops or gives up a value, and returns whether that used the navigation. Accepting on
   * the source puts the value back, and is then the source's to hear.
   */
  boolean navigate(UiLayers layers, @Nullable Widget<?> focused, Navigation navigation) {
    Widget<?> from = source;
    if (navigation == Navigation.BACK && from != null) {
      cancel();
      from.cue(Cue.BACK);
      return true;
    }
    if (navigation != Navigation.ACCEPT) {
      return false;
    }
    if (from != null) {
      boolean putBack = from.equals(focused) && travel == null;
      dropOn(putBack ? null : focused);
      return !putBack;
    }
    if (focused != null && hasTarget(layers, focused)) {
      lift(focused);
      return true;
    }
    return false;
  }

  /** Returns whether a widget has a value that another within reach would take. */
  private static boolean hasTarget(UiLayers layers, Widget<?> from) {
    Object payload = from.payload;
    if (payload == null) {
      return false;
    }
    var targets = new ArrayList<Widget<?>>();
    layers.forEachWidget(
        widget -> {
          if (wants(widget, payload) && !widget.equals(from) && layers.reaches(widget)) {
            targets.add(widget);
          }
        });
    return !targets.isEmpty();
  }

  private static boolean wants(Widget<?> widget, Object payload) {
    return widget.dropTarget != null
        && widget.dropTarget.type().isInstance(payload)
        && widget.isEnabled();
  }

  Node draw(@Nullable Widget<?> focused) {
    if (source == null || source.findUi() == null) {
      return Node.empty();
    }
    Node ghost = Node.group(source.draw(), source.drawChildren()).faded(0.85);
    if (travel != null) {
      return ghost.translated(travel);
    }
    Point from = source.frame().center();
    Point to = focused == null ? from : focused.frame().center();
    return ghost.translated(to.x() - from.x() + 14, to.y() - from.y() + 14);
  }
}
