package kinora.engine.app.internal.widget;

import java.util.function.Consumer;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.app.ui.Cue;
import kinora.engine.app.ui.Navigation;
import org.jspecify.annotations.Nullable;

/** The widget whose value is on its way to a drop target, by pointer or with the focus. */
public final class DragAndDrop {
  /** What a widget does with the values of one type that are dropped on it. */
  public record Target<T>(Class<T> type, Consumer<? super T> action) {
    void receive(Object dropped) {
      action.accept(type.cast(dropped));
    }
  }

  private @Nullable WidgetState source;

  /** How far a pointer has carried it, or null if it follows the focus. */
  private @Nullable Point travel;

  public boolean isActive() {
    return source != null;
  }

  public void lift(WidgetState widget) {
    if (widget.payload != null) {
      source = widget;
      travel = null;
      widget.cue(Cue.ACCEPT);
    }
  }

  public void moveBy(double dx, double dy) {
    travel = Point.at(dx, dy);
  }

  void cancelIfUnreachable(UiLayers layers) {
    if (source != null && !layers.reaches(source)) {
      source = null;
    }
  }

  /** Hands the value to the nearest target around a widget, if there is one that wants it. */
  public void dropOn(@Nullable WidgetState widget) {
    WidgetState from = source;
    source = null;
    if (from == null || from.payload == null || widget == null) {
      return;
    }
    Object payload = from.payload;
    WidgetState target = widget.closest(w -> wants(w, payload));
    if (target != null && target.dropTarget != null && !target.equals(from)) {
      target.cue(Cue.ACCEPT);
      target.dropTarget.receive(payload);
    }
  }

  /**
   * Lifts, drops or gives up a value, and returns whether that used the navigation. Accepting on
   * the source puts the value back, and is then the source's to hear.
   */
  public boolean navigate(UiLayers layers, @Nullable WidgetState focused, Navigation navigation) {
    WidgetState from = source;
    if (navigation == Navigation.BACK && from != null) {
      source = null;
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
  private static boolean hasTarget(UiLayers layers, WidgetState from) {
    Object payload = from.payload;
    return payload != null
        && layers.widgets().stream()
            .anyMatch(w -> wants(w, payload) && !w.equals(from) && layers.reaches(w));
  }

  private static boolean wants(WidgetState widget, Object payload) {
    return widget.dropTarget != null
        && widget.dropTarget.type().isInstance(payload)
        && widget.isEnabled();
  }

  Node draw(@Nullable WidgetState focused) {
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
