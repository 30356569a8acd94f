package kinora.web.jdk.math;

import static kinora.web.jdk.math.DoubleWords.head;
import static kinora.web.jdk.math.DoubleWords.magnitude;

/** Raises x to the power y as 2^(y log2 x), with the logarithm held in two doubles. */
final class Powers {
  private Powers() {}

  static double pow(double x, double y) {
    if (y == 0) {
      return 1;
    }
    if (Double.isNaN(x) || Double.isNaN(y)) {
      return Double.NaN;
    }
    if (y == 2) {
      return x * x;
    }
    if (y == 1 || y == -1) {
      return y == 1 ? x : 1 / x;
    }
    if (Double.doubleToRawLongBits(x) >= 0) {
      return y == 0.5 ? Math.sqrt(x) : ofPositive(x, y);
    }
    if (Math.floor(y) != y && x != 0 && Double.isFinite(x)) {
      return Double.NaN;
    }
    boolean odd = Math.abs(y) < 0x1p53 && Math.floor(y) == y && ((long) y & 1) == 1;
    return odd ? -ofPositive(-x, y) : ofPositive(-x, y);
  }

  private static double ofPositive(double x, double y) {
    if (x == 1) {
      return Double.isFinite(y) ? 1 : Double.NaN;
    }
    boolean hugePower = magnitude(y) > 0x41e00000;
    if (x == 0
        || !Double.isFinite(x)
        || magnitude(y) > 0x43f00000
        || (hugePower && (magnitude(x) < 0x3fefffff || magnitude(x) > 0x3ff00000))) {
      return (x > 1) == (y > 0) ? Double.POSITIVE_INFINITY : 0;
    }
    return hugePower ? ofNearlyOne(x - 1, y) : ofOrdinary(x, y);
  }

  private static double ofNearlyOne(double t, double y) {
    double deficit = t * t * (0.5 - t * (0.3333333333333333333333 - t * 0.25));
    double large = 1.44269502162933349609e+00 * t;
    double small = t * 1.92596299112661746887e-08 - deficit * 1.44269504088896338700e+00;
    double log = head(large + small);
    return twoToProduct(y, log, small - (log - large));
  }

  /** Takes the logarithm around 1 or 1.5, by a series in s = (m - centre) / (m + centre). */
  private static double ofOrdinary(double x, double y) {
    int exponent = Logarithms.exponent(x);
    double m = DoubleWords.scaled(x, -exponent);
    int fraction = magnitude(m) & 0xfffff;
    boolean upper = fraction > 0x3988e && fraction < 0xbb67a;
    if (fraction >= 0xbb67a) {
      exponent++;
      m *= 0.5;
    }
    double centre = upper ? 1.5 : 1;
    double reciprocal = 1 / (m + centre);
    double s = (m - centre) * reciprocal;
    double sHead = head(s);
    double sumHead =
        DoubleWords.ofHigh((magnitude(m) >> 1 | 0x20000000) + (upper ? 0xc0000 : 0x80000));
    double sumTail = m - (sumHead - centre);
    double sTail = reciprocal * (((m - centre) - sHead * sumHead) - sHead * sumTail);

    double rest = series(s * s) + sTail * (sHead + s);
    double factor = head(3 + sHead * sHead + rest);
    double factorTail = rest - ((factor - 3) - sHead * sHead);
    double large = sHead * factor;
    double small = sTail * factor + factorTail * s;
    double product = head(large + small);
    double productTail = small - (product - large);

    // The factor is 2 / (3 ln 2), in two parts and whole.
    large = 9.61796700954437255859e-01 * product;
    small = -7.02846165095275826516e-09 * product + productTail * 9.61796693925975554329e-01;
    small += upper ? 1.35003920212974897128e-08 : 0;
    double logOfCentre = upper ? 5.84962487220764160156e-01 : 0;
    double log = head(((large + small) + logOfCentre) + exponent);
    return twoToProduct(y, log, small - (((log - exponent) - logOfCentre) - large));
  }

  private static double series(double z) {
    double sum = 2.30660745775561754067e-01 + z * 2.06975017800338417784e-01;
    sum = 2.72728123808534006489e-01 + z * sum;
    sum = 3.33333329818377432918e-01 + z * sum;
    sum = 4.28571428578550184252e-01 + z * sum;
    return z * z * (5.99999999999994648725e-01 + z * sum);
  }

  private static double twoToProduct(double y, double log, double logTail) {
    double small = (y - head(y)) * log + y * logTail;
    double large = head(y) * log;
    double power = small + large;
    if (power > 1024 || (power == 1024 && small + 8.0085662595372944372e-17 > power - large)) {
      return Double.POSITIVE_INFINITY;
    }
    if (power < -1075 || (power == -1075 && small <= power - large)) {
      return 0;
    }
    int whole = magnitude(power) > 0x3fe00000 ? (int) (power + (power < 0 ? -0.5 : 0.5)) : 0;
    large -= whole;
    double t = head(small + large);
    double u = t * 6.93147182464599609375e-01;
    double v = (small - (t - large)) * 6.93147180559945286227e-01 + t * -1.90465429995776804525e-09;
    double z = u + v;
    double lost = v - (z - u);
    double c = Exponentials.series(z);
    return DoubleWords.scaled(1 - ((z * c / (c - 2) - (lost + z * lost)) - z), whole);
  }
}
