package kinora.engine.app.internal.widget;

import java.util.List;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.ui.Size;
import org.jspecify.annotations.Nullable;

/** Lays out a list whose rows all exist, since the game has added them. */
final class GivenRows {
  private GivenRows() {}

  static Size measure(List<WidgetState> rows, ListLines lines) {
    double breadth = 0;
    for (int i = 0; i < rows.size(); i++) {
      breadth = Math.max(breadth, lines.breadth(rows.get(i)));
    }
    double length = length(rows, lines, rows.size(), Double.POSITIVE_INFINITY);
    return lines.axis().size(length, lines.breadthOfLine(breadth));
  }

  static ScrollExtent layOut(
      WidgetState list,
      ListLayout layout,
      Rect view,
      double gutter,
      double position,
      @Nullable ScrollGoal goal) {
    List<WidgetState> rows = list.shownChildren();
    ScrollAxis axis = layout.axis();
    double room = axis.length(view) + ScrollExtent.TOLERANCE;
    boolean overflows = length(rows, layout.linesAt(view.width()), rows.size(), room) > room;
    Rect area = overflows ? axis.narrowed(view, gutter) : view;
    ListLines lines = layout.linesAt(area.width());
    var lengths = new double[lines.count(rows.size())];
    double total = -lines.gap();
    for (int line = 0; line < lengths.length; line++) {
      lengths[line] = lineLength(rows, lines, line * lines.columns());
      total += lengths[line] + lines.gap();
    }
    double wanted = goal == null ? position : resolve(goal, list, lines, total - axis.length(view));
    ScrollExtent extent = ScrollExtent.Known.of(total, axis.length(view), wanted);
    double from = -extent.position();
    for (int i = 0; i < rows.size(); i++) {
      int column = i % lines.columns();
      double length = lengths[i / lines.columns()];
      lines.place(rows.get(i), column, area, from, length);
      from += column == lines.columns() - 1 ? length + lines.gap() : 0;
    }
    return extent;
  }

  private static double resolve(ScrollGoal goal, WidgetState list, ListLines lines, double range) {
    return switch (goal.kind()) {
      case OFFSET -> goal.value();
      case PROGRESS -> goal.value() * range;
      case ROW -> {
        List<WidgetState> rows = list.shownChildren();
        long shownBefore =
            list.allChildren().stream()
                .limit((long) goal.value())
                .filter(row -> row.visible.getAsBoolean())
                .count();
        int first = (int) (shownBefore - shownBefore % lines.columns());
        yield first == 0 ? 0 : length(rows, lines, first, Double.POSITIVE_INFINITY) + lines.gap();
      }
    };
  }

  /** Returns the length of the first so many rows, but measures no more once it is past a limit. */
  private static double length(List<WidgetState> rows, ListLines lines, int count, double limit) {
    double length = 0;
    for (int first = 0; first < count && length <= limit; first += lines.columns()) {
      length += lineLength(rows, lines, first) + (first > 0 ? lines.gap() : 0);
    }
    return length;
  }

  private static double lineLength(List<WidgetState> rows, ListLines lines, int first) {
    double length = 0;
    for (int i = first; i < Math.min(rows.size(), first + lines.columns()); i++) {
      length = Math.max(length, lines.length(rows.get(i)));
    }
    return length;
  }
}
