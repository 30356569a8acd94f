package kinora.engine.app.internal.widget;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.ui.Anchor;
import kinora.engine.app.ui.Size;

/** The arithmetic of rows, columns and stacks. */
public final class BoxLayout {
  private BoxLayout() {}

  public static Size measureStack(List<WidgetState> children, double maxWidth) {
    double width = 0;
    double height = 0;
    for (WidgetState child : children) {
      Size size = child.size(maxWidth);
      width = Math.max(width, size.width());
      height = Math.max(height, size.height());
    }
    return new Size(width, height);
  }

  /** Puts a widget at its anchor and at its own size, unless it grows. */
  public static void anchor(WidgetState child, Rect space) {
    boolean fills = child.grows || child.isStack;
    put(child, space, fills && child.anchor == null, fills && child.anchor == null);
  }

  /** Stretches a widget over a space, unless it is anchored. */
  public static void fill(WidgetState child, Rect space) {
    put(child, space, child.anchor == null, child.anchor == null);
  }

  public static Size measureColumn(List<WidgetState> children, double gap, double maxWidth) {
    double width = 0;
    double height = gaps(children, gap);
    for (WidgetState child : children) {
      Size size = child.size(maxWidth);
      width = Math.max(width, size.width());
      height += size.height();
    }
    return new Size(width, height);
  }

  public static void column(List<WidgetState> children, double gap, Rect space) {
    var heights = new double[children.size()];
    double spare = space.height() - gaps(children, gap);
    for (int i = 0; i < heights.length; i++) {
      heights[i] = children.get(i).size(space.width()).height();
      spare -= heights[i];
    }
    if (spare < -1e-6) {
      shrink(heights, -spare, i -> shrinks(children.get(i)));
    } else {
      int growing = 0;
      for (WidgetState child : children) {
        growing += child.grows ? 1 : 0;
      }
      for (int i = 0; i < heights.length; i++) {
        heights[i] += children.get(i).grows ? Math.max(0, spare) / growing : 0;
      }
    }
    double top = space.maxY();
    for (int i = 0; i < heights.length; i++) {
      WidgetState child = children.get(i);
      Rect slot = Rect.of(space.minX(), top - heights[i], space.maxX(), top);
      put(child, slot, child.anchor == null, true);
      top -= heights[i] + gap;
    }
  }

  /** Returns the width at which each child of a row has what it asks for. */
  public static double rowWidth(List<WidgetState> children, double gap, double maxWidth) {
    double width = gaps(children, gap);
    double widestGrowing = 0;
    int growing = 0;
    for (WidgetState child : children) {
      double own = child.size(maxWidth).width();
      if (growsAcross(child)) {
        widestGrowing = Math.max(widestGrowing, own);
        growing++;
      } else {
        width += own;
      }
    }
    return width + growing * widestGrowing;
  }

  public static Size measureRow(List<WidgetState> children, double gap, double maxWidth) {
    double width = Math.min(maxWidth, rowWidth(children, gap, maxWidth));
    double[] widths = widths(children, gap, width);
    double height = 0;
    for (int i = 0; i < widths.length; i++) {
      height = Math.max(height, children.get(i).size(widths[i]).height());
    }
    return new Size(width, height);
  }

  public static void row(List<WidgetState> children, double gap, Rect space) {
    double[] widths = widths(children, gap, space.width());
    double left = space.minX();
    for (int i = 0; i < widths.length; i++) {
      WidgetState child = children.get(i);
      Rect slot = Rect.of(left, space.minY(), left + widths[i], space.maxY());
      put(child, slot, true, child.anchor == null);
      left += widths[i] + gap;
    }
  }

  private static double[] widths(List<WidgetState> children, double gap, double total) {
    var widths = new double[children.size()];
    double spare = total - gaps(children, gap);
    int growing = 0;
    for (int i = 0; i < widths.length; i++) {
      if (growsAcross(children.get(i))) {
        growing++;
      } else {
        widths[i] = children.get(i).size(total).width();
        spare -= widths[i];
      }
    }
    if (spare < 0) {
      double missing = shrink(widths, -spare, i -> children.get(i).fixedWidth < 0);
      shrink(widths, missing, i -> true);
      return widths;
    }
    for (int i = 0; i < widths.length; i++) {
      widths[i] += growsAcross(children.get(i)) ? spare / growing : 0;
    }
    return widths;
  }

  /** Takes an amount from some lengths in proportion, and returns what they could not give. */
  private static double shrink(double[] lengths, double amount, IntPredicate gives) {
    int[] givers = IntStream.range(0, lengths.length).filter(gives).toArray();
    double total = Arrays.stream(givers).mapToDouble(i -> lengths[i]).sum();
    for (int i : givers) {
      lengths[i] = total > amount ? lengths[i] * (1 - amount / total) : 0;
    }
    return Math.max(0, amount - total);
  }

  private static void put(WidgetState child, Rect space, boolean wide, boolean tall) {
    double width = space.width();
    double height = space.height();
    boolean ownWidth = !wide || child.fixedWidth >= 0;
    boolean ownHeight = !tall || child.fixedHeight >= 0;
    if (ownWidth || ownHeight) {
      Size size = child.size(width);
      width = ownWidth ? size.width() : width;
      height = ownHeight ? Math.min(height, size.height()) : height;
    }
    Anchor anchor = child.anchor == null ? Anchor.CENTER : child.anchor;
    child.place(Frames.place(anchor, space, width, height));
  }

  /** Whether a column that is too short may take height from a widget. */
  private static boolean shrinks(WidgetState widget) {
    // Tabs are as tall as their tallest page, so a list on a hidden page counts.
    List<WidgetState> inside = widget.tabs != null ? widget.allChildren() : widget.shownChildren();
    return (widget.scroller != null && !widget.scroller.isHorizontal())
        || (widget.fixedHeight < 0 && inside.stream().anyMatch(BoxLayout::shrinks));
  }

  private static boolean growsAcross(WidgetState child) {
    return child.grows && child.fixedWidth < 0;
  }

  private static double gaps(List<WidgetState> children, double gap) {
    return gap * Math.max(0, children.size() - 1);
  }
}
