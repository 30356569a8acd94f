package kinora.engine.app.internal.routing;

import kinora.engine.api.shape.Point;
import kinora.engine.app.internal.widget.WidgetState;
import org.jspecify.annotations.Nullable;

/** Decides whether a press that moves, or lasts, lifts a widget or scrolls a list around it. */
final class DragIntent {
  private DragIntent() {}

  /**
   * Returns the draggable widget or the list that a moving press is meant for, or null if it stays
   * with its captor. A finger has no wheel, so along a list it scrolls and does not lift.
   */
  static @Nullable WidgetState ofMove(WidgetState captor, Point from, Point to, boolean finger) {
    if (captor.editor != null) {
      boolean free = finger && captor.editor.pointer.givesWay();
      return free ? captor.closest(w -> w.scrolls() && runsAlong(w, from, to)) : null;
    }
    if (!givesWay(captor)) {
      return null;
    }
    WidgetState nearest = captor.closest(w -> w.payload != null || w.scrolls());
    WidgetState along = captor.closest(w -> w.scrolls() && runsAlong(w, from, to));
    boolean lifts = nearest != null && nearest.payload != null;
    WidgetState heir = along == null || (lifts && !finger) ? nearest : along;
    return captor.equals(heir) && !lifts ? null : heir;
  }

  /** Returns the widget that a finger lifts by resting on it: one in a list that scrolls. */
  static @Nullable WidgetState ofHold(WidgetState captor) {
    WidgetState item = givesWay(captor) ? captor.closest(w -> w.payload != null) : null;
    boolean inList = item != null && item.closest(w -> !w.equals(item) && w.scrolls()) != null;
    return inList ? item : null;
  }

  private static boolean givesWay(WidgetState captor) {
    if (captor.scroller != null && captor.scroller.isThumbHeld()) {
      return false;
    }
    return captor.yieldsPointer || captor.payload != null || captor.scrolls();
  }

  private static boolean runsAlong(WidgetState list, Point from, Point to) {
    return list.scroller != null
        && list.scroller.runsAlong(list.placement.fromScreen(from), list.placement.fromScreen(to));
  }
}
