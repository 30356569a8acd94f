package kinora.web.jdk.math;

import static kinora.web.jdk.math.DoubleWords.scale;
import static kinora.web.jdk.math.DoubleWords.significand;

/** Remainders of doubles, which are always exact. */
final class Remainders {
  private Remainders() {}

  /** Returns {@code x % y}, whose quotient is rounded towards zero. */
  static double truncated(double x, double y) {
    if (!Double.isFinite(x) || y == 0 || Double.isNaN(y)) {
      return Double.NaN;
    }
    if (Math.abs(x) < Math.abs(y)) {
      return x;
    }
    long divisor = significand(y);
    long rest = significand(x);
    int shift = scale(x) - scale(y);
    do {
      int step = Math.min(shift, 10);
      rest = (rest << step) % divisor;
      shift -= step;
    } while (shift > 0);
    return Math.copySign(DoubleWords.scaled((double) rest, scale(y)), x);
  }

  /** Returns the remainder whose quotient is rounded to the nearest, and at a tie to even. */
  static double nearest(double x, double y) {
    double divisor = Math.abs(y);
    double rest = Math.abs(truncated(x, divisor + divisor));
    for (int i = 0; i < 2; i++) {
      // The second time the quotient is odd, so a tie goes on to the next.
      if (rest > divisor - rest || (i == 1 && rest == divisor - rest)) {
        rest -= divisor;
      } else {
        break;
      }
    }
    return Double.doubleToRawLongBits(x) < 0 ? -rest : rest;
  }
}
