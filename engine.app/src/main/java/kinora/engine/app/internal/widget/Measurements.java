package kinora.engine.app.internal.widget;

import kinora.engine.app.ui.Size;

/**
 * The sizes that one widget has given during one layout. Every box above it asks again, so without
 * this the work would grow exponentially with the depth.
 */
final class Measurements {
  private static final int KEPT = 8;

  private final double[] widths = new double[KEPT];
  private final Size[] sizes = new Size[KEPT];
  private int count;

  Size of(WidgetState widget, double maxWidth) {
    for (int i = Math.min(count, KEPT) - 1; i >= 0; i--) {
      if (widths[i] == maxWidth) {
        return sizes[i];
      }
    }
    Size size = widget.measure(maxWidth);
    widths[count % KEPT] = maxWidth;
    sizes[count++ % KEPT] = size;
    return size;
  }

  void clear() {
    count = 0;
  }
}
