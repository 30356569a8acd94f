package kinora.engine.app.internal.widget;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.IntStream;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.internal.widget.RowWindow.Span;
import kinora.engine.app.ui.Size;
import org.jspecify.annotations.Nullable;

/**
 * Lays out a list that builds only the rows in view. It remembers the position of one row, the
 * anchor, and measures from there, so nothing in view moves when other rows come, go or change.
 *
 * <p>A list that is little longer than its view is kept whole, and is measured exactly.
 */
final class RowsInView {
  /** The most rows that are built in search of one that shows, or that takes the focus. */
  static final int LONGEST_SEARCH = 10_000;

  /** How far beyond the view rows are built. */
  private static final double MARGIN = 64;

  /** A row in use lies no further from the view than this, where drawing it is still precise. */
  private static final double FARTHEST = 20_000;

  /** The least width of a long column, in text sizes, since later rows may be wider. */
  private static final double LEAST_EMS = 16;

  private static final int SAMPLE_LINES = 8;
  private static final double LEAST_TYPICAL = 4;

  final BuiltRows rows;

  /** The rows out of view that the focus may go to in this step. */
  final List<Integer> scouted = new ArrayList<>();

  private final WidgetState list;
  private final ListLayout layout;
  private int anchorRow;
  private double anchorStart;

  /** Every line that the last step placed, in order. Those out of the window may be far from it. */
  private List<Span> placed = List.of();

  private int placedColumns = 1;

  /** The length that is assumed of a line, with its gap, or zero before any was measured. */
  private double typical;

  private @Nullable ListLines sampledAt;
  private double sampledTextSize;
  private double broadest;
  private boolean firstRowsSeen;

  /** The largest count at which the list has been found short. */
  private int wholeUpTo;

  RowsInView(WidgetState list, ListLayout layout, RowSource source) {
    this.list = list;
    this.layout = layout;
    rows = new BuiltRows(list, source);
  }

  /** A long list asks for the length of the screen, which is all that it could show. */
  Size measure(double maxWidth, double gutter) {
    ListLines lines = layout.linesAt(maxWidth);
    double reach = layout.axis() == ScrollAxis.HORIZONTAL ? maxWidth : tallest();
    if (isStep()) {
      updateRows();
      typical = typical > 0 ? typical : sample(lines, reach);
      keepWholeIfWithin(lines, reach);
    }
    double length = isWhole() ? wholeLength(lines) : reach;
    double breadth = breadth(lines);
    if (isStep()) {
      broadest = breadth;
      rows.arrange();
    }
    boolean hasBar = !isWhole() || length > reach + ScrollExtent.TOLERANCE;
    return layout.axis().size(length, lines.breadthOfLine(breadth) + (hasBar ? gutter : 0));
  }

  /**
   * Builds and places the rows around a position.
   *
   * @param ahead how much further the list is about to ease
   */
  ScrollExtent layOut(
      Rect view, double gutter, double position, double ahead, @Nullable ScrollGoal goal) {
    double room = layout.axis().length(view);
    Rect area = layout.axis().narrowed(view, gutter);
    ListLines lines = layout.linesAt(area.width());
    if (isStep()) {
      updateRows();
      resample(lines, room);
      keepWholeIfWithin(lines, 2 * room);
    }
    if (rows.count() == 0) {
      forget();
      return ScrollExtent.Known.NONE;
    }
    if (isWhole() && wholeLength(layout.linesAt(view.width())) <= room + ScrollExtent.TOLERANCE) {
      area = view;
      lines = layout.linesAt(view.width());
    }
    RowWindow window =
        goal == null ? follow(lines, room, position, ahead) : seek(lines, room, goal);
    List<Span> spans = isStep() ? keep(lines, window) : withOthers(lines, window);
    for (Span span : spans) {
      place(lines, span, area, window.position());
    }
    return isWhole()
        ? new ScrollExtent.Known(window.position(), window.least(), window.most(), room)
        : window;
  }

  /** Returns whether every line from the view to a position has been measured. */
  boolean isJoinedTo(double position) {
    int from = Math.min(anchorRow / placedColumns, nearest(position).line());
    int to = Math.max(anchorRow / placedColumns, nearest(position).line());
    return placed.stream().filter(s -> s.line() >= from && s.line() <= to).count() > to - from;
  }

  /** Makes the next layout measure from the line that was placed at a position. */
  void anchorAt(double position) {
    anchorOn(nearest(position));
  }

  int columns() {
    return placedColumns;
  }

  boolean isWhole() {
    return rows.count() <= wholeUpTo;
  }

  /** Follows the items, and keeps the view on them when others come or go before it. */
  private void updateRows() {
    WidgetState anchor = rows.peek(anchorRow);
    WidgetState next = rows.peek(anchorRow + 1);
    rows.update();
    int index = rows.indexOf(anchor);
    // One row that moves alone was swapped or sorted, and must not take the view with it.
    boolean shifted = index >= 0 && rows.indexOf(next) == index + 1;
    if (shifted && anchorRow > 0 && index % placedColumns == 0) {
      anchorRow = index;
    }
  }

  /** An upright list that is long goes by its first rows, or it would widen as it scrolled. */
  private double breadth(ListLines lines) {
    boolean steady = !isWhole() && layout.axis() == ScrollAxis.VERTICAL;
    int counted = steady ? Math.min(rows.count(), SAMPLE_LINES * lines.columns()) : rows.count();
    if (steady && isStep() && !firstRowsSeen && list.fixedWidth < 0 && !layout.fillsWidth()) {
      firstRowsSeen = true;
      IntStream.range(0, counted).forEach(rows::get);
    }
    double breadth = isWhole() ? 0 : broadest;
    for (int index : rows.indices().headSet(counted)) {
      WidgetState row = rows.peek(index);
      if (row != null && row.visible.getAsBoolean()) {
        breadth = Math.max(breadth, lines.breadth(row));
      }
    }
    boolean mayHoldLonger = steady && lines.columns() == 1;
    return Math.max(breadth, mayHoldLonger ? LEAST_EMS * list.theme().textSize() : 0);
  }

  private boolean isStep() {
    return !list.ui().isPreviewing();
  }

  private double tallest() {
    return list.fixedHeight >= 0 ? list.fixedHeight : list.ui().layoutSpace().height();
  }

  private void forget() {
    if (isStep()) {
      placed = List.of();
      anchorOn(new Span(0, 0, 0));
    }
  }

  private void anchorOn(Span span) {
    anchorRow = span.line() * placedColumns;
    anchorStart = span.start();
  }

  private Span nearest(double position) {
    Span nearest = new Span(anchorRow / placedColumns, anchorStart, 0);
    for (Span span : placed) {
      nearest = span.start() <= position ? span : nearest;
    }
    return nearest;
  }

  private void keepWholeIfWithin(ListLines lines, double length) {
    if (lines.count(rows.count()) * typical <= length + lines.gap()) {
      wholeUpTo = Math.max(wholeUpTo, rows.count());
    }
  }

  /** The typical length changes only with the lines' shape, or the thumb's length would waver. */
  private void resample(ListLines lines, double room) {
    double textSize = list.theme().textSize();
    if (!lines.equals(sampledAt) || textSize != sampledTextSize || typical == 0) {
      typical = sample(lines, room);
      sampledAt = lines;
      sampledTextSize = textSize;
    }
  }

  /** Returns the mean length of a few lines from the anchor, or zero if there are none. */
  private double sample(ListLines lines, double room) {
    int total = lines.count(rows.count());
    int first = Math.max(0, Math.min(anchorRow / lines.columns(), total - 1));
    double length = 0;
    int taken = 0;
    for (; first + taken < total && taken < SAMPLE_LINES && length <= room; taken++) {
      length += length(lines, first + taken) + (first + taken == total - 1 ? lines.gap() : 0);
    }
    return taken == 0 ? 0 : Math.max(LEAST_TYPICAL, length / taken);
  }

  private double wholeLength(ListLines lines) {
    double length = 0;
    for (int line = 0; line < lines.count(rows.count()); line++) {
      length += length(lines, line);
    }
    return length;
  }

  private RowWindow follow(ListLines lines, double room, double position, double ahead) {
    int total = lines.count(rows.count());
    int line = Math.min(anchorRow / lines.columns(), total - 1);
    double away = position - anchorStart;
    int skipped = 0;
    if (!isWhole() && Math.abs(away) > length(lines, line) + 2 * room + MARGIN) {
      skipped = (int) Frames.clamp(Math.floor(away / typical), -line, total - 1 - line);
    }
    return cover(lines, line + skipped, anchorStart + skipped * typical, position, room, ahead);
  }

  private RowWindow seek(ListLines lines, double room, ScrollGoal goal) {
    int total = lines.count(rows.count());
    if (isWhole() && goal.kind() != ScrollGoal.Kind.ROW) {
      double scale = goal.kind() == ScrollGoal.Kind.OFFSET ? 1 : wholeLength(lines) - room;
      return cover(lines, 0, 0, goal.value() * scale, room, 0);
    }
    double linesIn =
        switch (goal.kind()) {
          case OFFSET -> goal.value() / typical;
          case ROW -> Math.floor(goal.value() / lines.columns());
          case PROGRESS -> goal.value() * total;
        };
    int line = (int) Math.min(linesIn, total - 1);
    double start = line * typical;
    double position = start + Math.min(1, linesIn - line) * length(lines, line);
    double inView = goal.kind() == ScrollGoal.Kind.PROGRESS ? goal.value() * room : 0;
    return cover(lines, line, start, position - inView, room, 0);
  }

  private RowWindow cover(
      ListLines lines, int line, double start, double position, double room, double ahead) {
    double margin = isWhole() ? Double.POSITIVE_INFINITY : MARGIN;
    int total = lines.count(rows.count());
    int mostLines = isWhole() ? total : Math.max(2, LONGEST_SEARCH / lines.columns());
    return new RowWalk(each -> length(lines, each), total, mostLines, line, start)
        .cover(
            position,
            room,
            margin + Frames.clamp(-ahead, 0, room),
            margin + Frames.clamp(ahead, 0, room),
            typical);
  }

  /** Drops the rows that are neither in a window nor in use, and remembers where the rest lie. */
  private List<Span> keep(ListLines lines, RowWindow window) {
    var used = new ArrayList<>(scouted);
    rows.addThoseInUse(used);
    used.removeIf(index -> index >= rows.count());
    used.replaceAll(index -> index / lines.columns());
    used.forEach(line -> length(lines, line));
    rows.dropUnless(
        index -> {
          int line = index / lines.columns();
          return (line >= window.first().line() && line <= window.last().line())
              || used.contains(line);
        });
    placed = withOthers(lines, window);
    rows.arrange();
    placedColumns = lines.columns();
    anchorOn(window.spanAt(window.position()));
    if (window.least() == window.most()) {
      wholeUpTo = Math.max(wholeUpTo, rows.count());
    }
    if (isWhole()) {
      double length = window.last().end() - window.first().start() + lines.gap();
      typical = Math.max(LEAST_TYPICAL, length / window.total());
    }
    return placed;
  }

  /** Returns a window's lines and all others that are built, with typical lines between them. */
  private List<Span> withOthers(ListLines lines, RowWindow window) {
    int first = window.first().line();
    int last = window.last().line();
    var others = new TreeSet<Integer>();
    for (int index : rows.indices()) {
      int line = index / lines.columns();
      if (line < first || line > last) {
        others.add(line);
      }
    }
    var spans = new ArrayList<>(window.run());
    for (int line : others.headSet(first, false).descendingSet()) {
      Span next = spans.get(0);
      double length = length(lines, line);
      spans.add(0, new Span(line, next.start() - between(line, next.line()) - length, length));
    }
    for (int line : others.tailSet(last, false)) {
      Span previous = spans.get(spans.size() - 1);
      double start = previous.end() + between(previous.line(), line);
      spans.add(new Span(line, start, length(lines, line)));
    }
    return spans;
  }

  private double between(int line, int later) {
    return Math.min(FARTHEST, (later - line - 1) * typical);
  }

  private void place(ListLines lines, Span span, Rect area, double position) {
    int first = span.line() * lines.columns();
    double length = Math.max(0, span.length() - gapAfter(lines, span.line()));
    for (int column = 0; column < Math.min(lines.columns(), rows.count() - first); column++) {
      WidgetState row = rows.get(first + column);
      if (row != null && row.visible.getAsBoolean()) {
        lines.place(row, column, area, span.start() - position, length);
      }
    }
  }

  /** Returns the length of a line with its gap: none if it is hidden, typical if not built. */
  private double length(ListLines lines, int line) {
    int first = line * lines.columns();
    boolean built = false;
    double length = 0;
    for (int column = 0; column < Math.min(lines.columns(), rows.count() - first); column++) {
      WidgetState row = rows.get(first + column);
      built |= row != null;
      if (row != null && row.visible.getAsBoolean()) {
        length = Math.max(length, lines.length(row) + gapAfter(lines, line));
      }
    }
    return built ? length : typical;
  }

  private double gapAfter(ListLines lines, int line) {
    return line < lines.count(rows.count()) - 1 ? lines.gap() : 0;
  }
}
