package kinora.engine.api.internal.geometry;

import java.util.Arrays;
import java.util.Comparator;

/** Finds the vertices of a chain that lie furthest in a direction, without trying all of many. */
final class Hull {
  /** Up to this many vertices, trying them all is as quick. */
  private static final int FEW = 512;

  private final double[] chain;

  /** Indexes into the chain: the hull's lower and upper side, anticlockwise. Empty if few. */
  private final int[] lower;

  private final int[] upper;

  Hull(double[] chain) {
    this.chain = chain;
    if (chain.length <= 2 * FEW) {
      lower = new int[0];
      upper = lower;
      return;
    }
    Integer[] order = new Integer[chain.length / 2];
    Arrays.setAll(order, i -> 2 * i);
    Comparator<Integer> rightwards =
        Comparator.<Integer>comparingDouble(i -> chain[i]).thenComparingDouble(i -> chain[i + 1]);
    Arrays.sort(order, rightwards);
    lower = side(order);
    Arrays.sort(order, rightwards.reversed());
    upper = side(order);
  }

  /** Returns how far past a point the chain reaches in a direction, times that one's length. */
  double reach(double dx, double dy, double x, double y) {
    double reach = Double.NEGATIVE_INFINITY;
    if (lower.length == 0) {
      for (int i = 0; i < chain.length; i += 2) {
        reach = Math.max(reach, along(i, dx, dy, x, y));
      }
      return reach;
    }
    int[] side = dy < 0 ? lower : upper;
    int peak = peak(side, dx, dy);
    // Rounding may favour a neighbour, and a level direction either end.
    for (int i = Math.max(0, peak - 1); i <= Math.min(side.length - 1, peak + 1); i++) {
      reach = Math.max(reach, along(side[i], dx, dy, x, y));
    }
    return Math.max(reach, Math.max(along(lower[0], dx, dy, x, y), along(upper[0], dx, dy, x, y)));
  }

  private double along(int vertex, double dx, double dy, double x, double y) {
    return (chain[vertex] - x) * dx + (chain[vertex + 1] - y) * dy;
  }

  /** Returns the first vertex of a side from which it goes no further in a direction. */
  private int peak(int[] side, double dx, double dy) {
    int low = 0;
    for (int high = side.length - 1; low < high; ) {
      int middle = (low + high) >>> 1;
      if (along(side[middle + 1], dx, dy, chain[side[middle]], chain[side[middle] + 1]) > 0) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  /** Returns the sorted vertices at which a line through them, drawn tight, turns left. */
  private int[] side(Integer[] order) {
    int[] kept = new int[order.length];
    int count = 0;
    for (int vertex : order) {
      while (count > 1 && !turnsLeft(kept[count - 2], kept[count - 1], vertex)) {
        count--;
      }
      kept[count++] = vertex;
    }
    return Arrays.copyOf(kept, count);
  }

  private boolean turnsLeft(int a, int b, int c) {
    return along(c, chain[a + 1] - chain[b + 1], chain[b] - chain[a], chain[a], chain[a + 1]) > 0;
  }
}
