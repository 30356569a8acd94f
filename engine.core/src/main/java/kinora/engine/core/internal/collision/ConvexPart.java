package kinora.engine.core.internal.collision;

import java.util.Arrays;
import kinora.engine.api.shape.Rect;

/**
 * A convex polygon, segment or point, as its corners and the lines that bound it. The first four
 * lines are those of its bounding box, whether or not it has such edges. Immutable.
 */
final class ConvexPart {
  static final int AXES = 4;

  private static final double[] AXIS_NORMALS = {0, 1, 0, -1, 1, 0, -1, 0};

  /** An edge this short beside its coordinates, or this near to level, owes that to rounding. */
  private static final double NOISE = 1e-11;

  /** As x and y in turn, like the normals. */
  final double[] corners;

  final double[] normals;

  /** How far out each line lies along its normal. */
  final double[] reaches;

  final EdgeBox bounds;

  /** A bit for each of the first four lines that is an edge, and not only touches a corner. */
  private final int levelEdges;

  private ConvexPart(double[] corners, double[] normals, int levelEdges) {
    this.corners = corners;
    this.normals = normals;
    this.levelEdges = levelEdges;
    reaches = new double[normals.length / 2];
    for (int i = 0; i < reaches.length; i++) {
      reaches[i] = reach(normals[2 * i], normals[2 * i + 1]);
    }
    bounds = new EdgeBox(-reaches[3], -reaches[1], reaches[2], reaches[0]);
  }

  static ConvexPart of(Rect box) {
    double[] corners = {
      box.minX(), box.minY(), box.maxX(), box.minY(), box.maxX(), box.maxY(), box.minX(), box.maxY()
    };
    return new ConvexPart(corners, AXIS_NORMALS, 0b1111);
  }

  /** Takes corners that run either way round, and may repeat. */
  static ConvexPart of(double... corners) {
    double outwards = signedArea(corners) < 0 ? -1 : 1;
    double[] normals = Arrays.copyOf(AXIS_NORMALS, 2 * AXES + corners.length);
    int end = 2 * AXES;
    int levelEdges = 0;
    for (int i = 0; i < corners.length; i += 2) {
      int next = (i + 2) % corners.length;
      double x = outwards * (corners[next + 1] - corners[i + 1]);
      double y = outwards * (corners[i] - corners[next]);
      double length = Math.sqrt(x * x + y * y);
      if (length <= NOISE * (Math.abs(corners[i]) + Math.abs(corners[i + 1]))) {
        continue;
      }
      if (Math.abs(x) <= NOISE * length) {
        levelEdges |= y > 0 ? 1 : 2;
      } else if (Math.abs(y) <= NOISE * length) {
        levelEdges |= x > 0 ? 4 : 8;
      } else {
        normals[end++] = x / length;
        normals[end++] = y / length;
      }
    }
    return new ConvexPart(corners, Arrays.copyOf(normals, end), levelEdges);
  }

  /** Returns twice a ring's area, which is negative if it runs clockwise. */
  static double signedArea(double[] ring) {
    double sum = 0;
    for (int i = 2; i + 2 < ring.length; i += 2) {
      sum +=
          (ring[i] - ring[0]) * (ring[i + 3] - ring[1])
              - (ring[i + 1] - ring[1]) * (ring[i + 2] - ring[0]);
    }
    return sum;
  }

  ConvexPart translated(double dx, double dy) {
    double[] moved = new double[corners.length];
    for (int i = 0; i < moved.length; i++) {
      moved[i] = corners[i] + (i % 2 == 0 ? dx : dy);
    }
    return new ConvexPart(moved, normals, levelEdges);
  }

  boolean isEdge(int line) {
    return line >= AXES || (levelEdges >> line & 1) != 0;
  }

  /** Returns the index in {@link #corners} of the first that lies furthest in a direction. */
  int furthest(double x, double y) {
    int best = 0;
    for (int i = 2; i < corners.length; i += 2) {
      best = along(i, x, y) > along(best, x, y) ? i : best;
    }
    return best;
  }

  double reach(double x, double y) {
    return along(furthest(x, y), x, y);
  }

  double along(int corner, double x, double y) {
    return corners[corner] * x + corners[corner + 1] * y;
  }

  /** Returns whether a point is inside, or outside by no more than a tolerance. */
  boolean holds(double x, double y, double tolerance) {
    for (int i = 0; i < reaches.length; i++) {
      if (x * normals[2 * i] + y * normals[2 * i + 1] > reaches[i] + tolerance) {
        return false;
      }
    }
    return true;
  }

  /** Returns the size of its coordinates, which their rounding grows with. */
  double magnitude() {
    return Math.max(-bounds.minX(), bounds.maxX()) + Math.max(-bounds.minY(), bounds.maxY());
  }
}
