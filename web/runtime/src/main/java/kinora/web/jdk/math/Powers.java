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
    double deficit = t * t * (0.5 - t * (0.3333333333333333 - t * 0.25));
    double large = 1.4426950216293335 * t;
    double small = t * 1.9259629911266175e-08 - deficit * 1.4426950408889634;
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
    large = 0.9617967009544373 * product;
    small = -7.028461650952758e-09 * product + productTail * 0.9617966939259756;
    small += upper ? 1.350039202129749e-08 : 0;
    double logOfCentre = upper ? 0.5849624872207642 : 0;
    double log = head(((large + small) + logOfCentre) + exponent);
    return twoToProduct(y, log, small - (((log - exponent) - logOfCentre) - large));
  }

  private static double series(double z) {
    double sum = 0.23066074577556175 + z * 0.20697501780033842;
    sum = 0.272728123808534 + z * sum;
    sum = 0.33333332981837743 + z * sum;
    sum = 0.4285714285785502 + z * sum;
    return z * z * (0.5999999999999946 + z * sum);
  }

  private static double twoToProduct(double y, double log, double logTail) {
    double small = (y - head(y)) * log + y * logTail;
    double large = head(y) * log;
    double power = small + large;
    if (power > 1024 || (power == 1024 && small + 8.008566259537294e-17 > power - large)) {
      return Double.POSITIVE_INFINITY;
    }
    if (power < -1075 || (power == -1075 && small <= power - large)) {
      return 0;
    }
    int whole = magnitude(power) > 0x3fe00000 ? (int) (power + (power < 0 ? -0.5 : 0.5)) : 0;
    large -= whole;
    double t = head(small + large);
    double u = t * 0.6931471824645996;
    double v = (small - (t - large)) * 0.6931471805599453 + t * -1.904654299957768e-09;
    double z = u + v;
    double lost = v - (z - u);
    double c = Exponentials.series(z);
    return DoubleWords.scaled(1 - ((z * c / (c - 2) - (lost + z * lost)) - z), whole);
  }
}
