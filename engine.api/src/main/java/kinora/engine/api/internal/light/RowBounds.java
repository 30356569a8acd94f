package kinora.engine.api.internal.light;

/** Up to three half-planes, and the part of each row that lies in all of them. */
final class RowBounds {
  private static final double FAR = 1e9;

  /** A line more level than this is tilted, so that it crosses each row somewhere. */
  private static final double LEAST_TILT = 1e-9;

  /** Slopes and offsets: from 0 of the bounds on the left, and from 6 of those on the right. */
  private final double[] lines = new double[12];

  private int lefts;
  private int rights;

  void clear() {
    lefts = 0;
    rights = 6;
    for (int i = 0; i < 6; i += 2) {
      lines[i] = 0;
      lines[i + 1] = -FAR;
      lines[i + 6] = 0;
      lines[i + 7] = FAR;
    }
  }

  /** Keeps where {@code a*x + b*y + c >= 0}. */
  void keep(double a, double b, double c) {
    double scale = -1 / (Math.abs(a) < LEAST_TILT ? LEAST_TILT : a);
    int at = scale < 0 ? (lefts += 2) - 2 : (rights += 2) - 2;
    lines[at] = b * scale;
    lines[at + 1] = c * scale;
  }

  boolean holds(double x, double y) {
    return x >= left(y, -FAR) && x <= right(y, FAR);
  }

  /** Returns a row's least x, or a limit if that is greater. */
  double left(double y, double limit) {
    double[] l = lines;
    return greater(greater(l[0] * y + l[1], l[2] * y + l[3]), greater(l[4] * y + l[5], limit));
  }

  /** Returns a row's greatest x, or a limit if that is less. */
  double right(double y, double limit) {
    double[] l = lines;
    return lesser(lesser(l[6] * y + l[7], l[8] * y + l[9]), lesser(l[10] * y + l[11], limit));
  }

  private static double greater(double a, double b) {
    return a > b ? a : b;
  }

  private static double lesser(double a, double b) {
    return a < b ? a : b;
  }
}
