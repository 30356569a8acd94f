package kinora.web.jdk.math;

/** A double as two 32-bit words. The high one has the sign, the exponent and 20 more bits. */
final class DoubleWords {
  /** The high word of infinity. A magnitude from here on is not finite. */
  static final int INFINITE = 0x7ff00000;

  private DoubleWords() {}

  /** Returns the high word without its sign. */
  static int magnitude(double x) {
    return (int) (Double.doubleToRawLongBits(x) >>> 32) & Integer.MAX_VALUE;
  }

  static double ofHigh(int high) {
    return Double.longBitsToDouble((long) high << 32);
  }

  static double withHigh(double x, int high) {
    return Double.longBitsToDouble(
        (long) high << 32 | (Double.doubleToRawLongBits(x) & 0xffffffffL));
  }

  /** Clears the low word, so that the product of two such numbers is exact. */
  static double head(double x) {
    return Double.longBitsToDouble(Double.doubleToRawLongBits(x) & 0xffffffff00000000L);
  }

  /** Returns 2 to a power from -1022 to 1023. */
  static double twoTo(int power) {
    return ofHigh((power + 1023) << 20);
  }

  /** Returns the integer that gives a finite number's size when multiplied by 2^{@link #scale}. */
  static long significand(double x) {
    long fraction = Double.doubleToRawLongBits(x) & ((1L << 52) - 1);
    return magnitude(x) >> 20 == 0 ? fraction : fraction | 1L << 52;
  }

  /** Returns the power of two of a finite number's last bit. */
  static int scale(double x) {
    return Math.max(1, magnitude(x) >> 20) - 1075;
  }

  /** Multiplies by a power of two, rounding at most once. */
  static double scaled(double x, int power) {
    double result = x;
    int left = Math.max(-2200, Math.min(2200, power));
    for (; left > 1023; left -= 1023) {
      result *= 0x1p1023;
    }
    // Where a step of this size rounds, the final result is zero anyway.
    for (; left < -1022; left += 969) {
      result *= 0x1p-969;
    }
    return result * twoTo(left);
  }
}
