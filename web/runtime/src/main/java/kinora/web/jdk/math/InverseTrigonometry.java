package kinora.web.jdk.math;

import static kinora.web.jdk.math.DoubleWords.INFINITE;
import static kinora.web.jdk.math.DoubleWords.head;
import static kinora.web.jdk.math.DoubleWords.magnitude;

/** Arc sine, arc cosine and arc tangent. */
final class InverseTrigonometry {
  private static final double QUARTER = Math.PI / 2;
  private static final double EIGHTH = Math.PI / 4;

  /** What {@link #QUARTER} lacks of a true quarter turn. */
  private static final double QUARTER_TAIL = 6.12323399573676603587e-17;

  private InverseTrigonometry() {}

  static double asin(double x) {
    int size = magnitude(x);
    if (size >= 0x3ff00000) {
      return Math.abs(x) == 1 ? x * QUARTER : Double.NaN;
    }
    if (size < 0x3fe00000) {
      return size < 0x3e400000 ? x : x + x * arcSineRatio(x * x);
    }
    double z = (1 - Math.abs(x)) * 0.5;
    double root = Math.sqrt(z);
    double ratio = arcSineRatio(z);
    double angle;
    if (size >= 0x3fef3333) {
      angle = QUARTER - (2 * (root + root * ratio) - QUARTER_TAIL);
    } else {
      double small = 2 * root * ratio - (QUARTER_TAIL - 2 * rootTail(z, root));
      angle = EIGHTH - (small - (EIGHTH - 2 * head(root)));
    }
    return x > 0 ? angle : -angle;
  }

  static double acos(double x) {
    int size = magnitude(x);
    if (size >= 0x3ff00000) {
      return x == 1 ? 0 : x == -1 ? Math.PI : Double.NaN;
    }
    if (size < 0x3fe00000) {
      return size <= 0x3c600000
          ? QUARTER
          : QUARTER - (x - (QUARTER_TAIL - x * arcSineRatio(x * x)));
    }
    double z = (1 - Math.abs(x)) * 0.5;
    double root = Math.sqrt(z);
    double excess = arcSineRatio(z) * root;
    return x < 0
        ? Math.PI - 2 * (root + (excess - QUARTER_TAIL))
        : 2 * (head(root) + (excess + rootTail(z, root)));
  }

  /** Returns what the head of a square root lacks. */
  private static double rootTail(double square, double root) {
    return (square - head(root) * head(root)) / (root + head(root));
  }

  /** Returns asin(x) / x - 1 from the square of x. */
  private static double arcSineRatio(double z) {
    double above = 7.91534994289814532176e-04 + z * 3.47933107596021167570e-05;
    above = -4.00555345006794114027e-02 + z * above;
    above = 2.01212532134862925881e-01 + z * above;
    above = -3.25565818622400915405e-01 + z * above;
    above = 1.66666666666666657415e-01 + z * above;
    double below = -6.88283971605453293030e-01 + z * 7.70381505559019352791e-02;
    below = 2.02094576023350569471e+00 + z * below;
    below = -2.40339491173441421878e+00 + z * below;
    return z * above / (1 + z * below);
  }

  static double atan(double x) {
    int size = magnitude(x);
    if (size < 0x3fdc0000) {
      return size < 0x3e200000 ? x : x - arcTangentDeficit(x);
    }
    double t = Math.abs(x);
    double angle;
    if (size < 0x3fe60000) {
      angle = around(4.63647609000806093515e-01, 2.26987774529616870924e-17, (2 * t - 1) / (2 + t));
    } else if (size < 0x3ff30000) {
      angle = around(EIGHTH, QUARTER_TAIL / 2, (t - 1) / (t + 1));
    } else if (size < 0x40038000) {
      angle =
          around(9.82793723247329054082e-01, 1.39033110312309984516e-17, (t - 1.5) / (1 + 1.5 * t));
    } else {
      angle = around(QUARTER, QUARTER_TAIL, -1 / t);
    }
    return x < 0 ? -angle : angle;
  }

  /** Adds the arc tangent of a small number to a known angle. */
  private static double around(double angle, double tail, double x) {
    return angle - ((arcTangentDeficit(x) - tail) - x);
  }

  /** Returns x - atan(x). */
  private static double arcTangentDeficit(double x) {
    double z = x * x;
    double w = z * z;
    double even = 4.97687799461593236017e-02 + w * 1.62858201153657823623e-02;
    even = 6.66107313738753120669e-02 + w * even;
    even = 9.09088713343650656196e-02 + w * even;
    even = 1.42857142725034663711e-01 + w * even;
    even = 3.33333333333329318027e-01 + w * even;
    double odd = -5.83357013379057348645e-02 + w * -3.65315727442169155270e-02;
    odd = -7.69187620504482999495e-02 + w * odd;
    odd = -1.11111104054623557880e-01 + w * odd;
    odd = -1.99999999998764832476e-01 + w * odd;
    return x * (z * even + w * odd);
  }

  static double atan2(double y, double x) {
    if (Double.isNaN(x) || Double.isNaN(y)) {
      return Double.NaN;
    }
    return x == 1 ? atan(y) : Math.copySign(upperAngle(Math.abs(y), x), y);
  }

  private static double upperAngle(double y, double x) {
    boolean left = Double.doubleToRawLongBits(x) < 0;
    if (magnitude(y) == INFINITE) {
      return magnitude(x) != INFINITE ? QUARTER : left ? 3 * EIGHTH : EIGHTH;
    }
    if (y == 0 || magnitude(x) == INFINITE) {
      return left ? Math.PI : 0;
    }
    if (x == 0) {
      return QUARTER;
    }
    int steepness = (magnitude(y) - magnitude(x)) >> 20;
    double angle = steepness > 60 ? QUARTER : left && steepness < -60 ? 0 : atan(Math.abs(y / x));
    return left ? Math.PI - (angle - 2 * QUARTER_TAIL) : angle;
  }
}
