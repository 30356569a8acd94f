package kinora.web.jdk.math;

import static kinora.web.jdk.math.DoubleWords.magnitude;
import static kinora.web.jdk.math.DoubleWords.scaled;
import static kinora.web.jdk.math.DoubleWords.twoTo;
import static kinora.web.jdk.math.Logarithms.LN2_HEAD;
import static kinora.web.jdk.math.Logarithms.LN2_TAIL;

/** Powers of e, and the hyperbolic functions that are made from them. */
final class Exponentials {
  private static final double OVERFLOW = 709.782712893384;
  private static final double UNDERFLOW = -745.1332191019411;

  /** The magnitude of 22, from which e^-x no longer counts beside e^x. */
  private static final int ONE_SIDED = 0x40360000;

  private Exponentials() {}

  static double exp(double x) {
    if (!(x <= OVERFLOW)) {
      return x * Double.MAX_VALUE;
    }
    if (x < UNDERFLOW) {
      return 0;
    }
    if (magnitude(x) < 0x3e300000) {
      return 1 + x;
    }
    int doublings = doublings(x);
    double head = x - doublings * LN2_HEAD;
    double tail = doublings * LN2_TAIL;
    double rest = head - tail;
    double c = series(rest);
    return doublings == 0
        ? 1 - (rest * c / (c - 2) - rest)
        : scaled(1 - ((tail - rest * c / (2 - c)) - head), doublings);
  }

  /** Returns about how many times ln 2 goes into x. */
  private static int doublings(double x) {
    int size = magnitude(x);
    if (size <= 0x3fd62e42) {
      return 0;
    }
    int sign = x < 0 ? -1 : 1;
    return size < 0x3ff0a2b2 ? sign : (int) (1.4426950408889634 * x + sign * 0.5);
  }

  /** Returns the c for which e^x is 1 + x + x c / (2 - c), for a small x. */
  static double series(double x) {
    double z = x * x;
    double sum = -1.6533902205465252e-06 + z * 4.1381367970572385e-08;
    sum = 6.613756321437934e-05 + z * sum;
    sum = -0.0027777777777015593 + z * sum;
    return x - z * (0.16666666666666602 + z * sum);
  }

  static double expm1(double x) {
    if (!(x <= OVERFLOW)) {
      return x * Double.MAX_VALUE;
    }
    if (x < 0 && magnitude(x) >= 0x4043687a) {
      return -1;
    }
    if (magnitude(x) < 0x3c900000) {
      return x;
    }
    int doublings = doublings(x);
    double head = x - doublings * LN2_HEAD;
    double tail = doublings * LN2_TAIL;
    double rest = head - tail;
    double half = 0.5 * rest;
    double z = rest * half;
    double sum = 4.008217827329362e-06 + z * -2.0109921818362437e-07;
    sum = -7.93650757867488e-05 + z * sum;
    sum = 0.0015873015872548146 + z * sum;
    sum = 1 + z * (-0.03333333333333313 + z * sum);
    double t = 3 - sum * half;
    double error = z * ((sum - t) / (6 - rest * t));
    if (doublings == 0) {
      return rest - (rest * error - z);
    }
    double lost = (head - rest) - tail;
    return doubledLessOne(rest, (rest * (error - lost) - lost) - z, doublings);
  }

  /** Returns 2^doublings (1 + x - deficit) - 1, in the order that rounds least. */
  private static double doubledLessOne(double x, double deficit, int doublings) {
    if (doublings == -1) {
      return 0.5 * (x - deficit) - 0.5;
    }
    if (doublings == 1) {
      return x < -0.25 ? -2 * (deficit - (x + 0.5)) : 1 + 2 * (x - deficit);
    }
    if (doublings < 0 || doublings > 56) {
      return scaled(1 - (deficit - x), doublings) - 1;
    }
    double unit = twoTo(-doublings);
    double sum = doublings < 20 ? (1 - unit) - (deficit - x) : (x - (deficit + unit)) + 1;
    return sum * twoTo(doublings);
  }

  static double sinh(double x) {
    int size = magnitude(x);
    if (size < 0x3e300000) {
      return x;
    }
    double half = x < 0 ? -0.5 : 0.5;
    if (size >= ONE_SIDED) {
      return timesExp(half, Math.abs(x));
    }
    double t = expm1(Math.abs(x));
    return half * (size < 0x3ff00000 ? 2 * t - t * t / (t + 1) : t + t / (t + 1));
  }

  static double cosh(double x) {
    int size = magnitude(x);
    if (size < 0x3fd62e43) {
      double t = expm1(Math.abs(x));
      return 1 + t * t / ((1 + t) + (1 + t));
    }
    if (size >= ONE_SIDED) {
      return timesExp(0.5, Math.abs(x));
    }
    double t = exp(Math.abs(x));
    return 0.5 * t + 0.5 / t;
  }

  /** Multiplies e^x by a factor, even where e^x alone would overflow. */
  private static double timesExp(double factor, double x) {
    if (magnitude(x) < 0x40862e42) {
      return factor * exp(x);
    }
    double root = exp(0.5 * x);
    return factor * root * root;
  }

  static double tanh(double x) {
    int size = magnitude(x);
    if (size < 0x3c800000 || Double.isNaN(x)) {
      return x;
    }
    double value = 1;
    if (size < 0x3ff00000) {
      double t = expm1(-2 * Math.abs(x));
      value = -t / (t + 2);
    } else if (size < ONE_SIDED) {
      value = 1 - 2 / (expm1(2 * Math.abs(x)) + 2);
    }
    return x < 0 ? -value : value;
  }
}
