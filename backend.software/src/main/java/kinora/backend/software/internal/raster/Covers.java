package kinora.backend.software.internal.raster;

import java.util.Arrays;

/**
 * The opaque rectangles of a list, by band. Those that follow one another side by side, as in a row
 * of a tile map, count as one.
 */
final class Covers {
  /** A narrower cover seldom hides anything, so it is not worth keeping. */
  static final int LEAST_WIDTH = 64;

  /** A cover in a band is its first operation, the tiles that it spans whole, and its rows. */
  private static final int FIELDS = 3;

  private long[][] entries = new long[0][];
  private int[] sizes = {};
  private int width;
  private int shift;

  // The latest cover, which may yet grow.
  private int first;
  private int left;
  private int top;
  private int right;
  private int bottom;

  void reset(int newWidth, int bands) {
    if (bands > entries.length) {
      entries = new long[bands][4 * FIELDS];
      sizes = new int[bands];
    }
    Arrays.fill(sizes, 0);
    width = newWidth;
    shift = Tiles.shiftFor(width);
    left = 0;
    right = 0;
    bottom = 0;
  }

  /** Notes that the operation of an index, which is in no group, replaces a rectangle's pixels. */
  void add(int operation, int x0, int y0, int x1, int y1) {
    if (x0 != right || y0 != top || y1 != bottom) {
      flush();
      first = operation;
      left = x0;
      top = y0;
      bottom = y1;
    }
    right = x1;
  }

  /** Files the latest cover. It comes after the last. */
  void flush() {
    if (right - left >= LEAST_WIDTH && top < bottom) {
      file();
    }
  }

  /** Hides in a band what its covers do. */
  void apply(int band, WantedColumns wanted) {
    long[] list = entries[band];
    int at = sizes[band] - FIELDS;
    while (at >= 0 && wanted.cover((int) list[at], list[at + 1], list[at + 2])) {
      at -= FIELDS;
    }
  }

  private void file() {
    int from = (left + (1 << shift) - 1) >> shift;
    int to = right == width ? ((right - 1) >> shift) + 1 : right >> shift;
    for (int band = top / Band.HEIGHT; from < to && band * Band.HEIGHT < bottom; band++) {
      int at = sizes[band];
      sizes[band] += FIELDS;
      if (at == entries[band].length) {
        entries[band] = Arrays.copyOf(entries[band], 2 * at);
      }
      int y = band * Band.HEIGHT;
      entries[band][at] = first;
      entries[band][at + 1] = bits(from, to);
      entries[band][at + 2] = bits(Math.max(top - y, 0), Math.min(bottom - y, Band.HEIGHT));
    }
  }

  private static long bits(int from, int to) {
    return (2L << (to - 1)) - (1L << from);
  }
}
