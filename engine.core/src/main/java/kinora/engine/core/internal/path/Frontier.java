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

  /** The cells of the heap, from 1. */
  final int[] heap;

  /** The bits of their estimates, which for positive numbers are in the same order. */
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
    keys = new long[cells + 2];
  }

  void clear() {
    base += greatestSize + 1;
    if (base > Integer.MAX_VALUE - 2 * heap.length) {
      Arrays.fill(marks, 0);
      base = 1;
    }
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
    int place = marks[cell] - base;
    return place < 0 || (place > 0 && cost < costs[cell]);
  }

  /** Notes a way that {@link #improves}. */
  void reach(int cell, int source, double cost, double estimate) {
    costs[cell] = cost;
    sources[cell] = source;
    int place = marks[cell] - base;
    if (place < 0) {
      place = ++size;
      greatestSize = Math.max(greatestSize, size);
    }
    raise(place, cell, Double.doubleToRawLongBits(estimate));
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
      for (int child = 2; child <= size; child = 2 * hole) {
        child += (int) ((keys[child + 1] - keys[child]) >>> 63);
        put(hole, heap[child], keys[child]);
        hole = child;
      }
      raise(hole, last, lastKey);
    }
    marks[taken] = base;
    return taken;
  }

  private void raise(int from, int cell, long key) {
    int place = from;
    for (; place > 1 && key <= keys[place >> 1]; place >>= 1) {
      put(place, heap[place >> 1], keys[place >> 1]);
    }
    put(place, cell, key);
  }

  private void put(int place, int cell, long key) {
    heap[place] = cell;
    keys[place] = key;
    marks[cell] = base + place;
  }
}
