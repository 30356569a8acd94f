package kinora.engine.app.internal.widget;

import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;

/** Scrolls a list while a pointer carries something near one of its ends, or past it. */
final class EdgeScroll {
  private static final double ZONE = 56;

  /** In UI units a second. It is four times this at a zone's depth beyond the edge. */
  private static final double SPEED_AT_EDGE = 480;

  /** So that a pointer which only crosses the edge barely moves the list. */
  private static final double SECONDS_TO_FULL_SPEED = 0.25;

  private final WidgetState list;

  /** Whether what is being carried has been over the list. Until then it is only approaching. */
  private boolean entered;

  private double dwelt;

  EdgeScroll(WidgetState list) {
    this.list = list;
  }

  /** Returns how far to scroll in a step. */
  double travel(UiState ui, ScrollAxis axis, Rect view, double dt) {
    double depth = depth(ui, axis, view);
    dwelt = depth == 0 ? 0 : dwelt + dt;
    return SPEED_AT_EDGE
        * depth
        * Math.abs(depth)
        * Math.min(1, dwelt / SECONDS_TO_FULL_SPEED)
        * dt;
  }

  /** Returns how many zones deep the pointer is, up to two, and negative at the start. */
  private double depth(UiState ui, ScrollAxis axis, Rect view) {
    Point pointer = ui.carrying.pointer();
    WidgetState source = ui.carrying.source();
    if (pointer == null || source == null || !list.scrolls() || !ui.layers.reaches(list)) {
      entered = false;
      return 0;
    }
    Point own = list.mirrored(list.placement.fromScreen(pointer));
    boolean inside = Frames.contains(view, own);
    entered |= inside || source.isInside(list);
    double across = axis.across(own) - axis.side(view);
    double zone = Math.min(ZONE, axis.length(view) / 4);
    if (!entered || across < 0 || across > axis.breadth(view) || zone == 0) {
      return 0;
    }
    double along = axis.along(own) - axis.start(view);
    double depth = along - Frames.clamp(along, zone, axis.length(view) - zone);
    return depth == 0 || (!inside && isOverOtherTarget(ui, pointer))
        ? 0
        : Frames.clamp(depth / zone, -2, 2);
  }

  /** A player who holds it over a target beyond the list means to drop it there. */
  private boolean isOverOtherTarget(UiState ui, Point pointer) {
    for (WidgetState widget : ui.layers.widgets()) {
      if (widget.dropTarget != null
          && !widget.isInside(list)
          && !list.isInside(widget)
          && ui.layers.reaches(widget)
          && widget.isDropTarget()
          && shows(widget, pointer)) {
        return true;
      }
    }
    return false;
  }

  private static boolean shows(WidgetState widget, Point pointer) {
    return Frames.contains(widget.placement.screenBox(), pointer)
        && widget.closest(up -> up.scrolls() && !Frames.contains(up.placement.screenBox(), pointer))
            == null;
  }
}
