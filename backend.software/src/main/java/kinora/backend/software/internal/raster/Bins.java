package kinora.backend.software.internal.raster;

import java.util.Arrays;

/** A frame's operations, and for each band those that reach it, in order. */
final class Bins {
  /** The operations that are fetched together. Those of a large frame overflow the caches. */
  private static final int AHEAD = 32;

  private final Covers covers = new Covers();
  private RasterOp[] ops = new RasterOp[64];
  private int count;
  private int openGroups;

  /** Each band's indexes into the operations. The complement of a group's index closes it. */
  private int[][] entries = new int[0][];

  private int[] sizes = new int[0];

  void reset(int width, int bands) {
    covers.reset(width, bands);
    if (bands > entries.length) {
      entries = new int[bands][64];
      sizes = new int[bands];
    }
    Arrays.fill(sizes, 0);
    count = 0;
    openGroups = 0;
  }

  /** Appends an operation that is no group. */
  @SuppressWarnings("ReferenceEquality") // Skipping a needless store spares the collector.
  void add(RasterOp op) {
    if (count == ops.length) {
      ops = Arrays.copyOf(ops, 2 * count);
    }
    if (ops[count] != op) {
      ops[count] = op;
    }
    append(op, count++);
  }

  /** Appends a group, and returns the index to close it with. */
  int open(RasterOp group) {
    openGroups++;
    add(group);
    return count - 1;
  }

  void close(int group) {
    openGroups--;
    append(ops[group], ~group);
  }

  /** Comes after the last operation, and forgets those that earlier frames left behind. */
  void finish() {
    covers.flush();
    int end = count;
    while (end < ops.length && ops[end] != null) {
      end++;
    }
    Arrays.fill(ops, count, end, null);
  }

  /** Says that the operation to be added next replaces the pixels of a rectangle. */
  void hide(int left, int top, int right, int bottom) {
    if (openGroups == 0 && left < right) {
      covers.add(count, left, top, right, bottom);
    }
    if (right - left >= Covers.LEAST_WIDTH) {
      dropLatest(left, top, right, bottom);
    }
  }

  /**
   * Drops the latest operations of each band, as far back as a rectangle hides them. Unlike {@link
   * Covers}, this needs no whole tiles, and works within a group.
   */
  private void dropLatest(int left, int top, int right, int bottom) {
    for (int band = top / Band.HEIGHT; band * Band.HEIGHT < bottom; band++) {
      int[] list = entries[band];
      int size = sizes[band];
      while (size > 0) {
        int entry = list[size - 1];
        RasterOp op = ops[entry < 0 ? ~entry : entry];
        if ((entry >= 0 && op.isGroup())
            || op.left < left
            || op.right > right
            || Math.max(op.top, band * Band.HEIGHT) < top
            || Math.min(op.bottom, (band + 1) * Band.HEIGHT) > bottom) {
          break;
        }
        size--;
        while (entry < 0 && list[size] != ~entry) {
          size--;
        }
      }
      sizes[band] = size;
    }
  }

  /** Draws those of a band's operations that can show in its wanted columns. */
  void draw(int index, Band band) {
    WantedColumns wanted = band.wanted;
    covers.apply(index, wanted);
    int[] list = entries[index];
    int top = index * Band.HEIGHT;
    for (int i = 0, size = sizes[index]; i < size; i++) {
      if (i % AHEAD == 0) {
        band.fetched = fetch(list, i, Math.min(i + AHEAD, size));
      }
      int entry = list[i];
      RasterOp op = ops[entry < 0 ? ~entry : entry];
      if (!wanted.reach(entry, op)) {
        continue;
      }
      int y = Math.max(op.top, top);
      int rows = Math.min(op.bottom, top + Band.HEIGHT) - y;
      if (entry >= 0) {
        op.draw(band, y, rows);
      } else {
        op.close(band, y, rows);
      }
    }
  }

  /** Reads some operations together, so that their cache misses overlap. */
  private int fetch(int[] list, int from, int to) {
    int sum = 0;
    for (int i = from; i < to; i++) {
      sum += ops[list[i] ^ list[i] >> 31].top;
    }
    return sum;
  }

  private void append(RasterOp op, int entry) {
    int band = op.top / Band.HEIGHT;
    do {
      int size = sizes[band]++;
      if (size == entries[band].length) {
        entries[band] = Arrays.copyOf(entries[band], 2 * size);
      }
      entries[band][size] = entry;
    } while (++band * Band.HEIGHT < op.bottom);
  }
}
