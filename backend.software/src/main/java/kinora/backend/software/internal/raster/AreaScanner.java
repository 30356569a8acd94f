package kinora.backend.software.internal.raster;

import static kinora.backend.software.internal.kernel.Coverage.ONE;
import static kinora.backend.software.internal.kernel.Kernels.LANES;

import org.jspecify.annotations.Nullable;

/**
 * Finds the exact area of polygons in each pixel of a window within one band.
 *
 * <p>Each edge leaves in the cells that it crosses the change in winding number from the pixel
 * above to this one. Summing <em>down</em> the columns then needs no step across a vector's lanes,
 * as summing along a row would. The window is cut into upright strips, and each remembers the rows
 * that an edge touched. Any other row of a strip is all inside or all outside, and needs no mask.
 *
 * <p>Coordinates are in 1024ths of a pixel from the window's corner. In integers a closed polygon
 * sums to exactly zero.
 */
final class AreaScanner {
  private static final int BITS = 10;
  private static final int PIXEL = 1 << BITS;
  private static final int STRIP_BITS = Integer.numberOfTrailingZeros(LANES);

  /** An edge in the last row also writes to the two rows below it. */
  private static final int ROWS = Band.HEIGHT + 2;

  /** Makes every coordinate positive, so that a cast rounds them all the same way. */
  private static final int BIAS = 1 << 26;

  private final int[] mask = new int[ROWS * LANES];

  /** All zero between windows, so each window may choose its own stride. */
  private int[] cells = {};

  private int stride;

  /** For each strip, a bit for each row that an edge touched. */
  private int[] touched = {};

  /** For each strip, the winding number at the window's top, less that of the strip before. */
  private int[] carries = {};

  private int left;
  private int top;
  private int width;
  private int height;
  private int penX;
  private int penY;

  /** The only columns that must come out right, or null for all. */
  private @Nullable WantedColumns only;

  void resize(int maxWidth) {
    int strips = maxWidth / LANES + 2;
    cells = new int[strips * LANES * ROWS];
    touched = new int[strips];
    carries = new int[strips];
  }

  void begin(int x, int y, int w, int h, @Nullable WantedColumns wanted) {
    only = wanted;
    left = x;
    top = y;
    width = w;
    height = h;
    stride = (w + LANES - 1) & -LANES | LANES;
  }

  /** Returns whether any of the window lies in the square that reaches so far from a point. */
  boolean reaches(double x, double y, double reach) {
    return y + reach > top
        && y - reach < top + height
        && x + reach > left
        && x - reach < left + width;
  }

  /** Starts a polygon, which must end on exactly this point. */
  void moveTo(double x, double y) {
    penX = fixed(x, left);
    penY = fixed(y, top);
  }

  void lineTo(double x, double y) {
    int x0 = penX;
    int y0 = penY;
    moveTo(x, y);
    if (Math.max(y0, penY) >= 0 && Math.min(y0, penY) < height << BITS) {
      int flip = (penY - y0) >> 31;
      int swapX = (x0 ^ penX) & flip;
      int swapY = (y0 ^ penY) & flip;
      edge(x0 ^ swapX, y0 ^ swapY, penX ^ swapX, penY ^ swapY, flip | 1);
    }
  }

  /** Traces closed points, as x then y. Most of a tall polygon's edges miss the window's rows. */
  void polygon(float[] points, int start, int end) {
    float above = top - 1;
    float below = top + height + 1;
    for (int i = start; i < end - 2; ) {
      if (points[i + 1] < above) {
        while (i < end - 2 && points[i + 3] < above) {
          i += 2;
        }
      } else if (points[i + 1] > below) {
        while (i < end - 2 && points[i + 3] > below) {
          i += 2;
        }
      }
      moveTo(points[i], points[i + 1]);
      while (i < end - 2) {
        i += 2;
        float y = points[i + 1];
        lineTo(points[i], y);
        if (y < above || y > below) {
          break;
        }
      }
    }
  }

  private static int fixed(double value, int origin) {
    return (int) (value * PIXEL + (BIAS + 0.5)) - BIAS - (origin << BITS);
  }

  /** Cuts an edge, given from its upper end, to the window. The sign is -1 if it really runs up. */
  private void edge(int x0, int y0, int x1, int y1, int sign) {
    int right = width << BITS;
    int bottom = height << BITS;
    if (y0 < 0 || y1 > bottom) {
      double slope = (double) (x1 - x0) / (y1 - y0);
      if (y1 > bottom) {
        x1 -= (int) ((y1 - bottom) * slope);
        y1 = bottom;
      }
      if (y0 < 0) {
        x0 = y1 == 0 ? x1 : x0 - (int) (y0 * slope);
        y0 = 0;
        crossTop(Math.max(x0, 0), -sign);
      }
    }
    if (Math.min(x0, x1) < 0 || Math.max(x0, x1) > right) {
      int from = Math.min(Math.max(x0, 0), right);
      int to = Math.min(Math.max(x1, 0), right);
      if (from == to) {
        return;
      }
      double slope = (double) (y1 - y0) / (x1 - x0);
      y1 -= (int) ((x1 - to) * slope);
      y0 = Math.min(y0 + (int) ((from - x0) * slope), Math.min(y1, bottom - 1));
      x0 = from;
      x1 = to;
    }
    if (only != null && !matters(only, Math.min(x0, x1) >> BITS, Math.max(x0, x1) >> BITS)) {
      return;
    }
    if (y0 == y1) {
      walkLevel(x0, x1, y0, sign);
    } else if (Math.abs(x1 - x0) > y1 - y0) {
      walkColumns(x0, y0, x1, y1, sign);
    } else {
      walkRows(x0, y0, x1, y1, sign);
    }
  }

  /** Each strip is summed by itself, so an edge counts only in those whose columns it crosses. */
  private boolean matters(WantedColumns wanted, int first, int last) {
    int end = Math.min((last | (LANES - 1)) + 1, width);
    return wanted.holdsAny(left + (Math.min(first, width - 1) & -LANES), left + end);
  }

  /** Stands in for all that lies above the window: the winding number changes at x on its top. */
  private void crossTop(int x, int change) {
    int column = x >> BITS;
    if (column < width) {
      int strip = column / LANES;
      cells[column] += change * 2 * PIXEL * (PIXEL - (x & (PIXEL - 1)));
      for (int rest = column + 1; rest % LANES != 0; rest++) {
        cells[rest] += change * ONE;
      }
      touched[strip] |= 1;
      carries[strip + 1] += change * ONE;
    }
  }

  // Within one cell, a piece of an edge gives its signed width times twice its mean depth to the
  // cell below, and the rest of its width to its own. Both walks step along the edge's longer axis,
  // where a step meets at most two cells, and treat the second without a branch.

  private void walkColumns(int x0, int y0, int x1, int y1, int sign) {
    int[] out = cells;
    int dx = x1 - x0;
    int leftwards = dx >> 31;
    int weight = sign * (leftwards | 1);
    long rise = (long) ((y1 - y0) * 0x1p32 / dx);
    long run = (long) (Math.abs(dx) * 0x1p16 / (y1 - y0));
    int lastRow = height - 1;
    int x = Math.min(x0, x1);
    int y = y0 + ((y1 - y0) & leftwards);
    long exactY = ((long) y << 32) + (1L << 31);
    for (int end = Math.max(x0, x1); x < end; ) {
      int column = x >> BITS;
      int wide = Math.min((x | (PIXEL - 1)) + 1, end) - x;
      exactY += wide * rise;
      int nextY = (int) (exactY >> 32);
      int row = Math.min(Math.min(y, nextY) >> BITS, lastRow);
      int beyond = Math.max(Math.max(y, nextY) - ((row + 1) << BITS), 0);
      int tip = beyond * Math.min((int) (beyond * run >> 16), wide) * weight;
      int below = wide * weight * (y + nextY - (row << (BITS + 1)));
      int at = row * stride + column;
      out[at] += wide * weight * 2 * PIXEL - below + tip;
      out[at + stride] += below - 2 * tip;
      out[at + 2 * stride] += tip;
      touched[column >> STRIP_BITS] |= (1 | -beyond >>> 31 << 1) << row;
      x += wide;
      y = nextY;
    }
  }

  /** As {@link #walkColumns}, for a level edge, which gives every whole cell the same. */
  private void walkLevel(int x0, int x1, int y, int sign) {
    int[] out = cells;
    int weight = x0 < x1 ? sign : -sign;
    int row = Math.min(y >> BITS, height - 1);
    int below = 2 * weight * (y - (row << BITS));
    int own = 2 * weight * PIXEL - below;
    int from = Math.min(x0, x1);
    int to = Math.max(x0, x1);
    if (from == to) {
      return;
    }
    int first = row * stride + (from >> BITS);
    int last = row * stride + ((to - 1) >> BITS);
    for (int at = first; at <= last; at++) {
      out[at] += PIXEL * own;
    }
    for (int at = first + stride; at <= last + stride; at++) {
      out[at] += PIXEL * below;
    }
    // The two end cells give back what the edge does not reach.
    int before = from & (PIXEL - 1);
    int after = -to & (PIXEL - 1);
    out[first] -= before * own;
    out[first + stride] -= before * below;
    out[last] -= after * own;
    out[last + stride] -= after * below;
    for (int strip = from >> BITS >> STRIP_BITS; strip <= (to - 1) >> BITS >> STRIP_BITS; strip++) {
      touched[strip] |= 1 << row;
    }
  }

  private void walkRows(int x0, int y0, int x1, int y1, int sign) {
    int[] out = cells;
    int dx = x1 - x0;
    int direction = dx >> 31 | 1;
    int weight = sign * direction;
    long run = (long) (dx * 0x1p32 / (y1 - y0));
    long rise = (long) ((y1 - y0) * 0x1p16 / Math.abs(dx));
    long exactX = ((long) x0 << 32) + (1L << 31);
    for (int x = x0, y = y0; y < y1; ) {
      int row = y >> BITS;
      int high = Math.min((y | (PIXEL - 1)) + 1, y1) - y;
      exactX += high * run;
      int nextX = (int) (exactX >> 32);
      int column = Math.min(x, nextX) >> BITS;
      int beyond = Math.max(Math.max(x, nextX) - ((column + 1) << BITS), 0);
      int near = ((nextX - x) * direction - beyond) * weight;
      int far = beyond * weight;
      int depth =
          2 * (y & (PIXEL - 1)) + high - Math.min((int) (beyond * rise >> 16), high) * direction;
      int nearBelow = near * depth;
      int farBelow = far * (depth + high * direction);
      int at = row * stride + column;
      out[at] += near * 2 * PIXEL - nearBelow;
      out[at + 1] += far * 2 * PIXEL - farBelow;
      out[at + stride] += nearBelow;
      out[at + stride + 1] += farBelow;
      touched[column >> STRIP_BITS] |= 1 << row;
      touched[(column + (-beyond >>> 31)) >> STRIP_BITS] |= 1 << row;
      x = nextX;
      y += high;
    }
  }

  /** Hands every block of the window to an operation, and leaves the scanner empty. */
  void sweep(Band band, FillOp op) {
    int strips = (width + LANES - 1) / LANES;
    int limit = op.evenOdd ? Integer.MAX_VALUE : ONE;
    int winding = 0;
    for (int strip = 0; strip < strips; ) {
      winding += carries[strip];
      carries[strip] = 0;
      int x = strip * LANES;
      if (touched[strip] != 0) {
        sweepStrip(band, op, strip++, winding, limit);
      } else {
        do {
          strip++;
        } while (strip < strips && touched[strip] == 0);
        uniform(band, op, winding, x, 0, Math.min(strip * LANES, width) - x, height);
      }
    }
    carries[strips] = 0;
    touched[strips] = 0;
  }

  private void sweepStrip(Band band, FillOp op, int strip, int winding, int limit) {
    int x = strip * LANES;
    int w = Math.min(LANES, width - x);
    long rows = touched[strip] & 0xFFFFFFFFL;
    rows |= rows << 1;
    touched[strip] = 0;
    int y = 0;
    while (rows != 0) {
      int first = Long.numberOfTrailingZeros(rows);
      int count = Long.numberOfTrailingZeros(~(rows >>> first));
      if (first > y) {
        uniform(band, op, winding, x, y, w, first - y);
      }
      int at = first * stride + x;
      winding = band.kernels.coverage().accumulate(cells, at, stride, count, winding, limit, mask);
      op.crossed(band, left + x, top + first, w, count - 1, mask);
      y = first + count - 1;
      rows &= -1L << (first + count);
    }
    if (y < height) {
      uniform(band, op, winding, x, y, w, height - y);
    }
  }

  private void uniform(Band band, FillOp op, int winding, int x, int y, int w, int h) {
    if ((op.evenOdd ? winding & ONE : winding) != 0) {
      op.inside(band, left + x, top + y, w, h);
    } else {
      op.outside(band, left + x, top + y, w, h);
    }
  }
}
