package kinora.engine.app.ui;

import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;

/** A press of a pointer, which counts only if it is let go over the widget where it began. */
final class PointerPress {
  private boolean down;

  boolean press() {
    down = true;
    return true;
  }

  void drag(Rect frame, Point point) {
    down = WidgetSkin.contains(frame, point);
  }

  boolean release(Rect frame, Point point, boolean cancelled) {
    down = false;
    return !cancelled && WidgetSkin.contains(frame, point);
  }

  boolean isDown() {
    return down;
  }
}
