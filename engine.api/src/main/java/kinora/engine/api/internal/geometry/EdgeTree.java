package kinora.engine.api.internal.geometry;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Boxes around runs of a body's edges, each run cut in two until it is short. It lets two large
 * bodies be measured without trying every edge of one against every edge of the other.
 */
final class EdgeTree {
  private static final int MOST_IN_LEAF = 8;

  /** The halves, or null in a leaf. */
  final @Nullable EdgeTree first;

  final @Nullable EdgeTree second;

  /** A leaf's chain, and the indexes at which its first edge starts and its last one ends. */
  final double[] chain;

  final int from;
  final int to;

  private double minX = Double.POSITIVE_INFINITY;
  private double minY = Double.POSITIVE_INFINITY;
  private double maxX = Double.NEGATIVE_INFINITY;
  private double maxY = Double.NEGATIVE_INFINITY;

  private EdgeTree(double[] chain, int from, int to) {
    first = null;
    second = null;
    this.chain = chain;
    this.from = from;
    this.to = to;
    for (int i = from; i <= to; i += 2) {
      include(chain[i], chain[i + 1]);
    }
  }

  private EdgeTree(EdgeTree first, EdgeTree second) {
    this.first = first;
    this.second = second;
    chain = first.chain;
    from = 0;
    to = 0;
    include(Math.min(first.minX, second.minX), Math.min(first.minY, second.minY));
    include(Math.max(first.maxX, second.maxX), Math.max(first.maxY, second.maxY));
  }

  static EdgeTree of(FigureCore body) {
    List<EdgeTree> chains = new ArrayList<>();
    for (double[] chain : body.chains()) {
      chains.add(of(chain, 0, chain.length - 2));
    }
    return join(chains, true);
  }

  private static EdgeTree of(double[] chain, int from, int to) {
    int middle = (from + to) / 4 * 2;
    return to - from <= 2 * MOST_IN_LEAF
        ? new EdgeTree(chain, from, to)
        : new EdgeTree(of(chain, from, middle), of(chain, middle, to));
  }

  /** Chains come in any order, so they are halved by place: across and down in turn. */
  private static EdgeTree join(List<EdgeTree> trees, boolean across) {
    int size = trees.size();
    if (size == 1) {
      return trees.get(0);
    }
    trees.sort(Comparator.comparingDouble(tree -> across ? tree.minX : tree.minY));
    return new EdgeTree(
        join(trees.subList(0, size / 2), !across), join(trees.subList(size / 2, size), !across));
  }

  /** Returns the square of the distance between this box and another. */
  double squareTo(EdgeTree other) {
    double x = Math.max(0, Math.max(minX - other.maxX, other.minX - maxX));
    double y = Math.max(0, Math.max(minY - other.maxY, other.minY - maxY));
    return x * x + y * y;
  }

  double girth() {
    return maxX - minX + (maxY - minY);
  }

  /** Returns how often the edges wind around a point, counting those to its right. */
  int turns(double x, double y) {
    if (y < minY || y > maxY || x > maxX) {
      return 0;
    }
    return first == null || second == null
        ? FigureCore.turns(chain, from, to, x, y)
        : first.turns(x, y) + second.turns(x, y);
  }

  private void include(double x, double y) {
    minX = Math.min(minX, x);
    minY = Math.min(minY, y);
    maxX = Math.max(maxX, x);
    maxY = Math.max(maxY, y);
  }
}
