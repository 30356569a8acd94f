package kinora.engine.assets.internal.font;

import java.util.ArrayList;
import java.util.List;
import kinora.engine.api.shape.Path;
import kinora.engine.api.shape.Point;
import kinora.engine.assets.internal.font.GlyphContours.Ring;

/**
 * How a font is made bold. A glyph grows about its middle by at least as much as its advance does,
 * so letters that touched still touch.
 *
 * @param advance what each glyph's advance gains, in the font's units
 * @param pixel the side of a pixel font's pixels in ems, and 0 for any other font
 */
record BoldWeight(int advance, double pixel) {
  // In ems. As in a designer's bold, upright strokes gain more than level ones.
  private static final double ADVANCE = 0.035;
  private static final double EACH_SIDE = 0.023;
  private static final double ABOVE_AND_BELOW = 0.013;

  /** About the height of capitals, which stays as it was, as does the baseline. */
  private static final double CAPITALS = 0.7;

  /** The furthest that a sharp corner moves, in multiples of what a straight edge does. */
  private static final double LONGEST_MITER = 2;

  private static final int FEWEST_PIXELS = 5;
  private static final int MOST_PIXELS = 48;

  /** Chooses by some of a font's outlines: a pixel font's are upright and level lines on a grid. */
  static BoldWeight of(List<Path> samples, int unitsPerEm) {
    int grid = 0;
    for (Path sample : samples) {
      for (Ring ring : GlyphContours.of(sample)) {
        grid = commonDivisor(grid, grid(ring, unitsPerEm));
      }
    }
    return grid * FEWEST_PIXELS <= unitsPerEm && grid * MOST_PIXELS >= unitsPerEm && grid > 0
        ? new BoldWeight(grid, (double) grid / unitsPerEm)
        : new BoldWeight((int) (ADVANCE * unitsPerEm), 0);
  }

  /** Returns the most units that divide all a contour's edges, or 1 if any slants or curves. */
  private static int grid(Ring ring, int unitsPerEm) {
    List<Point> points = ring.points();
    int grid = points.size() == ring.steps().size() + 1 ? 0 : 1;
    for (int i = 1; i < points.size(); i++) {
      int across =
          (int) Math.round(Math.abs(points.get(i).x() - points.get(i - 1).x()) * unitsPerEm);
      int up = (int) Math.round(Math.abs(points.get(i).y() - points.get(i - 1).y()) * unitsPerEm);
      grid = across != 0 && up != 0 ? 1 : commonDivisor(grid, across + up);
    }
    return grid;
  }

  private static int commonDivisor(int a, int b) {
    return b == 0 ? a : commonDivisor(b, a % b);
  }

  /** Returns an outline thickened, and moved right by half of what the advance gains. */
  Path thicken(Path outline, int unitsPerEm) {
    List<Ring> rings = GlyphContours.of(outline);
    // TrueType's outer contours run clockwise and PostScript's the other way, but fonts err.
    double outward = rings.stream().mapToDouble(BoldWeight::area).sum() < 0 ? -1 : 1;
    Path.Builder path = Path.builder();
    for (Ring ring : rings) {
      List<Point> points = ring.points();
      if (pixel > 0) {
        ring.appendTo(path, points);
        ring.appendTo(path, points.stream().map(point -> point.translated(pixel, 0)).toList());
      } else {
        ring.appendTo(path, pushedOut(points, outward, advance / 2.0 / unitsPerEm));
      }
    }
    return path.build();
  }

  /** Returns twice the area within a contour's points, which is negative if they run clockwise. */
  private static double area(Ring ring) {
    double sum = 0;
    Point last = ring.points().get(ring.points().size() - 1);
    for (Point point : ring.points()) {
      sum += last.x() * point.y() - last.y() * point.x();
      last = point;
    }
    return sum;
  }

  /** Moves each point to where the edges on either side of it meet, once both have moved out. */
  private static List<Point> pushedOut(List<Point> points, double outward, double shift) {
    List<Point> moved = new ArrayList<>(points.size());
    Point before = neighbour(points, 0, -1);
    Point after = neighbour(points, 0, 1);
    for (int i = 0; i < points.size(); i++) {
      Point point = points.get(i);
      if (i > 0 && !point.equals(points.get(i - 1))) {
        before = points.get(i - 1);
        after = neighbour(points, i, 1);
      }
      Point miter = miter(before, point, after, outward);
      double y = point.y() + ABOVE_AND_BELOW * (1 + miter.y());
      moved.add(
          Point.at(
              point.x() + EACH_SIDE * miter.x() + shift,
              y * CAPITALS / (CAPITALS + 2 * ABOVE_AND_BELOW)));
    }
    return moved;
  }

  /** Returns the nearest point one way round that is in another place, if any is. */
  private static Point neighbour(List<Point> points, int index, int way) {
    Point found = points.get(index);
    for (int i = 1; i < points.size() && found.equals(points.get(index)); i++) {
      found = points.get(Math.floorMod(index + way * i, points.size()));
    }
    return found;
  }

  /** Returns how a corner moves when its edges move out by 1. */
  private static Point miter(Point before, Point at, Point after, double outward) {
    double inX = at.x() - before.x();
    double inY = at.y() - before.y();
    double outX = after.x() - at.x();
    double outY = after.y() - at.y();
    double in = Math.sqrt(inX * inX + inY * inY);
    double out = Math.sqrt(outX * outX + outY * outY);
    double sumX = inX / in + outX / out;
    double sumY = inY / in + outY / out;
    double sum = Math.sqrt(sumX * sumX + sumY * sumY);
    if (!(sum > 1e-3)) {
      return Point.ORIGIN; // The contour is a point, or turns straight back.
    }
    double length = Math.min(2 / sum, LONGEST_MITER);
    return Point.at(outward * length * sumY / sum, -outward * length * sumX / sum);
  }
}
