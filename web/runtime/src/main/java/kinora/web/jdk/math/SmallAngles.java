package kinora.web.jdk.math;

import static kinora.web.jdk.math.DoubleWords.head;
import static kinora.web.jdk.math.DoubleWords.magnitude;

/** Series for angles within an eighth of a turn, given as a double and a far smaller tail. */
final class SmallAngles {
  private static final int TINY = 0x3e400000;
  private static final double SINE_CUBIC = -1.66666666666666324348e-01;

  private SmallAngles() {}

  static double sin(double x) {
    double z = x * x;
    return magnitude(x) < TINY ? x : x + z * x * (SINE_CUBIC + z * sineSeries(z));
  }

  static double sin(double x, double tail) {
    if (magnitude(x) < TINY) {
      return x;
    }
    double z = x * x;
    double cube = z * x;
    return x - ((z * (0.5 * tail - cube * sineSeries(z)) - tail) - cube * SINE_CUBIC);
  }

  private static double sineSeries(double z) {
    double sum = -2.50507602534068634195e-08 + z * 1.58969099521155010221e-10;
    sum = 2.75573137070700676789e-06 + z * sum;
    sum = -1.98412698298579493134e-04 + z * sum;
    return 8.33333333332248946124e-03 + z * sum;
  }

  static double cos(double x, double tail) {
    int size = magnitude(x);
    if (size < TINY) {
      return 1;
    }
    double z = x * x;
    double sum = 2.08757232129817482790e-09 + z * -1.13596475577881948265e-11;
    sum = -2.75573143513906633035e-07 + z * sum;
    sum = 2.48015872894767294178e-05 + z * sum;
    sum = -1.38888888888741095749e-03 + z * sum;
    sum = 4.16666666666666019037e-02 + z * sum;
    // An exact amount, taken from both sides of the subtraction so that it rounds less.
    double shift = 0;
    if (size >= 0x3fd33333) {
      shift = size > 0x3fe90000 ? 0.28125 : DoubleWords.ofHigh(size - 0x00200000);
    }
    return (1 - shift) - ((0.5 * z - shift) - (z * (z * sum) - x * tail));
  }

  /** Returns the tangent, or if {@code turned} that of the angle a quarter turn further. */
  static double tan(double x, double tail, boolean turned) {
    int size = magnitude(x);
    if (size < 0x3e300000) {
      return turned ? negatedReciprocal(x, tail) : x;
    }
    if (size < 0x3fe59428) {
      double rest = tangentExcess(x, tail);
      return turned ? negatedReciprocal(x, rest) : x + rest;
    }
    double sign = x < 0 ? -1 : 1;
    double toEighth = (Math.PI / 4 - sign * x) + (3.06161699786838301793e-17 - sign * tail);
    double rest = tangentExcess(toEighth, 0);
    double tangent = toEighth + rest;
    double unit = turned ? -1 : 1;
    return sign * (unit - 2 * (toEighth - (tangent * tangent / (tangent + unit) - rest)));
  }

  /** Returns tan(x + tail) - x. */
  private static double tangentExcess(double x, double tail) {
    double z = x * x;
    double w = z * z;
    double odd = 7.81794442939557092300e-05 + w * -1.85586374855275456654e-05;
    odd = 5.88041240820264096874e-04 + w * odd;
    odd = 3.59207910759131235356e-03 + w * odd;
    odd = 2.18694882948595424599e-02 + w * odd;
    odd = 1.33333333333201242699e-01 + w * odd;
    double even = 7.14072491382608190305e-05 + w * 2.59073051863633712884e-05;
    even = 2.46463134818469906812e-04 + w * even;
    even = 1.45620945432529025516e-03 + w * even;
    even = 8.86323982359930005737e-03 + w * even;
    even = 5.39682539762260521377e-02 + w * even;
    double cube = z * x;
    return (tail + z * (cube * (odd + z * even) + tail)) + 3.33333333333334091986e-01 * cube;
  }

  /** Returns -1 / (x + rest), with the error of the sum corrected. */
  private static double negatedReciprocal(double x, double rest) {
    double sum = x + rest;
    double sumTail = rest - (head(sum) - x);
    double quotient = -1 / sum;
    double rough = head(quotient);
    return rough + quotient * ((1 + rough * head(sum)) + rough * sumTail);
  }
}
