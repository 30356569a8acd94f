package kinora.engine.app.internal.widget;

import kinora.engine.app.ui.Size;
import org.jspecify.annotations.Nullable;

/**
 * The sizes that one widget has given during one layout. Every box above it asks again, so without
 * this the work would grow exponentially with the depth.
 */
final class Measurements {
  private static final int KEPT = 8;
  private static final double[] NO_WIDTHS = {};
  private static final Size[] NO_SIZES = {};

  // Most widgets are asked at one width, and in a long list the arrays would crowd the caches.
  private double firstWidth;
  private @Nullable Size first;
  private double[] widths = NO_WIDTHS;
  private Size[] sizes = NO_SIZES;
  private int count;

  Size of(WidgetState widget, double maxWidth) {
    if (first != null && firstWidth == maxWidth) {
      return first;
    }
    for (int i = Math.min(count, KEPT) - 1; i >= 0; i--) {
      if (widths[i] == maxWidth) {
        return sizes[i];
      }
    }
    Size size = widget.measure(maxWidth);
    if (first == null) {
      firstWidth = maxWidth;
      first = size;
      return size;
    }
    if (widths.length == 0) {
      widths = new double[KEPT];
      sizes = new Size[KEPT];
    }
    widths[count % KEPT] = maxWidth;
    sizes[count++ % KEPT] = size;
    return size;
  }

  void clear() {
    first = null;
    count = 0;
  }
}
