package kinora.web.jdk.math;

import static kinora.web.jdk.math.DoubleWords.head;
import static kinora.web.jdk.math.DoubleWords.magnitude;
import static kinora.web.jdk.math.DoubleWords.ofHigh;

/** The cube root and the hypotenuse. */
final class Roots {
  private Roots() {}

  static double cbrt(double signed) {
    if (signed == 0 || !Double.isFinite(signed)) {
      return signed;
    }
    double x = Math.abs(signed);
    // A third of the exponent gives 5 bits, a rational step 23, and a step of Newton's all 53.
    double root =
        ofHigh(
            x < Double.MIN_NORMAL
                ? magnitude(x * 0x1p54) / 3 + 696219795
                : magnitude(x) / 3 + 715094163);
    double s = 19.0 / 35 + root * root / x * root;
    root *= 5.0 / 14 + 45.0 / 28 / (s + 99.0 / 70 + -864.0 / 1225 / s);
    root = ofHigh(magnitude(root) + 1);
    double other = x / (root * root);
    return Math.copySign(root + root * ((other - root) / (root + root + other)), signed);
  }

  static double hypot(double x, double y) {
    if (!Double.isFinite(x) || !Double.isFinite(y)) {
      return Double.isInfinite(x) || Double.isInfinite(y) ? Double.POSITIVE_INFINITY : Double.NaN;
    }
    double longer = Math.max(Math.abs(x), Math.abs(y));
    double shorter = Math.min(Math.abs(x), Math.abs(y));
    if (shorter == 0 || magnitude(longer) - magnitude(shorter) > 0x3c00000) {
      return longer + shorter;
    }
    if (magnitude(longer) > 0x5f300000) {
      return 0x1p600 * ofModerate(longer * 0x1p-600, shorter * 0x1p-600);
    }
    if (shorter < Double.MIN_NORMAL) {
      // Here fdlibm does without the heads and tails.
      double a = longer * 0x1p1022;
      double b = shorter * 0x1p1022;
      return 0x1p-1022 * Math.sqrt(a - b > b ? b * b + a * a : (a - b) * (a - b) + (a + a) * b);
    }
    if (shorter < 0x1p-500) {
      return 0x1p-600 * ofModerate(longer * 0x1p600, shorter * 0x1p600);
    }
    return ofModerate(longer, shorter);
  }

  private static double ofModerate(double a, double b) {
    double gap = a - b;
    if (gap > b) {
      return Math.sqrt(head(a) * head(a) + (b * b + (a - head(a)) * (a + head(a))));
    }
    double twice = head(a + a);
    return Math.sqrt(twice * head(b) + (gap * gap + (twice * (b - head(b)) + (a + a - twice) * b)));
  }
}
