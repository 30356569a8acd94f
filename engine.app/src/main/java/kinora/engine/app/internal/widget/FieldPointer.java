package kinora.engine.app.internal.widget;

import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;

/** What a press in a text field goes on to do: select, or scroll by the bar or by a swipe. */
public final class FieldPointer {
  /** Rows a second, for each row's height by which a selecting pointer is past an edge. */
  private static final double EDGE_SPEED = 12;

  /** How far a finger moves before it shows whether it selects or scrolls. */
  private static final double SLOP = 10;

  private enum Grip {
    NONE,
    UNDECIDED,
    SELECTION,
    TEXT,
    THUMB
  }

  private final WidgetState field;
  private final FieldView view;
  private Grip grip = Grip.NONE;
  private Point last = Point.ORIGIN;

  /** How far past the middle of the bar's thumb the pointer holds it. */
  private double pastThumb;

  FieldPointer(WidgetState field, FieldView view) {
    this.field = field;
    this.view = view;
  }

  boolean holdsThumb() {
    return grip == Grip.THUMB;
  }

  void press(Point point, boolean extending) {
    Point own = field.mirrored(point);
    ScrollBar bar = view.bar();
    last = point;
    if (view.range() > 0 && bar.isAt(own)) {
      grip = Grip.THUMB;
      pastThumb = bar.hasThumbAt(own) ? bar.axis().along(own) - bar.thumbCenter() : 0;
      drag(point);
    } else {
      grip = Grip.SELECTION;
      view.select(point, extending);
    }
  }

  /** Says that the press was a finger's, which has no wheel, and so scrolls by going up or down. */
  void touched() {
    if (grip == Grip.SELECTION && view.range() > 0) {
      grip = Grip.UNDECIDED;
    }
  }

  public void drag(Point point) {
    if (grip == Grip.UNDECIDED) {
      if (point.distance(last) <= SLOP) {
        return;
      }
      boolean upright = Math.abs(point.y() - last.y()) > Math.abs(point.x() - last.x());
      grip = upright ? Grip.TEXT : Grip.SELECTION;
    }
    if (grip == Grip.SELECTION) {
      view.select(point, true);
    } else if (grip == Grip.TEXT) {
      view.scrollBy(point.y() - last.y());
    } else if (grip == Grip.THUMB) {
      ScrollBar bar = view.bar();
      double slid = bar.axis().along(point) - pastThumb - bar.thumbCenter();
      view.scrollBy(slid / bar.travel() * view.range());
    }
    last = point;
  }

  public void release() {
    grip = Grip.NONE;
  }

  /** Goes on scrolling while a pointer that selects is held above or below the text. */
  void update(double dt) {
    if (grip == Grip.SELECTION && dt > 0 && view.range() > 0) {
      Rect inner = view.inner();
      double past = Frames.clamp(last.y(), inner.minY(), inner.maxY()) - last.y();
      if (past != 0) {
        view.scrollBy(past * EDGE_SPEED * dt);
        view.select(last, true);
      }
    }
  }
}
