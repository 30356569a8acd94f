package kinora.web.jdk.math;

import static kinora.web.jdk.math.DoubleWords.INFINITE;
import static kinora.web.jdk.math.DoubleWords.head;
import static kinora.web.jdk.math.DoubleWords.magnitude;

/** Arc sine, arc cosine and arc tangent. */
final class InverseTrigonometry {
  private static final double QUARTER = Math.PI / 2;
  private static final double EIGHTH = Math.PI / 4;

  /** What {@link #QUARTER} lacks of a true quarter turn. */
  private static final double QUARTER_TAIL = 6.123233995736766e-17;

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
    double above = 0.0007915349942898145 + z * 3.479331075960212e-05;
    above = -0.04005553450067941 + z * above;
    above = 0.20121253213486293 + z * above;
    above = -0.3255658186224009 + z * above;
    above = 0.16666666666666666 + z * above;
    double below = -0.6882839716054533 + z * 0.07703815055590194;
    below = 2.0209457602335057 + z * below;
    below = -2.403394911734414 + z * below;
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
      angle = around(0.4636476090008061, 2.2698777452961687e-17, (2 * t - 1) / (2 + t));
    } else if (size < 0x3ff30000) {
      angle = around(EIGHTH, QUARTER_TAIL / 2, (t - 1) / (t + 1));
    } else if (size < 0x40038000) {
      angle = around(0.982793723247329, 1.3903311031230998e-17, (t - 1.5) / (1 + 1.5 * t));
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
    double even = 0.049768779946159324 + w * 0.016285820115365782;
    even = 0.06661073137387531 + w * even;
    even = 0.09090887133436507 + w * even;
    even = 0.14285714272503466 + w * even;
    even = 0.3333333333333293 + w * even;
    double odd = -0.058335701337905735 + w * -0.036531572744216916;
    odd = -0.0769187620504483 + w * odd;
    odd = -0.11111110405462356 + w * odd;
    odd = -0.19999999999876483 + w * odd;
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
