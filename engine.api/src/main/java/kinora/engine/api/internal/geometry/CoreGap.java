package kinora.engine.api.internal.geometry;

import kinora.engine.api.shape.Point;

/** The shortest way from one body's core to another's. */
final class CoreGap {
  /** With so few edges in one body, or pairs of them in two, trying every pair is quick. */
  private static final int FEW_EDGES = 32;

  private static final int FEW_PAIRS = 512 * 512;

  /** The offset from the second core's nearest point to the first's. */
  double dx;

  double dy;

  private double square = Double.POSITIVE_INFINITY;

  private CoreGap() {}

  /** Measures between two cores, giving zero if they cross or one holds the other. */
  static CoreGap between(FigureCore first, FigureCore second) {
    CoreGap gap = new CoreGap();
    long firstEdges = first.edges();
    long secondEdges = second.edges();
    if (Math.min(firstEdges, secondEdges) > FEW_EDGES && firstEdges * secondEdges > FEW_PAIRS) {
      gap.offerLarge(first, second);
      return gap;
    }
    if (holdsPartOf(first, second) || holdsPartOf(second, first)) {
      gap.offer(0, 0);
    }
    for (double[] a : first.chains()) {
      for (double[] b : second.chains()) {
        gap.offerRuns(a, 0, a.length - 2, b, 0, b.length - 2);
      }
    }
    return gap;
  }

  /** Measures to a point from a core's edges, whether the point is inside or not. */
  static CoreGap fromEdges(FigureCore body, Point point) {
    CoreGap gap = new CoreGap();
    for (double[] chain : body.chains()) {
      for (int i = 0; i < chain.length - 2; i += 2) {
        gap.offerVertex(point.x(), point.y(), chain, i, 1);
      }
    }
    return gap;
  }

  double length() {
    return Math.sqrt(square);
  }

  private static boolean holdsPartOf(FigureCore outer, FigureCore inner) {
    for (double[] chain : inner.chains()) {
      if (outer.encloses(chain[0], chain[1])) {
        return true;
      }
    }
    return false;
  }

  private static boolean holdsPartOf(FigureCore outer, EdgeTree edges, FigureCore inner) {
    return outer.solid()
        && inner.chains().stream().anyMatch(c -> outer.isInside(edges.turns(c[0], c[1])));
  }

  private void offerLarge(FigureCore first, FigureCore second) {
    EdgeTree a = EdgeTree.of(first);
    EdgeTree b = EdgeTree.of(second);
    if (holdsPartOf(first, a, second) || holdsPartOf(second, b, first)) {
      offer(0, 0);
    }
    offerTrees(a, b);
  }

  /** Opens the larger box, and tries its nearer half first so that the other is often too far. */
  private void offerTrees(EdgeTree a, EdgeTree b) {
    if (a.squareTo(b) >= square) {
      return;
    }
    if (a.first != null && a.second != null && (b.first == null || a.girth() > b.girth())) {
      boolean inOrder = a.first.squareTo(b) <= a.second.squareTo(b);
      offerTrees(inOrder ? a.first : a.second, b);
      offerTrees(inOrder ? a.second : a.first, b);
    } else if (b.first != null && b.second != null) {
      boolean inOrder = a.squareTo(b.first) <= a.squareTo(b.second);
      offerTrees(a, inOrder ? b.first : b.second);
      offerTrees(a, inOrder ? b.second : b.first);
    } else {
      offerRuns(a.chain, a.from, a.to, b.chain, b.from, b.to);
    }
  }

  private void offerRuns(double[] a, int fromA, int toA, double[] b, int fromB, int toB) {
    for (int i = fromA; i < toA && square > 0; i += 2) {
      for (int j = fromB; j < toB; j += 2) {
        offerEdges(a, i, b, j);
      }
    }
  }

  private void offerEdges(double[] a, int i, double[] b, int j) {
    double x = separation(a[i], a[i + 2], b[j], b[j + 2]);
    double y = separation(a[i + 1], a[i + 3], b[j + 1], b[j + 3]);
    if (x * x + y * y >= square) {
      return;
    }
    // Rounding makes collinear edges seem to straddle each other, so their boxes must meet as well.
    if (x == 0 && y == 0 && straddles(a, i, b, j) && straddles(b, j, a, i)) {
      offer(0, 0);
      return;
    }
    offerVertex(a[i], a[i + 1], b, j, 1);
    offerVertex(a[i + 2], a[i + 3], b, j, 1);
    offerVertex(b[j], b[j + 1], a, i, -1);
    offerVertex(b[j + 2], b[j + 3], a, i, -1);
  }

  private static double separation(double a0, double a1, double b0, double b1) {
    return Math.max(
        0, Math.max(Math.min(a0, a1) - Math.max(b0, b1), Math.min(b0, b1) - Math.max(a0, a1)));
  }

  private static boolean straddles(double[] a, int i, double[] b, int j) {
    return Math.signum(FigureCore.side(b, j, a[i], a[i + 1]))
            * FigureCore.side(b, j, a[i + 2], a[i + 3])
        < 0;
  }

  private void offerVertex(double x, double y, double[] chain, int i, double sign) {
    double edgeX = chain[i + 2] - chain[i];
    double edgeY = chain[i + 3] - chain[i + 1];
    double along = (x - chain[i]) * edgeX + (y - chain[i + 1]) * edgeY;
    double edge = edgeX * edgeX + edgeY * edgeY;
    if (along <= 0) {
      offer(sign * (x - chain[i]), sign * (y - chain[i + 1]));
    } else if (along >= edge) {
      offer(sign * (x - chain[i + 2]), sign * (y - chain[i + 3]));
    } else {
      double across = sign * FigureCore.side(chain, i, x, y) / edge;
      offer(-edgeY * across, edgeX * across);
    }
  }

  private void offer(double x, double y) {
    if (x * x + y * y < square) {
      square = x * x + y * y;
      dx = x;
      dy = y;
    }
  }
}
