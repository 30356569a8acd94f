package kinora.web.jdk.math;

import static kinora.web.jdk.math.DoubleWords.magnitude;
import static kinora.web.jdk.math.DoubleWords.withHigh;

/** Logarithms, from a number's form 2^k (1 + f) with 1 + f between √½ and √2. */
final class Logarithms {
  /** The first bits of ln 2, few enough that a multiple by any exponent is exact. */
  static final double LN2_HEAD = 0.6931471803691238;

  static final double LN2_TAIL = 1.9082149292705877e-10;

  // Coefficients of the series in the square of f / (2 + f).
  private static final double C1 = 0.6666666666666735;
  private static final double C2 = 0.3999999999940942;
  private static final double C3 = 0.2857142874366239;
  private static final double C4 = 0.22222198432149784;
  private static final double C5 = 0.1818357216161805;
  private static final double C6 = 0.15313837699209373;
  private static final double C7 = 0.14798198605116586;

  private Logarithms() {}

  static double log(double x) {
    if (!(x > 0 && x < Double.POSITIVE_INFINITY)) {
      return ofUnusual(x);
    }
    double normal = x < Double.MIN_NORMAL ? x * 0x1p54 : x;
    int fraction = magnitude(normal) & 0xfffff;
    int halved = (fraction + 0x95f64) >> 20;
    int k = exponent(x) + halved;
    double f = withHigh(normal, fraction | (1023 - halved) << 20) - 1;
    if (((fraction + 2) & 0xfffff) < 3) {
      return combine(k, f, f * f * (0.5 - 0.3333333333333333 * f));
    }
    double s = f / (2 + f);
    double z = s * s;
    double w = z * z;
    double series = z * (C1 + w * (C3 + w * (C5 + w * C7))) + w * (C2 + w * (C4 + w * C6));
    if (fraction < 0x6147a || fraction > 0x6b851) {
      return combine(k, f, s * (f - series));
    }
    double halfSquare = 0.5 * f * f;
    return k * LN2_HEAD - ((halfSquare - (s * (halfSquare + series) + k * LN2_TAIL)) - f);
  }

  /** Returns k ln 2 + f - deficit. */
  private static double combine(int k, double f, double deficit) {
    return k * LN2_HEAD - ((deficit - k * LN2_TAIL) - f);
  }

  static double log10(double x) {
    if (!(x > 0 && x < Double.POSITIVE_INFINITY)) {
      return ofUnusual(x);
    }
    int k = exponent(x) < 0 ? exponent(x) + 1 : exponent(x);
    double rest = 0.4342944819032518 * log(DoubleWords.scaled(x, -k));
    return (k * 3.694239077158931e-13 + rest) + k * 0.30102999566361177;
  }

  static double log1p(double x) {
    if (!(x > -1 && x < Double.POSITIVE_INFINITY)) {
      return ofUnusual(x + 1);
    }
    int size = magnitude(x);
    if (size < 0x3e200000) {
      return size < 0x3c900000 ? x : x - x * x * 0.5;
    }
    if (x > 0 ? size < 0x3fda827a : size <= 0x3fd2bec3) {
      return ofOnePlus(0, x, 0);
    }
    boolean oneCounts = size < 0x43400000;
    double sum = oneCounts ? 1 + x : x;
    int k = Math.getExponent(sum);
    double lost = oneCounts ? (k > 0 ? 1 - (sum - x) : x - (sum - 1)) / sum : 0;
    int fraction = magnitude(sum) & 0xfffff;
    int halved = fraction < 0x6a09e ? 0 : 1;
    double f = withHigh(sum, fraction | (1023 - halved) << 20) - 1;
    k += halved;
    if (fraction > 0 && fraction <= 0xffffc) {
      return ofOnePlus(k, f, lost);
    }
    double deficit = 0.5 * f * f * (1 - 0.6666666666666666 * f);
    return k * LN2_HEAD - ((deficit - (k * LN2_TAIL + lost)) - f);
  }

  private static double ofOnePlus(int k, double f, double lost) {
    double halfSquare = 0.5 * f * f;
    double s = f / (2 + f);
    double z = s * s;
    double series = z * (C1 + z * (C2 + z * (C3 + z * (C4 + z * (C5 + z * (C6 + z * C7))))));
    double small = k == 0 ? 0 : k * LN2_TAIL + lost;
    return k * LN2_HEAD - ((halfSquare - (s * (halfSquare + series) + small)) - f);
  }

  /** Returns the power of two of a positive number's first bit. */
  static int exponent(double x) {
    return x < Double.MIN_NORMAL ? Math.getExponent(x * 0x1p54) - 54 : Math.getExponent(x);
  }

  private static double ofUnusual(double x) {
    return x == 0 ? Double.NEGATIVE_INFINITY : x < 0 ? Double.NaN : x;
  }
}
