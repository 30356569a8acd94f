package kinora.engine.app.internal.widget;

import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.Insets;
import kinora.engine.app.ui.Part;
import kinora.engine.app.ui.Size;
import org.jspecify.annotations.Nullable;

/** Which part of a field's text shows, and the moves of the caret that depend on its rows. */
public final class FieldView {
  /** The rows that one notch of the wheel scrolls. */
  private static final double NOTCH = 2;

  private static final double BAR_MARGIN = 5;

  /** How many rows the field asks for room for. */
  public int lines = 1;

  private final WidgetState field;
  private final EditLine line;
  private @Nullable FieldRows rows;

  /** How far the text has slid: to the left in a field of one line, and up in one of several. */
  private double offset;

  private double keptOffset;

  /** Whether the caret is kept in view, as it is until the player scrolls away from it. */
  private boolean following = true;

  /** Whether a caret that both ends a row and starts the next is on the first. */
  private boolean trailing;

  /** The x that a series of moves up and down keeps to, or NaN. */
  private double column = Double.NaN;

  FieldView(WidgetState field, EditLine line) {
    this.field = field;
    this.line = line;
  }

  public Size measure() {
    double size = field.theme().textSize();
    Insets padding = Skins.padding(field, Part.FIELD);
    double pitch = FieldRows.pitch(field.font(), size);
    double one = Math.max(leastHeight(), pitch + padding.top() + padding.bottom());
    return new Size(size * 14, one + (lines - 1) * pitch);
  }

  public void layOut() {
    FieldRows rows = rows();
    Rect inner = inner();
    if (line.isMultiline()) {
      if (following && field.isFocused()) {
        Rect caret = caret();
        offset = Frames.clamp(offset, -caret.minY() - inner.height(), -caret.maxY());
      }
      offset = Frames.clamp(offset, 0, range());
      return;
    }
    double x = caret().minX();
    double excess = Math.max(0, rows.width() - inner.width());
    offset =
        field.isMirrored()
            ? Frames.clamp(Frames.clamp(offset, x, x + inner.width()), -excess, 0)
            : Frames.clamp(Frames.clamp(offset, x - inner.width(), x), 0, excess);
  }

  void keepLayout() {
    keptOffset = offset;
  }

  void restoreLayout() {
    offset = keptOffset;
  }

  /** Says that the text or the caret has changed in a way that knows nothing of rows. */
  public void caretMoved() {
    following = true;
    trailing = false;
    column = Double.NaN;
  }

  /**
   * Moves the caret by some rows down, or up if negative, keeping to its column.
   *
   * @return false if it was on the last row in that direction
   */
  boolean moveDown(int count, boolean selecting) {
    int from = caretRow();
    int to = Math.max(0, Math.min(rows().count() - 1, from + count));
    if (to != from) {
      double x = Double.isNaN(column) ? caret().minX() : column;
      moveTo(to, rows().indexAt(to, x), selecting);
      column = x;
    }
    return to != from;
  }

  /** Moves the text and the caret by as many rows as show, or at the last row to its end. */
  void turnPage(boolean down, boolean selecting) {
    int count = Math.max(1, (int) (inner().height() / rows().pitch + 0.01)) * (down ? 1 : -1);
    if (moveDown(count, selecting)) {
      offset += count * rows().pitch;
    } else {
      moveToEnd(down, selecting);
    }
  }

  void moveToEnd(boolean last, boolean selecting) {
    line.moveTo(last ? line.text().length() : 0, selecting);
    caretMoved();
  }

  void moveToEndOfRow(boolean last, boolean selecting) {
    int row = caretRow();
    moveTo(row, last ? rows().end(row) : rows().start(row), selecting);
  }

  /** Returns whether the text at the caret goes on towards a side. */
  boolean isForward(boolean right) {
    return right != rows().runsLeft(line.caret());
  }

  /** Returns whether there is anything to scroll. */
  public boolean scroll(double notches) {
    if (range() > 0) {
      scrollBy(-notches * NOTCH * rows().pitch);
    }
    return range() > 0;
  }

  /** Slides the text up by a distance, and leaves the caret where it is. */
  void scrollBy(double distance) {
    offset = Frames.clamp(offset + distance, 0, range());
    following = false;
  }

  /** Moves the caret to the place nearest to a point. */
  void select(Point point, boolean extending) {
    Rect inner = inner();
    Point origin = origin();
    // Only a row that shows is reached, since the text scrolls by time and not by distance.
    double y = Frames.clamp(point.y(), inner.minY() + 0.5, inner.maxY() - 0.5);
    int row = rows().rowAt(y - origin.y());
    moveTo(row, rows().indexAt(row, point.x() - origin.x()), extending);
    following = y == point.y() || !line.isMultiline();
  }

  /** Says that a selection has grown to whole words. Rows stay under the pointer. */
  void selectionWidened() {
    trailing = line.caret() > line.anchor();
    following = false;
  }

  private void moveTo(int row, int index, boolean selecting) {
    line.moveTo(index, selecting);
    caretMoved();
    trailing = index == rows().end(row) && index > rows().start(row);
  }

  private int caretRow() {
    return rows().rowOf(line.caret(), trailing);
  }

  /** Returns the caret, measured from the {@link #origin}. */
  Rect caret() {
    return rows().caret(caretRow(), line.caret());
  }

  FieldRows rows() {
    var source =
        new FieldRows.Source(
            line.text(),
            field.font(),
            field.theme().textSize(),
            line.isMultiline() ? inner().width() : Double.POSITIVE_INFINITY,
            field.isMirrored());
    if (rows == null || !rows.shows(source)) {
      rows = new FieldRows(source);
    }
    return rows;
  }

  /** Returns where the origin of the rows is. */
  Point origin() {
    Rect inner = inner();
    double side = field.isMirrored() ? inner.maxX() : inner.minX();
    return line.isMultiline()
        ? Point.at(side, inner.maxY() + offset)
        : Point.at(side - offset, inner.center().y() + rows().pitch / 2);
  }

  /** Returns the part of the frame for text. The bar always has its room, so no row rewraps. */
  Rect inner() {
    Rect frame = field.frame();
    Insets padding = Skins.padding(field, Part.FIELD);
    double bar = line.isMultiline() ? ScrollBar.gutter(field) + BAR_MARGIN : 0;
    double left = frame.minX() + Math.max(padding.left(), field.isMirrored() ? bar : 0);
    double right = frame.maxX() - Math.max(padding.right(), field.isMirrored() ? 0 : bar);
    double pitch = FieldRows.pitch(field.font(), field.theme().textSize());
    double spare = leastHeight() - pitch;
    double extra = Math.max(0, spare - padding.top() - padding.bottom()) / 2;
    double top = frame.maxY() - padding.top() - extra;
    double bottom = frame.minY() + padding.bottom() + extra;
    if (top - bottom < pitch) {
      double middle = (top + bottom) / 2;
      top = middle + pitch / 2;
      bottom = middle - pitch / 2;
    }
    return Rect.of(left, bottom, Math.max(left, right), top);
  }

  /** Returns how far the rows can scroll. */
  double range() {
    double excess = line.isMultiline() ? rows().height() - inner().height() : 0;
    return excess > 0.01 ? excess : 0;
  }

  ScrollBar bar() {
    Rect frame = field.frame();
    Rect inner = inner();
    double right = Math.max(frame.minX(), frame.maxX() - BAR_MARGIN);
    return new ScrollBar(
        field,
        ScrollAxis.VERTICAL,
        Rect.of(frame.minX(), inner.minY(), right, inner.maxY()),
        ScrollExtent.Known.of(rows().height(), inner.height(), offset));
  }

  private double leastHeight() {
    return Skins.size(field, Part.FIELD).height();
  }
}
