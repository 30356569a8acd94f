package kinora.engine.app.internal.widget;

import java.util.List;
import java.util.function.Consumer;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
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

  /** How far what follows the focus is moved off its place, and laps over a target. */
  private static final double NUDGE = 14;

  private @Nullable WidgetState source;

  /** Where the pointer that carries it is, or null if it follows the focus. */
  private @Nullable Point pointer;

  /** The point that the pointer holds, from the centre of the source's frame. */
  private Point grip = Point.ORIGIN;

  public boolean isActive() {
    return source != null;
  }

  public void lift(WidgetState widget) {
    if (widget.payload != null) {
      source = widget;
      pointer = null;
      widget.cue(Cue.ACCEPT);
    }
  }

  /** Notes which point of a widget a pointer took hold of, given on the screen. */
  public void grip(WidgetState widget, Point at) {
    Point own = widget.placement.fromScreen(at);
    Point center = widget.frame().center();
    grip = Point.at(own.x() - center.x(), own.y() - center.y());
  }

  public void moveTo(Point at) {
    pointer = at;
  }

  /** Returns where on the screen a pointer is carrying a value, if one is. */
  public @Nullable Point pointer() {
    return source == null ? null : pointer;
  }

  @Nullable WidgetState source() {
    return source;
  }

  boolean isFrom(WidgetState widget) {
    return widget.equals(source);
  }

  boolean isWantedBy(WidgetState widget) {
    return source != null
        && source.payload != null
        && !widget.equals(source)
        && wants(widget, source.payload);
  }

  /** Returns whether accepting on a widget would drop what is carried, or put it back. */
  boolean mayStopAt(WidgetState widget) {
    return isFrom(widget) || (!isInSource(widget) && widget.closest(this::isWantedBy) != null);
  }

  private boolean isInSource(WidgetState widget) {
    return source != null && widget.isInside(source);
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
      boolean putBack = from.equals(focused) && pointer == null;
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
        && widget.takesFocus();
  }

  Node draw(@Nullable WidgetState focused, Rect screen) {
    if (source == null || source.findUi() == null || !source.isVisible()) {
      return Node.empty();
    }
    Node ghost = WidgetRenderer.detached(source).faded(0.85);
    Point center = source.frame().center();
    if (pointer != null) {
      Point held =
          source.placement.toScreen(Point.at(center.x() + grip.x(), center.y() + grip.y()));
      return ghost.translated(pointer.x() - held.x(), pointer.y() - held.y());
    }
    if (focused == null || focused.equals(source)) {
      return ghost.translated(source.isMirrored() ? -NUDGE : NUDGE, NUDGE);
    }
    Rect from = source.placement.screenBox();
    Point to = beside(focused.placement.screenBox(), from, screen, focused.isMirrored() ? -1 : 1);
    return ghost.translated(to.x() - from.center().x(), to.y() - from.center().y());
  }

  /**
   * Returns the centre at which a box lies on the screen and against a target, hiding the least of
   * it. Below is tried first, then the side that reading goes to, the other side, and above.
   */
  private static Point beside(Rect target, Rect box, Rect screen, double forwards) {
    double dx = forwards * Math.max(0, (target.width() + box.width()) / 2 - NUDGE);
    double dy = Math.max(0, (target.height() + box.height()) / 2 - NUDGE);
    double nudge = forwards * NUDGE;
    Rect allowed = Frames.inset(screen, box.width() / 2, box.height() / 2);
    Point best = target.center();
    double leastPush = Double.POSITIVE_INFINITY;
    for (Point way :
        List.of(
            Point.at(nudge, -dy),
            Point.at(dx, -NUDGE),
            Point.at(-dx, -NUDGE),
            Point.at(nudge, dy))) {
      Point wanted = target.center().translated(way.x(), way.y());
      Point kept =
          Point.at(
              Frames.clamp(wanted.x(), allowed.minX(), allowed.maxX()),
              Frames.clamp(wanted.y(), allowed.minY(), allowed.maxY()));
      // The edge of the screen may push it back over the target.
      double push = Math.max(0, hidden(target, box, kept) - hidden(target, box, wanted));
      if (push < leastPush - 1e-6) {
        leastPush = push;
        best = kept;
      }
    }
    return best;
  }

  /** Returns the area of a target that a box hides when its centre is at a point. */
  private static double hidden(Rect target, Rect box, Point center) {
    Rect part = Frames.within(Rect.centered(center, box.width(), box.height()), target);
    return part.width() * part.height();
  }
}
