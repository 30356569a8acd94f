package kinora.backend.software.internal.raster;

import static kinora.backend.software.internal.kernel.Coverage.ONE;
import static kinora.backend.software.internal.kernel.EdgePieces.AT;
import static kinora.backend.software.internal.kernel.EdgePieces.BITS;
import static kinora.backend.software.internal.kernel.EdgePieces.DEPTH;
import static kinora.backend.software.internal.kernel.EdgePieces.FIELDS;
import static kinora.backend.software.internal.kernel.EdgePieces.FROM;
import static kinora.backend.software.internal.kernel.EdgePieces.NEXT;
import static kinora.backend.software.internal.kernel.EdgePieces.PIXEL;
import static kinora.backend.software.internal.kernel.EdgePieces.RUN;
import static kinora.backend.software.internal.kernel.EdgePieces.RUN_BITS;
import static kinora.backend.software.internal.kernel.EdgePieces.SIGN;
import static kinora.backend.software.internal.kernel.EdgePieces.SLOPE;
import static kinora.backend.software.internal.kernel.EdgePieces.SLOPE_BITS;
import static kinora.backend.software.internal.kernel.EdgePieces.TO;
import static kinora.backend.software.internal.kernel.Kernels.LANES;

import kinora.backend.software.internal.kernel.CellBlock;
import kinora.backend.software.internal.kernel.EdgePieces;
import kinora.backend.software.internal.kernel.Kernels;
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
  private static final int STRIP = LANES * PIXEL;

  /** An edge in the last row also writes to the row below it. */
  private static final int ROWS = Band.HEIGHT + 1;

  /** Makes every coordinate positive, so that a cast rounds them all the same way. */
  private static final int BIAS = 1 << 26;

  private final Kernels kernels;
  private final EdgePieces pieces = new EdgePieces();
  private final CellBlock block = new CellBlock();

  /** All zero between windows, so each window may choose its own stride. */
  private int[] cells = {};

  private int stride;

  /** For each strip, a bit for each row that an edge touched. */
  private long[] touched = {};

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

  AreaScanner(Kernels kernels) {
    this.kernels = kernels;
  }

  void resize(int maxWidth) {
    int strips = maxWidth / LANES + 2;
    pieces.size = 0;
    cells = new int[strips * LANES * ROWS];
    block.cells = cells;
    touched = new long[strips];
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
    int low = Math.min(x0, x1) >> BITS;
    int high = (Math.max(x0, x1) - 1) >> BITS;
    if (x0 == x1) {
      touch(x0 / STRIP, y0, y1);
    } else if (high - low < 2 && (low ^ high) < LANES && y1 - (y0 & -PIXEL) <= 2 * PIXEL) {
      depositShort(x0, y0, x1, y1, sign, low, high);
    } else {
      split(x0, y0, x1, y1, sign);
    }
  }

  /**
   * Deposits an edge that lies within two rows, and two columns of a strip, as in a tight curve.
   */
  private void depositShort(int x0, int y0, int x1, int y1, int sign, int low, int high) {
    int row = y0 >> BITS;
    int upper = y0 & (PIXEL - 1);
    int lower = upper + y1 - y0;
    int more = (PIXEL - lower) >>> 31;
    touched[low / LANES] |= (2L * more + 1) << row;
    int across = x1 - x0;
    int leftwards = across >> 31;
    int swap = (low ^ high) & leftwards;
    // The edge is cut where it leaves its first column.
    int first = (Math.min(Math.max(high << BITS, Math.min(x0, x1)), Math.max(x0, x1)) - x0);
    int middle = upper + first * (lower - upper) / across;
    float run = (float) (across * sign) / Math.max(lower - upper, 1);
    int last = (1 + more) * stride;
    depositPart(row * stride + (low ^ swap), last, first * sign, upper, middle, run);
    depositPart(row * stride + (high ^ swap), last, (across - first) * sign, middle, lower, run);
  }

  /**
   * Deposits the part of a short edge in one column, given how deep its ends are below a cell's
   * top.
   */
  private void depositPart(int at, int last, int wide, int upper, int lower, float run) {
    int from = Math.max(upper - PIXEL, 0);
    int to = Math.max(lower - PIXEL, 0);
    int below = wide * (upper + lower);
    int farBelow = (int) ((to * to - from * from) * run);
    cells[at] += (wide << (BITS + 1)) - below + farBelow;
    cells[at + stride] += below - 2 * farBelow;
    cells[at + last] += farBelow;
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
      for (int rest = column + 1; rest % LANES != 0 && rest < width; rest++) {
        cells[rest] += change * ONE;
      }
      touched[strip] |= 1;
      carries[strip + 1] += change * ONE;
    }
  }

  /** Cuts an edge within the window into a piece for each strip. */
  private void split(int x0, int y0, int x1, int y1, int sign) {
    long rise = (long) ((y1 - y0) * 0x1p32 / (x1 - x0));
    long run = (long) ((x1 - x0) * (double) (PIXEL << RUN_BITS) / Math.max(y1 - y0, 1));
    int leftwards = (x1 - x0) >> 31;
    int[] data = pieces.data;
    for (int x = x0, y = y0, strip = (x0 + leftwards) / STRIP; x != x1; strip += leftwards | 1) {
      int start = strip * STRIP;
      int nextX = Math.min(Math.max(x1, start), start + STRIP);
      int nextY = y0 + (int) (((nextX - x0) * rise + (1L << 31)) >> 32);
      int row = Math.min(y >> BITS, height - 1);
      int last = Math.max((nextY - 1) >> BITS, row);
      int depth = y - (row << BITS);
      long below = ((long) (x - start) << RUN_BITS) + ((PIXEL - depth) * run >> BITS);
      touched[strip] |= (2L << last) - (1L << row);
      int p = pieces.size;
      data[p + AT] = row * stride + strip * LANES;
      data[p + EdgePieces.ROWS] = last + 1 - row;
      data[p + FROM] = x - start;
      data[p + TO] = nextX - start;
      data[p + NEXT] =
          (int) Math.max(0, Math.min(below, STRIP << RUN_BITS)) + (1 << (RUN_BITS - 1));
      data[p + RUN] = (int) run;
      data[p + SLOPE] = (int) (((rise >> (31 - SLOPE_BITS)) + 1) >> 1);
      data[p + DEPTH] = 2 * depth;
      data[p + SIGN] = sign;
      pieces.size = p + FIELDS;
      if (pieces.size == data.length) {
        deposit();
      }
      x = nextX;
      y = nextY;
    }
  }

  /** Notes the rows of an upright edge, which changes no cell. */
  private void touch(int strip, int y0, int y1) {
    if (y0 < y1) {
      touched[strip] |= (2L << ((y1 - 1) >> BITS)) - (1L << (y0 >> BITS));
    }
  }

  private void deposit() {
    kernels.coverage().deposit(pieces, cells, stride);
    pieces.size = 0;
  }

  /** Hands every block of the window to an operation, and leaves the scanner empty. */
  void sweep(Band band, FillOp op) {
    deposit();
    int strips = (width + LANES - 1) / LANES;
    block.stride = stride;
    block.limit = op.evenOdd ? Integer.MAX_VALUE : ONE;
    int winding = 0;
    for (int strip = 0; strip < strips; ) {
      winding += carries[strip];
      carries[strip] = 0;
      int x = strip * LANES;
      if (touched[strip] != 0) {
        sweepStrip(band, op, strip++, winding);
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

  private void sweepStrip(Band band, FillOp op, int strip, int winding) {
    int x = strip * LANES;
    int w = Math.min(LANES, width - x);
    long rows = touched[strip];
    rows |= rows << 1;
    touched[strip] = 0;
    block.width = w;
    block.winding = winding;
    int y = 0;
    while (rows != 0) {
      int first = Long.numberOfTrailingZeros(rows);
      int count = Long.numberOfTrailingZeros(~(rows >>> first));
      if (first > y) {
        uniform(band, op, block.winding, x, y, w, first - y);
      }
      block.at = first * stride + x;
      block.rows = count - 1;
      op.crossed(band, left + x, top + first, block);
      y = first + count - 1;
      rows &= -1L << (first + count);
    }
    if (y < height) {
      uniform(band, op, block.winding, x, y, w, height - y);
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
