package kinora.engine.core.internal.collision;

import java.util.Arrays;
import kinora.engine.core.collision.Aabb;
import org.jspecify.annotations.Nullable;

/**
 * How far a body is outside each line of one convex part. They overlap where every gap is negative,
 * so a moving body is a ray against these lines. Offsets are from where the body was measured.
 */
final class Clearance {
  /** Gaps this small, relative to the coordinates, are rounding: some 500 ulps. */
  private static final double ROUNDING = 1e-13;

  /** A motion that closes on a line by this part of its length runs along it. */
  private static final double PARALLEL = 1e-14;

  final GridCollider collider;
  final ConvexPart part;

  /** The distance within which a gap counts as none. */
  final double slack;

  /** What is added to a body with no area, so that it slips through no seam or segment. */
  final double padding;

  private final double[] normals;
  private final double[] gaps;

  private Clearance(
      GridCollider collider, ConvexPart part, double[] normals, double magnitude, double width) {
    this.collider = collider;
    this.part = part;
    this.normals = normals;
    gaps = new double[normals.length / 2];
    slack = ROUNDING * (magnitude + part.magnitude()) + Double.MIN_NORMAL;
    padding = width < 4 * slack ? 4 * slack : 0;
  }

  static Clearance of(GridCollider collider, ConvexPart part, Aabb body) {
    double x = body.centerX();
    double y = body.centerY();
    double magnitude = Math.abs(x) + Math.abs(y) + body.halfWidth() + body.halfHeight();
    double width = Math.min(body.halfWidth(), body.halfHeight());
    var result = new Clearance(collider, part, part.normals, magnitude, width);
    for (int i = 0; i < result.lines(); i++) {
      double nx = result.normalX(i);
      double ny = result.normalY(i);
      double half = Math.abs(nx) * body.halfWidth() + Math.abs(ny) * body.halfHeight();
      result.gaps[i] = nx * x + ny * y - half - part.reaches[i] - result.padding;
    }
    return result;
  }

  /** A body that is no upright box adds its own edges, turned round, to the lines. */
  static Clearance of(GridCollider collider, ConvexPart part, ConvexPart body) {
    int own = part.normals.length;
    double[] normals = Arrays.copyOf(part.normals, own + body.normals.length - 2 * ConvexPart.AXES);
    for (int i = own; i < normals.length; i++) {
      normals[i] = -body.normals[i - own + 2 * ConvexPart.AXES];
    }
    double width = ConvexPart.signedArea(body.corners) == 0 ? 0 : Double.POSITIVE_INFINITY;
    var result = new Clearance(collider, part, normals, body.magnitude(), width);
    for (int i = 0; i < result.lines(); i++) {
      double nx = result.normalX(i);
      double ny = result.normalY(i);
      result.gaps[i] = -body.reach(-nx, -ny) - part.reach(nx, ny) - result.padding;
    }
    return result;
  }

  int lines() {
    return gaps.length;
  }

  double normalX(int line) {
    return normals[2 * line];
  }

  double normalY(int line) {
    return normals[2 * line + 1];
  }

  double gap(int line) {
    return gaps[line];
  }

  double gap(int line, double dx, double dy) {
    return gaps[line] - approach(line, dx, dy);
  }

  /** Returns how much of a gap a motion closes. */
  double approach(int line, double dx, double dy) {
    return -(normalX(line) * dx + normalY(line) * dy);
  }

  boolean closes(int line, double dx, double dy) {
    return approach(line, dx, dy) > PARALLEL * (Math.abs(dx) + Math.abs(dy));
  }

  /** Returns the gap to keep: the skin, or enough for rounding not to matter. */
  double skin(MoveRules rules) {
    return Math.max(rules.skin(), 8 * slack);
  }

  /** Returns the line with the widest gap, which from inside is the shortest way out. */
  int nearest(double dx, double dy) {
    int best = 0;
    for (int i = 1; i < gaps.length; i++) {
      best = gap(i, dx, dy) > gap(best, dx, dy) ? i : best;
    }
    return best;
  }

  /** Returns how deeply the two overlap, or less than 0 if they are apart. */
  double depth(double dx, double dy) {
    return -gap(nearest(dx, dy), dx, dy);
  }

  boolean overlaps(double dx, double dy) {
    return depth(dx, dy) > slack;
  }

  /** Returns whether the two overlap at any moment of a motion. */
  boolean crosses(double dx, double dy) {
    double entry = 0;
    double exit = 1;
    for (int i = 0; i < gaps.length; i++) {
      double gap = gaps[i] + slack;
      double approach = approach(i, dx, dy);
      if (approach > 0) {
        entry = Math.max(entry, gap / approach);
      } else if (approach < 0) {
        exit = Math.min(exit, gap / approach);
      } else if (gap >= 0) {
        return false;
      }
    }
    return entry < exit;
  }

  /** Returns where a motion enters the part. From inside, that is at once if it leads deeper. */
  @Nullable PartFace entry(double dx, double dy) {
    int line = -1;
    double entry = Double.NEGATIVE_INFINITY;
    double exit = 1;
    for (int i = 0; i < gaps.length; i++) {
      double approach = approach(i, dx, dy);
      if (gaps[i] < -slack) {
        exit = approach < 0 ? Math.min(exit, (gaps[i] + slack) / approach) : exit;
      } else if (!closes(i, dx, dy)) {
        return null;
      } else if (gaps[i] / approach > entry) {
        entry = gaps[i] / approach;
        line = i;
      }
    }
    if (line < 0) {
      line = nearest(0, 0);
      return closes(line, dx, dy) ? PartFace.of(this, line, 0) : null;
    }
    return entry <= exit ? PartFace.of(this, line, Math.max(0, entry)) : null;
  }

  /** Returns whether a body on one line is within all the others, or is just coming within. */
  boolean isOnFace(int line, double atX, double atY, double dx, double dy) {
    for (int i = 0; i < gaps.length; i++) {
      double gap = gap(i, atX, atY);
      if (i != line && gap >= -slack && !(gap <= slack && closes(i, dx, dy))) {
        return false;
      }
    }
    return true;
  }

  /** Returns the part of a motion along a face that takes a body on it just past its end. */
  double toEnd(int line, double atX, double atY, double dx, double dy) {
    double share = Double.POSITIVE_INFINITY;
    for (int i = 0; i < gaps.length; i++) {
      if (i != line && closes(i, -dx, -dy)) {
        share = Math.min(share, (4 * slack - gap(i, atX, atY)) / approach(i, -dx, -dy));
      }
    }
    return Math.max(0, share);
  }
}
