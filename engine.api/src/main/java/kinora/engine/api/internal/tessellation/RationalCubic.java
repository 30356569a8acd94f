package kinora.engine.api.internal.tessellation;

/**
 * A rational cubic Bezier curve, which can stand for a cubic, a quadratic or a conic exactly. It is
 * mutable so that flattening allocates nothing.
 */
final class RationalCubic {
  private static final double[] GAUSS_NODES = {
    0.046910077030668, 0.23076534494715845, 0.5, 0.7692346550528415, 0.953089922969332
  };
  private static final double[] GAUSS_WEIGHTS = {
    0.11846344252809454,
    0.23931433524968324,
    0.28444444444444444,
    0.23931433524968324,
    0.11846344252809454
  };

  final double[] x = new double[4];
  final double[] y = new double[4];
  private final double[] w = new double[4];

  /** The result of {@link #pointAt} or {@link #directionAt}. */
  double outX;

  double outY;

  void setCubic(
      double x0, double y0, double x1, double y1, double x2, double y2, double x3, double y3) {
    set(0, x0, y0, 1);
    set(1, x1, y1, 1);
    set(2, x2, y2, 1);
    set(3, x3, y3, 1);
  }

  void setConic(double x0, double y0, double cx, double cy, double x1, double y1, double weight) {
    double inner = (1 + 2 * weight) / 3;
    double pull = 2 * weight / (1 + 2 * weight);
    set(0, x0, y0, 1);
    set(1, x0 + (cx - x0) * pull, y0 + (cy - y0) * pull, inner);
    set(2, x1 + (cx - x1) * pull, y1 + (cy - y1) * pull, inner);
    set(3, x1, y1, 1);
  }

  private void set(int i, double px, double py, double weight) {
    x[i] = px;
    y[i] = py;
    w[i] = weight;
  }

  /** Hands the first half to another curve and keeps the second, by de Casteljau's algorithm. */
  void split(RationalCubic first) {
    for (int level = 0; level < 4; level++) {
      first.set(level, x[0], y[0], w[0]);
      for (int i = 0; i < 3 - level; i++) {
        double sum = w[i] + w[i + 1];
        double t = w[i + 1] / sum;
        set(i, x[i] + (x[i + 1] - x[i]) * t, y[i] + (y[i + 1] - y[i]) * t, sum / 2);
      }
    }
  }

  boolean isPoint() {
    return x[0] == x[1]
        && x[0] == x[2]
        && x[0] == x[3]
        && y[0] == y[1]
        && y[0] == y[2]
        && y[0] == y[3];
  }

  boolean isOutside(TessellationView view, double margin) {
    return isOutside(x, view.minX - margin, view.maxX + margin)
        || isOutside(y, view.minY - margin, view.maxY + margin);
  }

  private static boolean isOutside(double[] v, double min, double max) {
    return (v[0] < min && v[1] < min && v[2] < min && v[3] < min)
        || (v[0] > max && v[1] > max && v[2] > max && v[3] > max);
  }

  /** Returns whether the weights are near enough to equal for {@link #bend} to hold. */
  boolean isEven() {
    return w[1] * 1.3 > w[0] && w[2] * 1.3 > w[3];
  }

  /** Returns how far one chord can stray from the curve. For n chords, divide by n squared. */
  double bend() {
    double x0 = x[0] - 2 * x[1] + x[2];
    double y0 = y[0] - 2 * y[1] + y[2];
    double x1 = x[1] - 2 * x[2] + x[3];
    double y1 = y[1] - 2 * y[2] + y[3];
    boolean first = x0 * x0 + y0 * y0 > x1 * x1 + y1 * y1;
    return 0.75 * (first ? TessellationView.length(x0, y0) : TessellationView.length(x1, y1));
  }

  /** Evaluates relative to the start, which keeps a small curve far from the origin accurate. */
  void pointAt(double t) {
    double s = 1 - t;
    double b1 = 3 * s * s * t * w[1];
    double b2 = 3 * s * t * t * w[2];
    double b3 = t * t * t * w[3];
    double scale = 1 / (s * s * s * w[0] + b1 + b2 + b3);
    outX = x[0] + (b1 * (x[1] - x[0]) + b2 * (x[2] - x[0]) + b3 * (x[3] - x[0])) * scale;
    outY = y[0] + (b1 * (y[1] - y[0]) + b2 * (y[2] - y[0]) + b3 * (y[3] - y[0])) * scale;
  }

  /** Finds the unit tangent. Where the curve stops for an instant, it takes one from close by. */
  void directionAt(double t) {
    double speed = velocityAt(t);
    if (speed == 0) {
      speed = velocityAt(t < 0.75 ? t + 1e-7 : t - 1e-7);
    }
    boolean moving = speed > 0 && speed < Double.POSITIVE_INFINITY;
    outX = moving ? outX / speed : 1;
    outY = moving ? outY / speed : 0;
  }

  /** Returns the length between two parameters by five-point Gauss-Legendre quadrature. */
  double length(double from, double to) {
    double sum = 0;
    for (int i = 0; i < GAUSS_NODES.length; i++) {
      sum += GAUSS_WEIGHTS[i] * velocityAt(from + (to - from) * GAUSS_NODES[i]);
    }
    return sum * (to - from);
  }

  /**
   * The quotient rule, arranged over the control polygon's legs so that equal points give exact
   * zeros.
   */
  private double velocityAt(double t) {
    double s = 1 - t;
    double b0 = s * s * s * w[0];
    double b1 = 3 * s * s * t * w[1];
    double b2 = 3 * s * t * t * w[2];
    double b3 = t * t * t * w[3];
    double d0 = -3 * s * s * w[0];
    double d1 = 3 * s * (s - 2 * t) * w[1];
    double d2 = 3 * t * (2 * s - t) * w[2];
    double d3 = 3 * t * t * w[3];
    double total = b0 + b1 + b2 + b3;
    double scale = 1 / (total * total);
    double first = (d1 + d2 + d3) * b0 - (b1 + b2 + b3) * d0;
    double second = (d2 + d3) * (b0 + b1) - (b2 + b3) * (d0 + d1);
    double third = d3 * (b0 + b1 + b2) - b3 * (d0 + d1 + d2);
    outX = (first * (x[1] - x[0]) + second * (x[2] - x[1]) + third * (x[3] - x[2])) * scale;
    outY = (first * (y[1] - y[0]) + second * (y[2] - y[1]) + third * (y[3] - y[2])) * scale;
    return TessellationView.length(outX, outY);
  }
}
