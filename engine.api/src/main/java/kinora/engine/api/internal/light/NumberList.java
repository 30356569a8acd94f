package kinora.engine.api.internal.light;

import java.util.Arrays;

/** A growing array of numbers, which is reused. */
final class NumberList {
  double[] values = new double[16];
  int size;

  void add(double first, double second) {
    if (size + 2 > values.length) {
      values = Arrays.copyOf(values, 2 * values.length);
    }
    values[size++] = first;
    values[size++] = second;
  }

  /** Becomes a copy of another list, and returns whether that changed anything. */
  boolean copy(NumberList other) {
    if (Arrays.equals(values, 0, size, other.values, 0, other.size)) {
      return false;
    }
    if (values.length < other.size) {
      values = new double[other.values.length];
    }
    size = other.size;
    System.arraycopy(other.values, 0, values, 0, size);
    return true;
  }
}
