package kinora.engine.app.internal.widget;

import java.util.Arrays;
import java.util.List;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.ui.Size;

/**
 * The arithmetic of a grid, whose cells fill one row after another.
 *
 * @param fitsContent whether a column is as wide as its widest cell, and not an equal share
 */
public record GridLayout(
    List<WidgetState> cells, int columns, boolean fitsContent, double gapX, double gapY) {
  /** More would be narrower than a pixel on any screen. */
  public static final int MOST_COLUMNS = 10_000;

  /** Returns how many columns of at least some width fit, and one if none does. */
  public static int columnsThatFit(double width, double cellWidth, double gap) {
    return (int) Frames.clamp((width + gap + 0.01) / (cellWidth + gap), 1, MOST_COLUMNS);
  }

  /** Returns the width of each of some equal columns. */
  static double share(double width, int columns, double gap) {
    return Math.max(0, (width - gap * (columns - 1)) / columns);
  }

  public Size measure(double maxWidth) {
    double[] widths = fitsContent ? contentWidths(maxWidth) : equalWidths(maxWidth);
    double height = -gapY;
    for (double row : heights(widths)) {
      height += row + gapY;
    }
    if (!fitsContent) {
      double widest = 0;
      for (WidgetState cell : cells) {
        widest = Math.max(widest, cell.size(widths[0]).width());
      }
      Arrays.fill(widths, widest);
    }
    return cells.isEmpty() ? new Size(0, 0) : new Size(total(widths), Math.max(0, height));
  }

  public void layOut(Rect space) {
    double[] widths = fitsContent ? contentWidths(space.width()) : equalWidths(space.width());
    grow(widths, space.width() - total(widths), true);
    double[] heights = heights(widths);
    double spare = space.height() + gapY;
    for (double height : heights) {
      spare -= height + gapY;
    }
    grow(heights, spare, false);
    double top = space.maxY();
    for (int row = 0; row < heights.length; row++) {
      double left = space.minX();
      for (int column = 0; column < columns && row * columns + column < cells.size(); column++) {
        Rect slot = Rect.of(left, top - heights[row], left + widths[column], top);
        BoxLayout.fill(cells.get(row * columns + column), slot);
        left += widths[column] + gapX;
      }
      top -= heights[row] + gapY;
    }
  }

  private double[] equalWidths(double width) {
    var widths = new double[columns];
    Arrays.fill(widths, share(width, columns, gapX));
    return widths;
  }

  /** Where they do not fit, the widest give way, so that short captions stay on one line. */
  private double[] contentWidths(double width) {
    var widths = new double[Math.min(columns, cells.size())];
    for (int i = 0; i < cells.size(); i++) {
      widths[i % columns] = Math.max(widths[i % columns], cells.get(i).size(width).width());
    }
    double[] sorted = widths.clone();
    Arrays.sort(sorted);
    double room = Math.max(0, width - gapX * (widths.length - 1));
    for (int i = 0; i < sorted.length; i++) {
      double limit = room / (sorted.length - i);
      if (sorted[i] > limit + 1e-6) {
        return Arrays.stream(widths).map(own -> Math.min(own, limit)).toArray();
      }
      room = Math.max(0, room - sorted[i]);
    }
    return widths;
  }

  private double[] heights(double[] widths) {
    var heights = new double[(cells.size() + columns - 1) / columns];
    for (int i = 0; i < cells.size(); i++) {
      double own = cells.get(i).size(widths[i % columns]).height();
      heights[i / columns] = Math.max(heights[i / columns], own);
    }
    return heights;
  }

  /** Divides spare room among the columns, or the rows, that have a cell which grows. */
  private void grow(double[] lengths, double spare, boolean amongColumns) {
    if (spare < 1e-6) {
      return;
    }
    var grows = new boolean[lengths.length];
    int growing = 0;
    for (int i = 0; i < cells.size(); i++) {
      int line = amongColumns ? i % columns : i / columns;
      if (cells.get(i).grows && !grows[line]) {
        grows[line] = true;
        growing++;
      }
    }
    for (int i = 0; i < lengths.length; i++) {
      lengths[i] += grows[i] ? spare / growing : 0;
    }
  }

  private double total(double[] widths) {
    double total = gapX * Math.max(0, widths.length - 1);
    for (double width : widths) {
      total += width;
    }
    return total;
  }
}
