package kinora.engine.api.internal.lowering;

import java.util.Arrays;
import kinora.engine.api.backend.Outline;

/** The stretches of a level line that lie inside some polygons, from left to right. */
final class RowSpans {
  private static final double STEPS = 1024;

  /** Where each edge crosses, in steps of a pixel, above a bit that says whether it runs down. */
  private long[] crossings = new long[16];

  private int count;
  private int next;
  private boolean evenOdd;

  /** The ends of the span that {@link #next()} moved to. */
  double from;

  double to;

  /** Starts on the spans of an outline. */
  void cut(Outline outline, double y) {
    start(outline.isEvenOdd());
    for (int i = 0; i < outline.contours(); i++) {
      cross(outline.points(), outline.offset(i), outline.offset(i + 1), y);
    }
    Arrays.sort(crossings, 0, count);
  }

  /** Starts on the spans of one polygon, whose last point repeats its first. */
  void cut(float[] points, int length, double y) {
    start(false);
    cross(points, 0, 2 * length, y);
    Arrays.sort(crossings, 0, count);
  }

  /** Moves to the next span, and returns whether there is one. */
  boolean next() {
    if (next == count) {
      return false;
    }
    from = (crossings[next] >> 1) / STEPS;
    int winding = 0;
    do {
      to = (crossings[next] >> 1) / STEPS;
      winding += (crossings[next++] & 1) == 0 ? -1 : 1;
    } while (next < count && (evenOdd ? winding & 1 : winding) != 0);
    return true;
  }

  private void start(boolean isEvenOdd) {
    evenOdd = isEvenOdd;
    count = 0;
    next = 0;
  }

  private void cross(float[] p, int start, int end, double y) {
    for (int i = start; i + 2 < end; i += 2) {
      boolean down = p[i + 3] > y;
      if (down != (p[i + 1] > y)) {
        if (count == crossings.length) {
          crossings = Arrays.copyOf(crossings, 2 * count);
        }
        double x = p[i] + (p[i + 2] - p[i]) * (y - p[i + 1]) / (p[i + 3] - p[i + 1]);
        crossings[count++] = Math.round(x * STEPS) << 1 | (down ? 1 : 0);
      }
    }
  }
}
