package kinora.engine.api.internal.tessellation;

import kinora.engine.api.scene.Stroke;
import kinora.engine.api.shape.Line;
import kinora.engine.api.shape.Point;

/** Turns each contour of an outline into a {@link StrokeSpine}, and has it stroked. */
final class SpineTracer extends Flattener {
  /** A turn that is still sharp after this many halvings of a chord is taken for a cusp. */
  private static final int CUSP_DEPTH = 12;

  private static final int LENGTH_DEPTH = 8;

  private final StrokeSpine spine = new StrokeSpine();
  private final Stroker stroker;
  private final Dasher dasher;
  private Stroke stroke = Stroke.of(0);

  /** The cosine of the largest turn between two ribs that keeps the stroke's edges in tolerance. */
  private double gentle;

  private boolean open;
  private boolean startsCurve;
  private double startX;
  private double startY;

  SpineTracer(TessellationView view, Filler out) {
    super(view);
    stroker = new Stroker(out);
    dasher = new Dasher(view, stroker);
  }

  void begin(Stroke stroke) {
    this.stroke = stroke;
    margin = stroke.width() / 2;
    // A pen wider than any screen brings a whole huge curve into sight. This bounds its ribs.
    tolerance = Math.max(view.tolerance(), margin * 1e-6);
    gentle = Math.max(0.9, 1 - tolerance / margin);
    open = false;
  }

  /** Strokes the part of an infinite line that spans the view. */
  void line(Line line) {
    double dx = line.directionX();
    double dy = line.directionY();
    double offset = -line.signedDistance(Point.ORIGIN);
    double middle = (dx * (view.minX + view.maxX) + dy * (view.minY + view.maxY)) / 2;
    double reach = (view.maxX - view.minX + view.maxY - view.minY) / 2;
    if (stroke.isDashed()) {
      reach += margin;
    }
    moveTo((middle - reach) * dx - offset * dy, (middle - reach) * dy + offset * dx);
    spine.add(StrokeSpine.RUN, 0, x, y, dx, dy);
    spine.add(StrokeSpine.RUN, 2 * reach, x + 2 * reach * dx, y + 2 * reach * dy, dx, dy);
    draw(middle - reach);
  }

  @Override
  public void moveTo(double toX, double toY) {
    end();
    spine.clear();
    open = true;
    x = toX;
    y = toY;
    startX = toX;
    startY = toY;
  }

  @Override
  public void lineTo(double toX, double toY) {
    double length = TessellationView.length(toX - x, toY - y);
    // A step that rounding could explain has no direction worth a join.
    if (length > 1e-15 * (Math.abs(x) + Math.abs(y)) && length < Double.POSITIVE_INFINITY) {
      double dx = (toX - x) / length;
      double dy = (toY - y) / length;
      turn(StrokeSpine.CORNER, x, y, dx, dy);
      spine.add(StrokeSpine.RUN, length, toX, toY, dx, dy);
    }
    x = toX;
    y = toY;
  }

  @Override
  public void close() {
    lineTo(startX, startY);
    spine.closed = spine.size > 0;
    end();
  }

  /** Strokes the unfinished contour, if there is one. */
  void end() {
    if (open) {
      if (spine.size == 0) {
        spine.add(StrokeSpine.RUN, 0, x, y, 1, 0);
      }
      draw(0);
    }
  }

  private void draw(double startDistance) {
    open = false;
    if (stroke.isDashed()) {
      dasher.dash(spine, stroke, startDistance);
    } else {
      stroker.stroke(spine, stroke, stroke.cap());
    }
  }

  @Override
  void flatten(double toX, double toY) {
    startsCurve = true;
    super.flatten(toX, toY);
  }

  @Override
  void hidden(RationalCubic piece) {
    enter(piece);
    double length =
        stroke.isDashed()
            ? measure(piece, 0, 1, piece.length(0, 1), 0)
            : TessellationView.length(piece.x[3] - piece.x[0], piece.y[3] - piece.y[0]);
    piece.directionAt(1);
    spine.add(StrokeSpine.RUN, length, piece.x[3], piece.y[3], piece.outX, piece.outY);
  }

  /**
   * Dashes beyond a hidden piece must not move when it comes into sight, so it needs its true
   * length.
   */
  private double measure(RationalCubic piece, double from, double to, double estimate, int depth) {
    double middle = (from + to) / 2;
    double first = piece.length(from, middle);
    double second = piece.length(middle, to);
    if (depth < LENGTH_DEPTH && Math.abs(first + second - estimate) > tolerance) {
      return measure(piece, from, middle, first, depth + 1)
          + measure(piece, middle, to, second, depth + 1);
    }
    return first + second;
  }

  @Override
  void visible(RationalCubic piece, int chords) {
    enter(piece);
    double shifted = 0;
    for (int i = 1; i <= chords; i++) {
      double t = (double) i / chords;
      piece.directionAt(t);
      double dx = piece.outX;
      double dy = piece.outY;
      // Only the part of the shift that is across the curve: the rest could reorder close ribs.
      double shift = dx * shiftY[i] - dy * shiftX[i];
      runTo(piece, (i - 1.0) / chords, t, sampleX[i], sampleY[i], dx, dy, shifted, shift, 0);
      shifted = shift;
    }
  }

  /** Adds the rib at parameter {@code to}, after as many others as the pen needs to turn gently. */
  private void runTo(
      RationalCubic piece,
      double from,
      double to,
      double px,
      double py,
      double dx,
      double dy,
      double shiftFrom,
      double shiftTo,
      int depth) {
    int last = spine.size - 1;
    if (spine.dx[last] * dx + spine.dy[last] * dy >= gentle) {
      run(px - dy * shiftTo, py + dx * shiftTo, dx, dy);
    } else if (depth == CUSP_DEPTH) {
      run(px, py, spine.dx[last], spine.dy[last]);
      spine.add(StrokeSpine.CUSP, 0, px, py, dx, dy);
    } else {
      double middle = (from + to) / 2;
      piece.pointAt(middle);
      double midX = piece.outX;
      double midY = piece.outY;
      piece.directionAt(middle);
      // Shorter chords stray less, so the new sample needs a quarter of the shift.
      double shift = (shiftFrom + shiftTo) / 8;
      runTo(
          piece, from, middle, midX, midY, piece.outX, piece.outY, shiftFrom / 4, shift, depth + 1);
      runTo(piece, middle, to, px, py, dx, dy, shift, shiftTo / 4, depth + 1);
    }
  }

  private void run(double px, double py, double dx, double dy) {
    int last = spine.size - 1;
    double length = TessellationView.length(px - spine.x[last], py - spine.y[last]);
    spine.add(StrokeSpine.RUN, length, px, py, dx, dy);
  }

  private void enter(RationalCubic piece) {
    piece.directionAt(0);
    byte kind = startsCurve ? StrokeSpine.CORNER : StrokeSpine.CUSP;
    turn(kind, piece.x[0], piece.y[0], piece.outX, piece.outY);
    startsCurve = false;
  }

  /** Points the pen in a new direction, unless it does so already. */
  private void turn(byte kind, double px, double py, double dx, double dy) {
    int last = spine.size - 1;
    if (last < 0
        || margin * (Math.abs(dx - spine.dx[last]) + Math.abs(dy - spine.dy[last]))
            > view.tolerance() / 16) {
      spine.add(kind, 0, px, py, dx, dy);
    }
  }
}
