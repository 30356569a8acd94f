package kinora.engine.api.internal.drawlist;

import static java.lang.Float.floatToRawIntBits;
import static java.lang.Float.intBitsToFloat;

import java.util.Arrays;
import kinora.engine.api.internal.geometry.PixelBox;
import kinora.engine.api.internal.tessellation.PolygonSink;

/**
 * Collects the polygons of a frame's outlines, clipped to the view.
 *
 * <p>What leaves the view is pressed onto its border, which keeps the winding number of every point
 * inside. That is done in doubles, so huge coordinates never reach a backend's floats.
 */
final class Contours implements PolygonSink {
  /** The most floats of one outline that are saved. */
  private static final int MOST_SAVED = 1 << 15;

  float[] points = new float[64];
  int[] offsets = new int[8];
  private int size;
  private int count;

  private final PixelBox view = new PixelBox();
  private double left;
  private double top;
  private double right;
  private double bottom;
  private int first;
  private boolean open;
  private boolean overflowed;
  private boolean lastInside;
  private double startX;
  private double startY;
  private double lastX;
  private double lastY;
  private final double[] cuts = new double[4];

  void clear() {
    size = 0;
    count = 0;
  }

  /** Starts an outline. */
  void begin(PixelBox within) {
    view.set(within);
    left = within.left;
    top = within.top;
    right = within.right;
    bottom = within.bottom;
    first = count;
    open = false;
    overflowed = false;
  }

  int first() {
    return first;
  }

  int count() {
    return count - first;
  }

  /** Ends the outline, and returns whether it touches any pixel, giving the pixels that it does. */
  boolean end(PixelBox extent) {
    close();
    // No point is below zero, so the bits are in the order of the floats, and need no branches.
    int minX = floatToRawIntBits(Float.MAX_VALUE);
    int minY = minX;
    int maxX = 0;
    int maxY = 0;
    for (int i = offsets[first]; i < size; i += 2) {
      int x = floatToRawIntBits(points[i]);
      int y = floatToRawIntBits(points[i + 1]);
      minX = Math.min(minX, x);
      maxX = Math.max(maxX, x);
      minY = Math.min(minY, y);
      maxY = Math.max(maxY, y);
    }
    if (!overflowed
        && extent.cover(
            intBitsToFloat(minX),
            intBitsToFloat(minY),
            intBitsToFloat(maxX),
            intBitsToFloat(maxY),
            view)) {
      return true;
    }
    count = first;
    size = offsets[first];
    return false;
  }

  /** Copies the outline, which is complete, and returns true, unless it is huge or unsound. */
  boolean save(SavedPolygons into) {
    close();
    int start = offsets[first];
    if (overflowed || size - start > MOST_SAVED) {
      return false;
    }
    if (into.points.length < size - start) {
      into.points = new float[size - start];
    }
    if (into.ends.length < count()) {
      into.ends = new int[count()];
    }
    System.arraycopy(points, start, into.points, 0, size - start);
    into.contours = count();
    for (int i = 0; i < count(); i++) {
      into.ends[i] = offsets[first + i + 1] - start;
    }
    return true;
  }

  /** Gives the outline, which is empty, the polygons of one that had the same view. */
  void restore(SavedPolygons saved) {
    int length = saved.contours == 0 ? 0 : saved.ends[saved.contours - 1];
    if (size + length > points.length) {
      points = Arrays.copyOf(points, 2 * (size + length));
    }
    if (count + saved.contours >= offsets.length) {
      offsets = Arrays.copyOf(offsets, 2 * (count + saved.contours));
    }
    System.arraycopy(saved.points, 0, points, size, length);
    for (int i = 0; i < saved.contours; i++) {
      offsets[++count] = size + saved.ends[i];
    }
    size += length;
  }

  @Override
  public void moveTo(double x, double y) {
    close();
    open = true;
    startX = x;
    startY = y;
    lastX = x;
    lastY = y;
    lastInside = isInside(x, y);
    addPressed(x, y);
  }

  @Override
  public void lineTo(double x, double y) {
    boolean inside = isInside(x, y);
    if (inside && lastInside) {
      add((float) x, (float) y);
    } else {
      addCrossings(x, y);
      addPressed(x, y);
    }
    lastX = x;
    lastY = y;
    lastInside = inside;
  }

  private void close() {
    if (!open) {
      return;
    }
    open = false;
    if (lastX != startX || lastY != startY) {
      lineTo(startX, startY);
    }
    if (size - offsets[count] < 8) {
      size = offsets[count];
      return;
    }
    if (++count == offsets.length) {
      offsets = Arrays.copyOf(offsets, 2 * count);
    }
    offsets[count] = size;
  }

  private boolean isInside(double x, double y) {
    return x >= left && x <= right && y >= top && y <= bottom;
  }

  /**
   * Adds, in order, the places where the line from the last point crosses the lines of the border.
   * Pressed onto the border, a crossing outside the view becomes the corner that the line rounds.
   */
  private void addCrossings(double x, double y) {
    double dx = x - lastX;
    double dy = y - lastY;
    double nearX = dx > 0 ? left : right;
    double farX = dx > 0 ? right : left;
    double nearY = dy > 0 ? top : bottom;
    double farY = dy > 0 ? bottom : top;
    cuts[0] = (nearX - lastX) / dx;
    cuts[1] = (farX - lastX) / dx;
    cuts[2] = (nearY - lastY) / dy;
    cuts[3] = (farY - lastY) / dy;
    for (int i = 0, j = 2; i < 2 || j < 4; ) {
      if (i < 2 && !(cuts[i] >= 0 && cuts[i] <= 1)) {
        i++;
      } else if (j < 4 && !(cuts[j] >= 0 && cuts[j] <= 1)) {
        j++;
      } else if (j == 4 || (i < 2 && cuts[i] <= cuts[j])) {
        addPressed(i == 0 ? nearX : farX, lastY + cuts[i] * dy);
        i++;
      } else {
        addPressed(lastX + cuts[j] * dx, j == 2 ? nearY : farY);
        j++;
      }
    }
  }

  /** Adds the nearest point of the view, merging steps that run along one line. */
  private void addPressed(double x, double y) {
    overflowed |= !Double.isFinite(x + y);
    float px = (float) Math.max(left, Math.min(right, x));
    float py = (float) Math.max(top, Math.min(bottom, y));
    if (size - offsets[count] >= 4
        && ((points[size - 2] == px && points[size - 4] == px)
            || (points[size - 1] == py && points[size - 3] == py))) {
      size -= 2;
    }
    add(px, py);
  }

  private void add(float x, float y) {
    if (size == points.length) {
      points = Arrays.copyOf(points, 2 * size);
    }
    points[size] = x;
    points[size + 1] = y;
    size += 2;
  }
}
