package kinora.engine.api.internal.tessellation;

import java.util.Arrays;
import kinora.engine.api.shape.Path;

/**
 * Halves each curve until every piece is either out of sight or needs only a few chords, so the
 * work depends on what is visible and not on the curve's size.
 */
abstract class Flattener implements Path.Visitor {
  private static final int MOST_CHORDS = 32;

  /** Doubles have no digits left to halve beyond this. */
  private static final int DEEPEST = 56;

  final TessellationView view;
  double x;
  double y;
  double tolerance;

  /** How far outside the view a piece can still be seen. */
  double margin;

  /** The latest piece's samples: the points on the curve, and how far to shift each. */
  final double[] sampleX = new double[MOST_CHORDS + 1];

  final double[] sampleY = new double[MOST_CHORDS + 1];
  final double[] shiftX = new double[MOST_CHORDS + 1];
  final double[] shiftY = new double[MOST_CHORDS + 1];

  private final RationalCubic[] pieces = new RationalCubic[DEEPEST + 1];

  Flattener(TessellationView view) {
    this.view = view;
    Arrays.setAll(pieces, i -> new RationalCubic());
  }

  /** Takes a piece that cannot be seen. */
  abstract void hidden(RationalCubic piece);

  /** Takes a piece whose samples, numbered from 0 to {@code chords}, are ready. */
  abstract void visible(RationalCubic piece, int chords);

  @Override
  public final void quadTo(double cx, double cy, double toX, double toY) {
    conicTo(cx, cy, toX, toY, 1);
  }

  @Override
  public final void conicTo(double cx, double cy, double toX, double toY, double weight) {
    pieces[0].setConic(x, y, cx, cy, toX, toY, weight);
    flatten(toX, toY);
  }

  @Override
  public final void cubicTo(
      double c1x, double c1y, double c2x, double c2y, double toX, double toY) {
    pieces[0].setCubic(x, y, c1x, c1y, c2x, c2y, toX, toY);
    flatten(toX, toY);
  }

  /** Flattens the curve that was just set, which ends at the given point. */
  void flatten(double toX, double toY) {
    divide(0, 0);
    x = toX;
    y = toY;
  }

  private void divide(int slot, int depth) {
    RationalCubic piece = pieces[slot];
    if (piece.isPoint()) {
      return;
    }
    double need = piece.bend() / tolerance;
    // Far from the origin, rounding looks like a bend that no halving removes.
    double noise = 4 * Math.ulp(Math.abs(piece.x[0]) + Math.abs(piece.y[0])) / tolerance;
    if (piece.isOutside(view, margin) || !Double.isFinite(need) || depth == DEEPEST) {
      hidden(piece);
    } else if (need > noise
        && (need > MOST_CHORDS * MOST_CHORDS || (need > 1 && !piece.isEven()))) {
      piece.split(pieces[slot + 1]);
      divide(slot + 1, depth + 1);
      divide(slot, depth + 1);
    } else {
      int chords = need < 0.05 || need <= noise ? 1 : Math.max(2, (int) Math.ceil(Math.sqrt(need)));
      sample(piece, chords);
      visible(piece, chords);
    }
  }

  /**
   * Chords lie inside their curve, on average by a twelfth of the samples' second difference.
   * Shifting the samples out by that much keeps the area. The ends must stay where they are, so
   * their neighbors make up for them.
   */
  private void sample(RationalCubic piece, int chords) {
    sampleX[0] = piece.x[0];
    sampleY[0] = piece.y[0];
    double step = 1.0 / chords;
    for (int i = 1; i < chords; i++) {
      piece.pointAt(i * step);
      sampleX[i] = piece.outX;
      sampleY[i] = piece.outY;
    }
    sampleX[chords] = piece.x[3];
    sampleY[chords] = piece.y[3];
    for (int i = 1; i < chords; i++) {
      double share = (1 + (i == 1 ? 0.5 : 0) + (i == chords - 1 ? 0.5 : 0)) * (1.0 / 12);
      shiftX[i] = (2 * sampleX[i] - sampleX[i - 1] - sampleX[i + 1]) * share;
      shiftY[i] = (2 * sampleY[i] - sampleY[i - 1] - sampleY[i + 1]) * share;
    }
    shiftX[chords] = 0;
    shiftY[chords] = 0;
  }
}
