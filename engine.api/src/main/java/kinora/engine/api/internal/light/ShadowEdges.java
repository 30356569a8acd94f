package kinora.engine.api.internal.light;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import kinora.engine.api.internal.drawlist.Affine;
import kinora.engine.api.internal.light.CommonOutline.DirectedEdge;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Shape;

/**
 * The edges of an occluder, in a tree of boxes, so that a frame's cost follows those near a light.
 * Each edge is four points: the one before it, its two ends and the one after. Where no other edge
 * joins on, the outer point is NaN.
 */
public final class ShadowEdges {
  /** The numbers for one edge. */
  static final int STRIDE = 8;

  private static final int MOST_IN_LEAF = 16;

  private final int count;
  private final double[] points;

  /** Each branch's least x and y and greatest x and y. Branch i has the halves 2i and 2i + 1. */
  private final double[] boxes;

  public ShadowEdges(Collection<? extends Shape> shapes) {
    List<DirectedEdge> edges = CommonOutline.of(shapes);
    count = edges.size();
    boxes = new double[16 * (count / MOST_IN_LEAF + 1)];
    divide(edges, 1);
    points = new double[STRIDE * count];
    Map<Point, Integer> starts = new HashMap<>();
    for (int i = 0; i < count; i++) {
      DirectedEdge edge = edges.get(i);
      double none = Double.NaN;
      double[] own = {none, none, edge.x0(), edge.y0(), edge.x1(), edge.y1(), none, none};
      System.arraycopy(own, 0, points, STRIDE * i, STRIDE);
      starts.put(Point.at(edge.x0(), edge.y0()), STRIDE * i);
    }
    for (int at = 0; at < points.length; at += STRIDE) {
      Integer next = starts.remove(Point.at(points[at + 4], points[at + 5]));
      if (next != null) {
        System.arraycopy(points, at + 2, points, next, 2);
        System.arraycopy(points, next + 4, points, at + 6, 2);
      }
    }
  }

  /** Adds the edges that may reach an area, under a transform. Their inside stays on the left. */
  void place(Affine m, double[] area, NumberList out) {
    place(m, area, out, 1, 0, count);
  }

  private void place(Affine m, double[] area, NumberList out, int branch, int from, int to) {
    int box = 4 * branch;
    double halfWidth = (boxes[box + 2] - boxes[box]) / 2;
    double halfHeight = (boxes[box + 3] - boxes[box + 1]) / 2;
    double x = m.x(boxes[box] + halfWidth, boxes[box + 1] + halfHeight);
    double y = m.y(boxes[box] + halfWidth, boxes[box + 1] + halfHeight);
    double reachX = m.boxWidth(halfWidth, halfHeight);
    double reachY = m.boxHeight(halfWidth, halfHeight);
    if (!(x + reachX >= area[0]
        && y + reachY >= area[1]
        && x - reachX <= area[2]
        && y - reachY <= area[3])) {
      return;
    } else if (to - from > MOST_IN_LEAF) {
      place(m, area, out, 2 * branch, from, from + (to - from) / 2);
      place(m, area, out, 2 * branch + 1, from + (to - from) / 2, to);
      return;
    }
    int backward = m.determinant() < 0 ? 6 : 0;
    for (int i = STRIDE * from; i < STRIDE * to; i += 2) {
      int at = i ^ backward;
      out.add(m.x(points[at], points[at + 1]), m.y(points[at], points[at + 1]));
    }
  }

  private void divide(List<DirectedEdge> edges, int branch) {
    double minX = Double.POSITIVE_INFINITY;
    double minY = minX;
    double maxX = -minX;
    double maxY = -minX;
    for (DirectedEdge edge : edges) {
      minX = Math.min(minX, Math.min(edge.x0(), edge.x1()));
      minY = Math.min(minY, Math.min(edge.y0(), edge.y1()));
      maxX = Math.max(maxX, Math.max(edge.x0(), edge.x1()));
      maxY = Math.max(maxY, Math.max(edge.y0(), edge.y1()));
    }
    System.arraycopy(new double[] {minX, minY, maxX, maxY}, 0, boxes, 4 * branch, 4);
    if (edges.size() > MOST_IN_LEAF) {
      boolean wide = maxX - minX > maxY - minY;
      edges.sort(Comparator.comparingDouble(e -> wide ? e.x0() + e.x1() : e.y0() + e.y1()));
      divide(edges.subList(0, edges.size() / 2), 2 * branch);
      divide(edges.subList(edges.size() / 2, edges.size()), 2 * branch + 1);
    }
  }
}
