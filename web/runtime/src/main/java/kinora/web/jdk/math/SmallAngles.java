package kinora.web.jdk.math;

import static kinora.web.jdk.math.DoubleWords.head;
import static kinora.web.jdk.math.DoubleWords.magnitude;

/** Series for angles within an eighth of a turn, given as a double and a far smaller tail. */
final class SmallAngles {
  private static final int TINY = 0x3e400000;
  private static final double SINE_CUBIC = -0.16666666666666632;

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
    double sum = -2.5050760253406863e-08 + z * 1.58969099521155e-10;
    sum = 2.7557313707070068e-06 + z * sum;
    sum = -0.0001984126982985795 + z * sum;
    return 0.00833333333332249 + z * sum;
  }

  static double cos(double x, double tail) {
    int size = magnitude(x);
    if (size < TINY) {
      return 1;
    }
    double z = x * x;
    double sum = 2.087572321298175e-09 + z * -1.1359647557788195e-11;
    sum = -2.7557314351390663e-07 + z * sum;
    sum = 2.480158728947673e-05 + z * sum;
    sum = -0.001388888888887411 + z * sum;
    sum = 0.0416666666666666 + z * sum;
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
    double toEighth = (Math.PI / 4 - sign * x) + (3.061616997868383e-17 - sign * tail);
    double rest = tangentExcess(toEighth, 0);
    double tangent = toEighth + rest;
    double unit = turned ? -1 : 1;
    return sign * (unit - 2 * (toEighth - (tangent * tangent / (tangent + unit) - rest)));
  }

  /** Returns tan(x + tail) - x. */
  private static double tangentExcess(double x, double tail) {
    double z = x * x;
    double w = z * z;
    double odd = 7.817944429395571e-05 + w * -1.8558637485527546e-05;
    odd = 0.0005880412408202641 + w * odd;
    odd = 0.0035920791075913124 + w * odd;
    odd = 0.021869488294859542 + w * odd;
    odd = 0.13333333333320124 + w * odd;
    double even = 7.140724913826082e-05 + w * 2.590730518636337e-05;
    even = 0.0002464631348184699 + w * even;
    even = 0.0014562094543252903 + w * even;
    even = 0.0088632398235993 + w * even;
    even = 0.05396825397622605 + w * even;
    double cube = z * x;
    return (tail + z * (cube * (odd + z * even) + tail)) + 0.3333333333333341 * cube;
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
