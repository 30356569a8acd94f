package kinora.engine.api.internal.tessellation;

import java.util.Arrays;

/**
 * One contour of a stroke, as a row of ribs. A rib is the pen at one place: a position and a unit
 * direction. Link i leads from rib i to the next, and in a closed spine from the last to the first.
 */
final class StrokeSpine {
  /** The pen moves, and turns little or not at all. */
  static final byte RUN = 0;

  /** The pen turns on the spot between two pieces, leaving the stroke's join. */
  static final byte CORNER = 1;

  /** The pen turns on the spot within a curve, which always leaves a round join. */
  static final byte CUSP = 2;

  double[] x = new double[64];
  double[] y = new double[64];
  double[] dx = new double[64];
  double[] dy = new double[64];
  byte[] link = new byte[64];

  /** Each link's length along the true curve. */
  double[] length = new double[64];

  int size;
  boolean closed;

  void clear() {
    size = 0;
    closed = false;
  }

  /** Adds a rib, with the link that leads to it unless it is the first. */
  void add(byte kind, double distance, double px, double py, double directionX, double directionY) {
    if (size == x.length) {
      grow();
    }
    if (size > 0) {
      link[size - 1] = kind;
      length[size - 1] = distance;
    }
    x[size] = px;
    y[size] = py;
    dx[size] = directionX;
    dy[size] = directionY;
    link[size] = CORNER;
    length[size] = 0;
    size++;
  }

  /** Continues around a corner with all of another spine. */
  void append(StrokeSpine other) {
    for (int i = 0; i < other.size; i++) {
      byte kind = i == 0 ? CORNER : other.link[i - 1];
      add(kind, i == 0 ? 0 : other.length[i - 1], other.x[i], other.y[i], other.dx[i], other.dy[i]);
    }
  }

  int next(int i) {
    return i + 1 == size ? 0 : i + 1;
  }

  /** Makes the spine run the other way, so that its right side becomes its left. */
  void reverse() {
    reverse(x, size, 1);
    reverse(y, size, 1);
    reverse(dx, size, -1);
    reverse(dy, size, -1);
    reverse(length, size - 1, 1);
    for (int i = 0, j = size - 2; i < j; i++, j--) {
      byte kind = link[i];
      link[i] = link[j];
      link[j] = kind;
    }
  }

  private static void reverse(double[] values, int count, double sign) {
    for (int i = 0, j = count - 1; i <= j; i++, j--) {
      double value = values[i];
      values[i] = sign * values[j];
      values[j] = sign * value;
    }
  }

  private void grow() {
    x = Arrays.copyOf(x, 2 * size);
    y = Arrays.copyOf(y, 2 * size);
    dx = Arrays.copyOf(dx, 2 * size);
    dy = Arrays.copyOf(dy, 2 * size);
    link = Arrays.copyOf(link, 2 * size);
    length = Arrays.copyOf(length, 2 * size);
  }
}
