package kinora.engine.app.internal.widget;

import java.util.ArrayList;
import java.util.List;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.ui.Size;

/** The arithmetic of tabs' headers, which take further rows when one is too narrow. */
public final class TabRows {
  private TabRows() {}

  public static Size measure(List<WidgetState> headers, double gap, double maxWidth) {
    List<List<WidgetState>> rows = rows(headers, gap, maxWidth);
    double height = gap * Math.max(0, rows.size() - 1);
    for (List<WidgetState> row : rows) {
      height += height(row, maxWidth);
    }
    return new Size(Math.min(maxWidth, width(headers, gap, maxWidth)), height);
  }

  /** One row keeps its headers' own widths. Several are each stretched, to make a block. */
  public static void place(List<WidgetState> headers, double gap, Rect space) {
    double room = space.width();
    List<List<WidgetState>> rows = rows(headers, gap, room);
    double top = space.maxY();
    for (List<WidgetState> row : rows) {
      double extra = rows.size() > 1 ? Math.max(0, room - width(row, gap, room)) / row.size() : 0;
      double bottom = top - height(row, room);
      double left = space.minX();
      for (WidgetState header : row) {
        double right = left + header.size(room).width() + extra;
        header.place(Rect.of(left, bottom, right, top));
        left = right + gap;
      }
      top = bottom - gap;
    }
  }

  private static List<List<WidgetState>> rows(List<WidgetState> headers, double gap, double room) {
    var rows = new ArrayList<List<WidgetState>>();
    double used = Double.POSITIVE_INFINITY;
    for (WidgetState header : headers) {
      double width = header.size(room).width();
      used += gap + width;
      if (used > room + 0.01 || rows.isEmpty()) {
        rows.add(new ArrayList<>());
        used = width;
      }
      rows.get(rows.size() - 1).add(header);
    }
    return rows;
  }

  private static double width(List<WidgetState> row, double gap, double room) {
    double width = gap * Math.max(0, row.size() - 1);
    for (WidgetState header : row) {
      width += header.size(room).width();
    }
    return width;
  }

  private static double height(List<WidgetState> row, double room) {
    double height = 0;
    for (WidgetState header : row) {
      height = Math.max(height, header.size(room).height());
    }
    return height;
  }
}
