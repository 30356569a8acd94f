package kinora.engine.app.internal.widget;

import kinora.engine.api.shape.Rect;

/**
 * How a list's rows lie at one width. A line is the rows that are side by side, one to a column.
 *
 * @param cellWidth the most width that a row may have
 */
record ListLines(ScrollAxis axis, int columns, double cellWidth, double gap) {
  int count(int rows) {
    return (int) ((rows + (long) columns - 1) / columns);
  }

  double length(WidgetState row) {
    return axis.length(row.size(cellWidth));
  }

  double breadth(WidgetState row) {
    return axis.breadth(row.size(cellWidth));
  }

  /** Returns the breadth of a line whose columns each have some breadth. */
  double breadthOfLine(double cell) {
    return columns * cell + (columns - 1) * gap;
  }

  /** Gives a row its frame, in a line that starts some way from the start of an area. */
  void place(WidgetState row, int column, Rect area, double from, double length) {
    double breadth = axis == ScrollAxis.VERTICAL ? cellWidth : axis.breadth(area);
    double side = axis.side(area) + column * (breadth + gap);
    BoxLayout.fill(row, axis.rect(axis.start(area) + from, length, side, breadth));
  }
}
