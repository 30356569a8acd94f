package kinora.engine.core.internal.path;

import java.util.Arrays;

/**
 * The cells that a search has reached, and a heap of those that it has yet to take. Cells go by
 * their index. Of equal estimates the newest comes first, so that a search runs on across open
 * ground and does not fan out.
 */
final class Frontier {
  /** The cost of the best way that is known to each cell that was reached. */
  final double[] costs;

  /** The cell that this way came from, packed. */
  final int[] sources;

  /** The cells of the heap, from 1. Place i has four children, from 4i - 2. */
  final int[] heap;

  /**
   * The bits of their estimates, which for positive numbers are in the same order. Place 0 has less
   * than any and the places not in use have more, so that no loop needs a second test.
   */
  private final long[] keys;

  /**
   * A cell's place in the heap plus {@link #base}. Once taken it has just the base, and what is
   * less is left from an earlier search, so that beginning one clears nothing.
   */
  private final int[] marks;

  private int base = 1;
  private int size;
  private int greatestSize;

  Frontier(int cells) {
    costs = new double[cells];
    sources = new int[cells];
    marks = new int[cells];
    heap = new int[cells + 2];
    keys = new long[cells + 5];
    Arrays.fill(keys, Long.MAX_VALUE);
    keys[0] = -1;
  }

  void clear() {
    base += greatestSize + 1;
    if (base > Integer.MAX_VALUE - 2 * heap.length) {
      Arrays.fill(marks, 0);
      base = 1;
    }
    Arrays.fill(keys, 1, size + 1, Long.MAX_VALUE);
    size = 0;
    greatestSize = 0;
  }

  boolean isEmpty() {
    return size == 0;
  }

  boolean hasReached(int cell) {
    return marks[cell] >= base;
  }

  /** Returns whether a cost would be news for a cell. */
  boolean improves(int cell, double cost) {
    return gain(cell, cost) != 0;
  }

  /** Returns the same as 1 or 0, with no branch. */
  int gain(int cell, double cost) {
    int place = marks[cell] - base;
    int saving = (int) (Double.doubleToRawLongBits(cost - costs[cell]) >> 32);
    return (place | (-place & saving)) >>> 31;
  }

  /** Notes a way that {@link #improves}. */
  void reach(int cell, int source, double cost, double estimate) {
    costs[cell] = cost;
    sources[cell] = source;
    int place = marks[cell] - base;
    int isNew = place >> 31;
    size -= isNew;
    greatestSize = Math.max(greatestSize, size);
    raise((place & ~isNew) | (size & isNew), cell, Double.doubleToRawLongBits(estimate));
  }

  /** Takes the cell with the least estimate. */
  int take() {
    int taken = heap[1];
    int last = heap[size];
    long lastKey = keys[size];
    keys[size--] = Long.MAX_VALUE;
    if (size > 0) {
      // The hole sinks to the bottom with no branch to mispredict, and the last cell rises from it.
      int hole = 1;
      for (int child = 2; child <= size; child = 4 * hole - 2) {
        int a = child + (int) ((keys[child + 1] - keys[child]) >>> 63);
        int b = child + 2 + (int) ((keys[child + 3] - keys[child + 2]) >>> 63);
        int least = a + ((b - a) & (int) ((keys[b] - keys[a]) >> 63));
        put(hole, heap[least], keys[least]);
        hole = least;
      }
      raise(hole, last, lastKey);
    }
    marks[taken] = base;
    return taken;
  }

  private void raise(int from, int cell, long key) {
    int place = from;
    for (int up = (place + 2) >> 2; key <= keys[up]; place = up, up = (up + 2) >> 2) {
      put(place, heap[up], keys[up]);
    }
    put(place, cell, key);
  }

  private void put(int place, int cell, long key) {
    heap[place] = cell;
    keys[place] = key;
    marks[cell] = base + place;
  }
}
