package kinora.engine.core.internal.collision;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import kinora.engine.api.internal.geometry.FlatOutline;
import kinora.engine.api.shape.Dipole;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.Line;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;

/** Cuts a figure into convex parts. */
final class FigureParts {
  private FigureParts() {}

  static List<ConvexPart> of(Figure figure) {
    if (figure.isEmpty() || figure instanceof Line || figure instanceof Dipole) {
      throw new IllegalArgumentException(
          figure + " cannot collide: use a figure that has points and ends, such as a Segment");
    }
    if (figure instanceof Rect rect) {
      return List.of(ConvexPart.of(rect));
    }
    if (figure instanceof Point point) {
      return List.of(ConvexPart.of(point.x(), point.y()));
    }
    FlatOutline outline = FlatOutline.of(figure);
    List<double[]> chains = outline.chains();
    if (outline.solid() && chains.size() == 1 && isConvex(chains.get(0))) {
      return List.of(ConvexPart.of(chains.get(0)));
    }
    List<ConvexPart> parts = outline.solid() ? Trapezoids.of(outline) : List.of();
    if (parts.isEmpty()) {
      parts = segments(chains);
    }
    return parts.isEmpty() ? of(figure.boundingBox()) : parts;
  }

  private static List<ConvexPart> segments(List<double[]> chains) {
    List<ConvexPart> parts = new ArrayList<>();
    for (double[] chain : chains) {
      for (int i = 0; i + 2 < chain.length; i += 2) {
        parts.add(ConvexPart.of(Arrays.copyOfRange(chain, i, i + 4)));
      }
    }
    return parts;
  }

  /** A ring is convex if it has an area, always turns one way, and goes round once. */
  private static boolean isConvex(double[] ring) {
    double way = Math.signum(ConvexPart.signedArea(ring));
    int edges = ring.length / 2 - 1;
    double lastX = 0;
    double lastY = 0;
    double heading = 0;
    int reversals = 0;
    // Twice round, so that the turn from the last edge to the first is seen.
    for (int edge = 0; edge < 2 * edges; edge++) {
      int i = 2 * (edge % edges);
      double x = ring[i + 2] - ring[i];
      double y = ring[i + 3] - ring[i + 1];
      if (x == 0 && y == 0) {
        continue;
      }
      double turn = way * (lastX * y - lastY * x);
      double ahead = lastX * x + lastY * y;
      if (turn < -1e-12 * ahead) {
        return false;
      }
      reversals += edge >= edges && x * heading < 0 ? 1 : 0;
      heading = x == 0 ? heading : x;
      lastX = x;
      lastY = y;
    }
    return way != 0 && reversals <= 2;
  }
}
