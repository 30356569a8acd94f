package kinora.engine.api.internal.tessellation;

import kinora.engine.api.scene.Stroke;

/**
 * Outlines a {@link StrokeSpine}: out along its left side, and back along the other. Every part
 * winds the same way, and inside corners are cut where the edges cross. That matters because
 * backends add up area within a pixel, so an overlap at the edge of a stroke would show as a dark
 * spot.
 */
final class Stroker {
  /** How many links on each side of an inside corner are searched for the crossing. */
  private static final int SEARCH = 24;

  private final Filler out;
  private Stroke stroke = Stroke.of(0);
  private double radius;

  /** The left end of each rib. */
  private double[] edgeX = {};

  private double[] edgeY = {};

  /** The fractions of each link's edge between which it survives the cuts; none if from > to. */
  private double[] from = {};

  private double[] to = {};

  Stroker(Filler out) {
    this.out = out;
  }

  /** Draws a spine, and leaves it reversed. */
  void stroke(StrokeSpine spine, Stroke stroke, Stroke.Cap cap) {
    if (spine.size == 1 && cap == Stroke.Cap.BUTT) {
      return;
    }
    this.stroke = stroke;
    radius = stroke.width() / 2;
    if (edgeX.length < spine.size) {
      edgeX = new double[spine.x.length];
      edgeY = new double[spine.x.length];
      from = new double[spine.x.length];
      to = new double[spine.x.length];
    }
    side(spine, cap, true);
    spine.reverse();
    side(spine, cap, false);
  }

  private void side(StrokeSpine spine, Stroke.Cap cap, boolean first) {
    int links = spine.closed ? spine.size : spine.size - 1;
    for (int i = 0; i < spine.size; i++) {
      edgeX[i] = spine.x[i] - radius * spine.dy[i];
      edgeY[i] = spine.y[i] + radius * spine.dx[i];
      from[i] = 0;
      to[i] = 1;
    }
    for (int i = 0; i < links; i++) {
      if (spine.link[i] != StrokeSpine.RUN && sine(spine, i) > 0) {
        cut(spine, i);
      }
    }
    boolean started = !first && !spine.closed;
    for (int i = 0; i < links; i++) {
      if (from[i] > to[i]) {
        continue;
      }
      int j = spine.next(i);
      if (!started) {
        out.moveTo(along(edgeX, i, j, from[i]), along(edgeY, i, j, from[i]));
        started = true;
      }
      if (spine.link[i] == StrokeSpine.RUN) {
        run(spine, i, j);
      } else {
        join(spine, i, j, first);
      }
    }
    if (!spine.closed) {
      if (!started) {
        out.moveTo(edgeX[0], edgeY[0]);
      }
      cap(spine, spine.size - 1, cap);
    }
  }

  private static double along(double[] values, int i, int j, double t) {
    return t == 1 ? values[j] : values[i] + (values[j] - values[i]) * t;
  }

  /** Returns the sine of a link's turn, which is positive where the left side is the inside. */
  private static double sine(StrokeSpine spine, int i) {
    int j = spine.next(i);
    return spine.dx[i] * spine.dy[j] - spine.dy[i] * spine.dx[j];
  }

  /** Returns whether a run bends so tightly that its edge goes backward. */
  private boolean folds(StrokeSpine spine, int i) {
    return (edgeX[i + 1] - edgeX[i]) * spine.dx[i] + (edgeY[i + 1] - edgeY[i]) * spine.dy[i] < 0;
  }

  private void run(StrokeSpine spine, int i, int j) {
    if (folds(spine, i)) {
      // The ribs cross, and the triangle beyond that point winds the wrong way. Circle it twice.
      double gap =
          (spine.x[j] - spine.x[i]) * spine.dx[j] + (spine.y[j] - spine.y[i]) * spine.dy[j];
      double reach = Math.max(0, gap) / sine(spine, i);
      if (reach >= 0 && reach < radius) {
        double x = spine.x[i] - reach * spine.dy[i];
        double y = spine.y[i] + reach * spine.dx[i];
        out.lineTo(x, y);
        out.lineTo(edgeX[j], edgeY[j]);
        out.lineTo(edgeX[i], edgeY[i]);
        out.lineTo(x, y);
      }
    }
    out.lineTo(along(edgeX, i, j, to[i]), along(edgeY, i, j, to[i]));
  }

  /** Removes the loop that the edges make inside a corner, if both runs cover it. */
  private void cut(StrokeSpine spine, int corner) {
    int after = spine.next(corner);
    double overlap = radius * sine(spine, corner);
    int before = countRuns(spine, corner - 1, -1, overlap);
    int beyond = countRuns(spine, after, 1, overlap);
    for (int a = corner - 1; a >= corner - before; a--) {
      for (int b = after; b < after + beyond; b++) {
        if (cutBetween(a, b)) {
          for (int i = spine.next(a); i != b; i = spine.next(i)) {
            from[i] = 2;
            to[i] = -1;
          }
          return;
        }
      }
    }
  }

  /** Counts the runs that a cut may use from a link on: none if together they are too short. */
  private int countRuns(StrokeSpine spine, int start, int step, double needed) {
    int count = 0;
    double length = 0;
    for (int i = start;
        i >= 0 && count < SEARCH && spine.link[i] == StrokeSpine.RUN && !folds(spine, i);
        i += step) {
      length += spine.length[i];
      count++;
    }
    return length >= needed ? count : 0;
  }

  private boolean cutBetween(int a, int b) {
    double ax = edgeX[a + 1] - edgeX[a];
    double ay = edgeY[a + 1] - edgeY[a];
    double bx = edgeX[b + 1] - edgeX[b];
    double by = edgeY[b + 1] - edgeY[b];
    // Measured between the ends that face the corner, which stay close however long the edges are.
    double gapX = edgeX[b] - edgeX[a + 1];
    double gapY = edgeY[b] - edgeY[a + 1];
    double scale = 1 / (ax * by - ay * bx);
    double s = 1 + (gapX * by - gapY * bx) * scale;
    double t = (gapX * ay - gapY * ax) * scale;
    if (a != b && s >= from[a] && s <= to[a] && t >= from[b] && t <= to[b]) {
      to[a] = s;
      from[b] = t;
      return true;
    }
    return false;
  }

  private void join(StrokeSpine spine, int i, int j, boolean first) {
    double x = spine.x[j];
    double y = spine.y[j];
    double sine = sine(spine, i);
    double cosine = spine.dx[i] * spine.dx[j] + spine.dy[i] * spine.dy[j];
    if (cosine > 0 && radius * Math.abs(sine) < out.tolerance / 16) {
      out.lineTo(edgeX[j], edgeY[j]);
    } else if (sine > 0 || (sine == 0 && !first)) {
      // An inside corner that could not be cut goes through the spine, which leaves no gap.
      out.lineTo(x, y);
      out.lineTo(edgeX[j], edgeY[j]);
    } else if (spine.link[i] == StrokeSpine.CUSP || stroke.join() == Stroke.Join.ROUND) {
      round(x, y, spine.dx[i], spine.dy[i], spine.dx[j], spine.dy[j]);
    } else {
      double limit = stroke.miterLimit();
      if (stroke.join() == Stroke.Join.MITER && (1 + cosine) * limit * limit >= 2) {
        double reach = radius / (1 + cosine);
        out.lineTo(
            x - reach * (spine.dy[i] + spine.dy[j]), y + reach * (spine.dx[i] + spine.dx[j]));
      }
      out.lineTo(edgeX[j], edgeY[j]);
    }
  }

  private void cap(StrokeSpine spine, int i, Stroke.Cap cap) {
    double x = spine.x[i];
    double y = spine.y[i];
    double dx = spine.dx[i];
    double dy = spine.dy[i];
    if (cap == Stroke.Cap.ROUND) {
      round(x, y, dx, dy, -dx, -dy);
      return;
    }
    if (cap == Stroke.Cap.SQUARE) {
      out.lineTo(x + radius * (dx - dy), y + radius * (dy + dx));
      out.lineTo(x + radius * (dx + dy), y + radius * (dy - dx));
    }
    out.lineTo(x + radius * dy, y - radius * dx);
  }

  /** Follows the left end of a pen that turns right, by half a turn at most, between directions. */
  private void round(double x, double y, double dx0, double dy0, double dx1, double dy1) {
    if (dx0 * dx1 + dy0 * dy1 >= 0) {
      arc(x, y, dx0, dy0, dx1, dy1);
    } else {
      double scale = 1 / TessellationView.length(dx0 - dx1, dy0 - dy1);
      double dx = (dy0 - dy1) * scale;
      double dy = (dx1 - dx0) * scale;
      arc(x, y, dx0, dy0, dx, dy);
      arc(x, y, dx, dy, dx1, dy1);
    }
  }

  private void arc(double x, double y, double dx0, double dy0, double dx1, double dy1) {
    double sum = 1 + dx0 * dx1 + dy0 * dy1;
    double reach = radius / sum;
    double cornerX = x - reach * (dy0 + dy1);
    double cornerY = y + reach * (dx0 + dx1);
    out.conicTo(cornerX, cornerY, x - radius * dy1, y + radius * dx1, Math.sqrt(sum / 2));
  }
}
