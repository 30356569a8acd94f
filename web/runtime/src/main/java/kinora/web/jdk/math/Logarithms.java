package kinora.web.jdk.math;

import static kinora.web.jdk.math.DoubleWords.magnitude;
import static kinora.web.jdk.math.DoubleWords.withHigh;

/** Logarithms, from a number's form 2^k (1 + f) with 1 + f between √½ and √2. */
final class Logarithms {
  /** The first bits of ln 2, few enough that a multiple by any exponent is exact. */
  static final double LN2_HEAD = 6.93147180369123816490e-01;

  static final double LN2_TAIL = 1.90821492927058770002e-10;

  // Coefficients of the series in the square of f / (2 + f).
  private static final double C1 = 6.666666666666735130e-01;
  private static final double C2 = 3.999999999940941908e-01;
  private static final double C3 = 2.857142874366239149e-01;
  private static final double C4 = 2.222219843214978396e-01;
  private static final double C5 = 1.818357216161805012e-01;
  private static final double C6 = 1.531383769920937332e-01;
  private static final double C7 = 1.479819860511658591e-01;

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
      return combine(k, f, f * f * (0.5 - 0.33333333333333333 * f));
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
    double rest = 4.34294481903251816668e-01 * log(DoubleWords.scaled(x, -k));
    return (k * 3.69423907715893078616e-13 + rest) + k * 3.01029995663611771306e-01;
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
    double deficit = 0.5 * f * f * (1 - 0.66666666666666666 * f);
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
