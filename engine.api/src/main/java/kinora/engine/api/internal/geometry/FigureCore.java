package kinora.engine.api.internal.geometry;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import kinora.engine.api.internal.tessellation.OutlineWalker;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.FillRule;
import kinora.engine.api.shape.Path;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.api.shape.RoundPoint;

/**
 * A bounded figure as a core of straight edges, thickened by a radius. A circle is a thick point
 * and a rounded rectangle a thick rectangle, so those stay exact; other curves become chords.
 *
 * @param chains runs of vertices, as x and y in turn; a ring repeats its first vertex
 * @param solid whether the chains are rings that enclose the figure
 * @param slack the distance within which rounding, or the use of chords, may put the boundary
 */
record FigureCore(
    List<double[]> chains, boolean solid, FillRule rule, double radius, double slack) {
  /** How far chords stray from a curve, relative to the longer side of its bounding box. */
  private static final double FLATNESS = 1e-4;

  static FigureCore of(Figure figure) {
    Rect box = figure.boundingBox();
    double slack = rounding(box);
    if (figure instanceof Circle circle) {
      return disc(circle.center(), circle.radius(), slack);
    }
    if (figure instanceof RoundPoint dot) {
      return disc(dot.center(), dot.radius(), slack);
    }
    if (figure instanceof Rect rect) {
      double r = rect.cornerRadius();
      double x0 = rect.minX() + r;
      double y0 = rect.minY() + r;
      double x1 = Math.max(x0, rect.maxX() - r);
      double y1 = Math.max(y0, rect.maxY() - r);
      double[] ring = {x0, y0, x1, y0, x1, y1, x0, y1, x0, y0};
      return new FigureCore(List.of(ring), true, FillRule.NON_ZERO, r, slack);
    }
    return ofChords(figure, FLATNESS);
  }

  /** Returns a core with no radius, whose chords stray by a part of the figure's longer side. */
  static FigureCore ofChords(Figure figure, double flatness) {
    Rect box = figure.boundingBox();
    double slack = rounding(box);
    boolean solid = OutlineWalker.isSolid(figure);
    Chords chords = new Chords(flatness * Math.max(box.width(), box.height()), solid);
    OutlineWalker.walk(figure, chords);
    chords.endChain();
    FillRule rule = figure instanceof Path path ? path.fillRule() : FillRule.NON_ZERO;
    return new FigureCore(
        chords.chains, solid, rule, 0, slack + (chords.curved ? chords.tolerance : 0));
  }

  /** Returns the error that rounding can put into coordinates within a box. */
  static double rounding(Rect box) {
    return Numbers.ROUNDING
        * Math.max(Math.max(-box.minX(), box.maxX()), Math.max(-box.minY(), box.maxY()));
  }

  private static FigureCore disc(Point center, double radius, double slack) {
    double[] chain = {center.x(), center.y(), center.x(), center.y()};
    return new FigureCore(List.of(chain), false, FillRule.NON_ZERO, radius, slack);
  }

  /** Returns whether the core encloses a point. On an edge, either answer may come. */
  boolean encloses(double x, double y) {
    if (!solid) {
      return false;
    }
    int turns = 0;
    for (double[] chain : chains) {
      turns += turns(chain, 0, chain.length - 2, x, y);
    }
    return isInside(turns);
  }

  /** Returns whether the core holds a point that its chains wind around so often. */
  boolean isInside(int turns) {
    return solid && (rule == FillRule.EVEN_ODD ? turns % 2 != 0 : turns != 0);
  }

  /**
   * Counts the edges between two indexes that rise to the right of a point, less those that fall.
   */
  static int turns(double[] c, int from, int to, double x, double y) {
    int turns = 0;
    for (int i = from; i < to; i += 2) {
      boolean rises = c[i + 3] > y;
      if (rises != (c[i + 1] > y) && rises == (side(c, i, x, y) > 0)) {
        turns += rises ? 1 : -1;
      }
    }
    return turns;
  }

  long edges() {
    long edges = 0;
    for (double[] chain : chains) {
      edges += chain.length / 2 - 1;
    }
    return edges;
  }

  /** Returns a positive number for a point to the left of the edge that starts at an index. */
  static double side(double[] chain, int i, double x, double y) {
    return (chain[i + 2] - chain[i]) * (y - chain[i + 1])
        - (chain[i + 3] - chain[i + 1]) * (x - chain[i]);
  }

  /** Returns how far the core reaches in a direction. */
  double reach(double dx, double dy) {
    double reach = Double.NEGATIVE_INFINITY;
    for (double[] chain : chains) {
      for (int i = 0; i < chain.length; i += 2) {
        reach = Math.max(reach, chain[i] * dx + chain[i + 1] * dy);
      }
    }
    return reach;
  }

  private static final class Chords extends CurveVisitor {
    final List<double[]> chains = new ArrayList<>();
    final double tolerance;
    boolean curved;
    private final boolean rings;
    private double[] xy = new double[16];
    private int count;

    Chords(double tolerance, boolean rings) {
      this.tolerance = tolerance;
      this.rings = rings;
    }

    void endChain() {
      if (count > 0) {
        if (rings) {
          lineTo(xy[0], xy[1]);
        }
        chains.add(Arrays.copyOf(xy, count));
        count = 0;
      }
    }

    @Override
    public void moveTo(double x, double y) {
      endChain();
      lineTo(x, y);
    }

    @Override
    public void lineTo(double x, double y) {
      if (count == xy.length) {
        xy = Arrays.copyOf(xy, 2 * count);
      }
      xy[count++] = x;
      xy[count++] = y;
    }

    @Override
    public void cubicTo(double c1x, double c1y, double c2x, double c2y, double x, double y) {
      double x0 = xy[count - 2];
      double y0 = xy[count - 1];
      double first = Numbers.length(x0 - 2 * c1x + c2x, y0 - 2 * c1y + c2y);
      double second = Numbers.length(c1x - 2 * c2x + x, c1y - 2 * c2y + y);
      int chords = chords(0.75 * Math.max(first, second));
      for (int i = 1; i < chords; i++) {
        double t = (double) i / chords;
        lineTo(cubicAt(x0, c1x, c2x, x, t), cubicAt(y0, c1y, c2y, y, t));
      }
      lineTo(x, y);
    }

    @Override
    public void conicTo(double cx, double cy, double x, double y, double weight) {
      double x0 = xy[count - 2];
      double y0 = xy[count - 1];
      int chords = chords(Numbers.length(x0 - 2 * cx + x, y0 - 2 * cy + y) / 2);
      for (int i = 1; i < chords; i++) {
        double t = (double) i / chords;
        lineTo(conicAt(x0, cx, x, weight, t), conicAt(y0, cy, y, weight, t));
      }
      lineTo(x, y);
    }

    /**
     * Takes how far a single chord would stray. The limit is for boxes that rounding has flattened.
     */
    private int chords(double bend) {
      curved = true;
      return (int) Math.min(1024, Math.ceil(Math.sqrt(bend / tolerance)));
    }
  }
}
