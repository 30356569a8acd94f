package kinora.engine.api.internal.light;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import kinora.engine.api.internal.tessellation.OutlineWalker;
import kinora.engine.api.internal.tessellation.Tessellator;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.Line;
import kinora.engine.api.shape.Rect;
import kinora.engine.api.shape.Shape;

/**
 * The edges of some shapes, each with the inside on its left. Where two shapes lie against each
 * other there is none, so tiles make one wall. A shape with no inside has each edge both ways.
 */
final class CommonOutline {
  /** Coordinates are rounded to this part of the largest, so that tiles meet despite rounding. */
  private static final double GRAIN = 0x1p-44;

  record DirectedEdge(double x0, double y0, double x1, double y1) {
    DirectedEdge reversed() {
      return new DirectedEdge(x1, y1, x0, y0);
    }
  }

  private final List<DirectedEdge> edges = new ArrayList<>();
  private final Map<DirectedEdge, Integer> slanted = new LinkedHashMap<>();

  /** For each level line, where the number of edges that run along it changes. */
  private final Map<Double, Map<Double, Integer>> level = new TreeMap<>();

  private final Map<Double, Map<Double, Integer>> upright = new TreeMap<>();
  private final double grain;

  private CommonOutline(double largest) {
    grain = Math.scalb(GRAIN, Math.max(-900, Math.getExponent(largest)));
  }

  static List<DirectedEdge> of(Collection<? extends Shape> shapes) {
    List<Figure> figures = new ArrayList<>();
    double largest = 0;
    for (Shape shape : shapes) {
      if (!(shape instanceof Figure figure) || shape instanceof Line) {
        throw new IllegalArgumentException(
            "an occluder must be one of the engine's bounded shapes, but is " + shape);
      } else if (!figure.isEmpty()) {
        Rect box = figure.boundingBox();
        double far = Math.max(Math.max(-box.minX(), box.maxX()), Math.max(-box.minY(), box.maxY()));
        largest = Math.max(largest, far);
        figures.add(figure);
      }
    }
    var outline = new CommonOutline(largest);
    figures.forEach(outline::add);
    return outline.finish();
  }

  private void add(Figure figure) {
    List<NumberList> chains = ChordTracer.trace(figure);
    for (NumberList chain : chains) {
      double area = OutlineWalker.isSolid(figure) ? area(chain) : 0;
      boolean hole = chains.size() > 1 && isHole(chain, area, chains, figure);
      double[] p = chain.values;
      for (int i = 0; i < chain.size - (OutlineWalker.isSolid(figure) ? 0 : 2); i += 2) {
        int next = (i + 2) % chain.size;
        var edge = new DirectedEdge(snap(p[i]), snap(p[i + 1]), snap(p[next]), snap(p[next + 1]));
        if (edge.x0 == edge.x1 && edge.y0 == edge.y1) {
          continue;
        }
        if (area == 0) {
          edges.add(edge);
          edges.add(edge.reversed());
        } else {
          addSide((area > 0) != hole ? edge : edge.reversed());
        }
      }
    }
  }

  private void addSide(DirectedEdge edge) {
    if (edge.y0 == edge.y1) {
      addRun(level, edge.y0, edge.x0, edge.x1);
    } else if (edge.x0 == edge.x1) {
      addRun(upright, edge.x0, edge.y0, edge.y1);
    } else {
      slanted.merge(edge, 1, Integer::sum);
    }
  }

  private static void addRun(
      Map<Double, Map<Double, Integer>> lines, double line, double from, double to) {
    Map<Double, Integer> changes = lines.computeIfAbsent(line, key -> new TreeMap<>());
    changes.merge(from, 1, Integer::sum);
    changes.merge(to, -1, Integer::sum);
  }

  private List<DirectedEdge> finish() {
    level.forEach((y, changes) -> joinRuns(y, changes, true));
    upright.forEach((x, changes) -> joinRuns(x, changes, false));
    slanted.forEach(
        (edge, count) -> {
          if (count > slanted.getOrDefault(edge.reversed(), 0)) {
            edges.add(edge);
          }
        });
    return edges;
  }

  private void joinRuns(double line, Map<Double, Integer> changes, boolean isLevel) {
    int count = 0;
    double from = 0;
    for (Map.Entry<Double, Integer> change : changes.entrySet()) {
      int way = Integer.signum(count);
      count += change.getValue();
      if (Integer.signum(count) != way) {
        double to = change.getKey();
        var run =
            isLevel
                ? new DirectedEdge(from, line, to, line)
                : new DirectedEdge(line, from, line, to);
        if (way != 0) {
          edges.add(way > 0 ? run : run.reversed());
        }
        from = to;
      }
    }
  }

  /** Adding zero leaves no negative zero, which would be a key of its own. */
  private double snap(double coordinate) {
    return Math.rint(coordinate / grain) * grain + 0.0;
  }

  /** Returns twice the area, which is positive if the chain runs anticlockwise. */
  private static double area(NumberList chain) {
    double[] p = chain.values;
    double sum = 0;
    for (int i = 2; i + 2 < chain.size; i += 2) {
      sum += (p[i] - p[0]) * (p[i + 3] - p[1]) - (p[i + 1] - p[1]) * (p[i + 2] - p[0]);
    }
    return sum;
  }

  /** Returns whether what lies just within a contour is outside the figure. */
  private static boolean isHole(NumberList chain, double area, List<NumberList> all, Figure of) {
    int turns = (int) Math.signum(area);
    for (NumberList other : all) {
      turns += other == chain ? 0 : turns(other, chain.values[0], chain.values[1]);
    }
    return Tessellator.isEvenOdd(of) ? turns % 2 == 0 : turns == 0;
  }

  private static int turns(NumberList chain, double x, double y) {
    double[] p = chain.values;
    int turns = 0;
    for (int i = 0, last = chain.size - 2; i < chain.size; last = i, i += 2) {
      if ((p[last + 1] <= y) != (p[i + 1] <= y)) {
        double left =
            (p[i] - p[last]) * (y - p[last + 1]) - (p[i + 1] - p[last + 1]) * (x - p[last]);
        boolean rises = p[i + 1] > y;
        turns += rises && left > 0 ? 1 : !rises && left < 0 ? -1 : 0;
      }
    }
    return turns;
  }
}
