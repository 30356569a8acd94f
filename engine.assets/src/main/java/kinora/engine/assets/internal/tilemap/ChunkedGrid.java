package kinora.engine.assets.internal.tilemap;

import org.jspecify.annotations.Nullable;

/** A grid of ints, all 0 at first, that takes memory only for the squares that were written. */
public final class ChunkedGrid {
  static final int SHIFT = 5;

  /** The cells along each side of a square. */
  public static final int SIDE = 1 << SHIFT;

  static final int MASK = SIDE - 1;

  private final int across;
  private final int[] @Nullable [] @Nullable [] bands;
  private long bytes;

  ChunkedGrid(int columns, int rows) {
    across = (columns + MASK) >> SHIFT;
    bands = new int[(rows + MASK) >> SHIFT][][];
  }

  /** Fills this new grid from another of its size. */
  void copyFrom(ChunkedGrid other) {
    bytes = other.bytes;
    for (int y = 0; y < bands.length; y++) {
      var band = other.bands[y];
      if (band != null) {
        band = band.clone();
        for (int x = 0; x < across; x++) {
          band[x] = band[x] == null ? null : band[x].clone();
        }
        bands[y] = band;
      }
    }
  }

  /** Returns the square that holds a cell, or null if it is all zeros. */
  int @Nullable [] around(int x, int y) {
    var band = bands[y >> SHIFT];
    return band == null ? null : band[x >> SHIFT];
  }

  /** Returns whether a row, and all in its band of squares, was never written. */
  boolean isBlank(int y) {
    return bands[y >> SHIFT] == null;
  }

  static int index(int x, int y) {
    return (y & MASK) << SHIFT | (x & MASK);
  }

  int get(int x, int y) {
    int[] chunk = around(x, y);
    return chunk == null ? 0 : chunk[index(x, y)];
  }

  public void set(int x, int y, int value) {
    int[] chunk = around(x, y);
    if (chunk == null) {
      if (value == 0) {
        return;
      }
      var band = bands[y >> SHIFT];
      if (band == null) {
        band = new int[across][];
        bands[y >> SHIFT] = band;
        bytes += 4L * across;
      }
      chunk = new int[SIDE * SIDE];
      band[x >> SHIFT] = chunk;
      bytes += 4L * chunk.length;
    }
    chunk[index(x, y)] = value;
  }

  /** Returns about how much memory the grid takes. */
  public long bytes() {
    return bytes + 4L * bands.length;
  }
}
