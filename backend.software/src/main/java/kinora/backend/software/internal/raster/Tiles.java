package kinora.backend.software.internal.raster;

import java.util.Arrays;
import kinora.engine.api.backend.Bitmap;

/** A set of a surface's tiles. A tile is as high as a band, and a band's are the bits of a long. */
final class Tiles {
  private static final int LEAST_SHIFT = 5;

  /** One bit is left over, so that even the column after the last has one. */
  private static final int MOST_ACROSS = Long.SIZE - 1;

  int width;
  int height;
  int bands;

  /** The logarithm of a tile's width. */
  int shift;

  private long[] rows = {};

  /** Returns the logarithm of a tile's width on a surface so wide. */
  static int shiftFor(int width) {
    int shift = LEAST_SHIFT;
    while (width > MOST_ACROSS << shift) {
      shift++;
    }
    return shift;
  }

  /** Returns the tiles that hold any of the columns from one up to a later one. */
  static long spanning(int left, int right, int shift) {
    return (2L << ((right - 1) >> shift)) - (1L << (left >> shift));
  }

  /** Empties the set, and gives it a surface. */
  void reset(int newWidth, int newHeight) {
    width = newWidth;
    height = newHeight;
    bands = (height + Band.HEIGHT - 1) / Band.HEIGHT;
    shift = shiftFor(width);
    if (rows.length < bands) {
      rows = new long[bands];
    }
    Arrays.fill(rows, 0);
  }

  /** Adds the tiles that hold any of a rectangle, which lies on the surface and is not empty. */
  void add(int left, int top, int right, int bottom) {
    long tiles = spanning(left, right, shift);
    for (int band = top / Band.HEIGHT; band * Band.HEIGHT < bottom; band++) {
      rows[band] |= tiles;
    }
  }

  void addAll() {
    add(0, 0, width, height);
  }

  /** Adds the tiles of a set that has the same surface. */
  void addAll(Tiles other) {
    for (int band = 0; band < bands; band++) {
      rows[band] |= other.rows[band];
    }
  }

  long inBand(int band) {
    return rows[band];
  }

  int count() {
    int count = 0;
    for (int band = 0; band < bands; band++) {
      count += Long.bitCount(rows[band]);
    }
    return count;
  }

  /** Returns the number of the surface's tiles, whether in the set or not. */
  int capacity() {
    return bands * (((width - 1) >> shift) + 1);
  }

  /** Reports a rectangle around the tiles of each unbroken run of bands that have any. */
  void enclose(Bitmap.Regions regions) {
    for (int band = 0; band < bands; band++) {
      int first = band;
      long tiles = 0;
      while (band < bands && rows[band] != 0) {
        tiles |= rows[band++];
      }
      if (tiles != 0) {
        regions.accept(
            Long.numberOfTrailingZeros(tiles) << shift,
            first * Band.HEIGHT,
            Math.min((Long.SIZE - Long.numberOfLeadingZeros(tiles)) << shift, width),
            Math.min(band * Band.HEIGHT, height));
      }
    }
  }
}
