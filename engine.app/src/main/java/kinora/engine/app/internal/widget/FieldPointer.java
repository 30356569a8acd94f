package kinora.engine.app.internal.widget;

import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;

/** What a press in a text field goes on to do: select, or scroll by the bar or by a swipe. */
public final class FieldPointer {
  /** Rows a second, for each row's height by which a selecting pointer is past an edge. */
  private static final double EDGE_SPEED = 12;

  /** How far a finger moves before it shows whether it selects or scrolls. */
  private static final double SLOP = 10;

  /** The most seconds from one press to the next of a double or triple click. */
  private static final double CLICK_GAP = 0.4;

  private enum Grip {
    NONE,
    UNDECIDED,
    SELECTION,
    TEXT,
    THUMB
  }

  private final WidgetState field;
  private final EditLine line;
  private final FieldView view;
  private Grip grip = Grip.NONE;
  private Point last = Point.ORIGIN;

  /** How far past the middle of the bar's thumb the pointer holds it. */
  private double pastThumb;

  /** The presses in a quick series at one place: 2 selects by words, and 3 by paragraphs. */
  private int clicks;

  private double sincePress;
  private Point pressedAt = Point.ORIGIN;

  /** What the press selected, and a drag therefore keeps. */
  private Words.Range held = new Words.Range(0, 0);

  FieldPointer(WidgetState field, EditLine line, FieldView view) {
    this.field = field;
    this.line = line;
    this.view = view;
  }

  boolean holdsThumb() {
    return grip == Grip.THUMB;
  }

  /** Returns whether a finger that goes along a list around the field should scroll that list. */
  public boolean givesWay() {
    return grip == Grip.SELECTION && clicks == 1 && view.range() == 0;
  }

  /** Says that the next press starts a series of clicks, however soon it comes. */
  void endSeries() {
    sincePress = Double.POSITIVE_INFINITY;
  }

  void press(Point point, boolean extending) {
    Point own = field.mirrored(point);
    ScrollBar bar = view.bar();
    last = point;
    if (view.range() > 0 && bar.isAt(own)) {
      grip = Grip.THUMB;
      pastThumb = bar.hasThumbAt(own) ? bar.axis().along(own) - bar.thumbCenter() : 0;
      endSeries();
      drag(point);
      return;
    }
    boolean again = !extending && sincePress <= CLICK_GAP && point.distance(pressedAt) <= SLOP;
    clicks = again ? clicks % 3 + 1 : 1;
    sincePress = 0;
    pressedAt = point;
    grip = Grip.SELECTION;
    view.select(point, extending);
    if (clicks > 1) {
      held = unitAtCaret();
      widen();
    }
  }

  private Words.Range unitAtCaret() {
    return clicks == 2
        ? Words.wordAt(line.text(), line.caret())
        : Words.paragraphAt(line.text(), line.caret());
  }

  /** Selects from what is held to the far end of the word or paragraph at the caret. */
  private void widen() {
    Words.Range reached = unitAtCaret();
    boolean back = reached.start() < held.start();
    line.moveTo(back ? held.end() : held.start(), false);
    line.moveTo(back ? reached.start() : Math.max(held.end(), reached.end()), true);
    view.selectionWidened();
  }

  private void selectTo(Point point) {
    view.select(point, true);
    if (clicks > 1) {
      widen();
    }
  }

  /** Says that the text has changed, so that the word which a press holds is there no more. */
  void textChanged() {
    clicks = Math.min(clicks, 1);
    endSeries();
  }

  /** Says that the press was a finger's, which has no wheel, and so scrolls by going up or down. */
  void touched() {
    if (grip == Grip.SELECTION && clicks == 1 && view.range() > 0) {
      grip = Grip.UNDECIDED;
    }
  }

  public void drag(Point point) {
    if (point.distance(pressedAt) > SLOP) {
      endSeries();
    }
    if (grip == Grip.UNDECIDED) {
      if (point.distance(last) <= SLOP) {
        return;
      }
      boolean upright = Math.abs(point.y() - last.y()) > Math.abs(point.x() - last.x());
      grip = upright ? Grip.TEXT : Grip.SELECTION;
    }
    if (grip == Grip.SELECTION) {
      selectTo(point);
    } else if (grip == Grip.TEXT) {
      view.scrollBy(point.y() - last.y());
    } else if (grip == Grip.THUMB) {
      ScrollBar bar = view.bar();
      double slid = bar.axis().along(point) - pastThumb - bar.thumbCenter();
      view.scrollBy(slid / bar.travel() * view.range());
    }
    last = point;
  }

  void release() {
    grip = Grip.NONE;
  }

  /** Goes on scrolling while a pointer that selects is held above or below the text. */
  void update(double dt) {
    sincePress += dt;
    if (grip == Grip.SELECTION && dt > 0 && view.range() > 0) {
      Rect inner = view.inner();
      double past = Frames.clamp(last.y(), inner.minY(), inner.maxY()) - last.y();
      if (past != 0) {
        view.scrollBy(past * EDGE_SPEED * dt);
        selectTo(last);
      }
    }
  }
}
