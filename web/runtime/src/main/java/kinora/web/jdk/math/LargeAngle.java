package kinora.web.jdk.math;

/**
 * What remains of a huge positive angle after whole quarter turns, by Payne and Hanek's method: it
 * is multiplied by only those digits of 2/π that reach the fraction. A digit has 24 bits.
 */
final class LargeAngle {
  private static final int[] TWO_OVER_PI = {
    0xA2F983, 0x6E4E44, 0x1529FC, 0x2757D1, 0xF534DD, 0xC0DB62, 0x95993C, 0x439041, 0xFE5163,
    0xABDEBB, 0xC561B7, 0x246E3A, 0x424DD2, 0xE00649, 0x2EEA09, 0xD1921C, 0xFE1DEB, 0x1CB129,
    0xA73EE8, 0x8235F5, 0x2EBB44, 0x84E99C, 0x7026B4, 0x5F7E41, 0x3991D6, 0x398353, 0x39F49C,
    0x845F8B, 0xBDF928, 0x3B1FF8, 0x97FFDE, 0x05980F, 0xEF2F11, 0x8B5A0A, 0x6D1F6D, 0x367ECF,
    0x27CB09, 0xB74F46, 0x3F669E, 0x5FEA2D, 0x7527BA, 0xC7EBE5, 0xF17B3D, 0x0739F7, 0x8A5292,
    0xEA6BFB, 0x5FB11F, 0x8D5D08, 0x560330, 0x46FC7B, 0x6BABF0, 0xCFBC20, 0x9AF436, 0x1DA9E3,
    0x91615E, 0xE61B08
  };
  private static final double[] QUARTER_TURN = {
    0x1.921fb4p0, 0x1.4442dp-24, 0x1.846988p-48, 0x1.8cc516p-72, 0x1.01b838p-96
  };
  private static final int DIGIT = 0xffffff;

  /** How many digits are needed after the first that is not zero. */
  private static final int GUARD_DIGITS = 4;

  /** How many digits come before the product's first, to take its carries. */
  private static final int CARRIES = 2;

  final int quadrant;
  final double head;
  final double tail;

  LargeAngle(double x) {
    int exponent = Math.getExponent(x) - 23;
    int skipped = Math.max(0, (exponent - 3) / 24);
    int topPower = exponent - 24 * (skipped + 1 - CARRIES);
    int first = CARRIES;
    int[] digits;
    int quarters;
    boolean roundedUp;
    do {
      digits = product(DoubleWords.significand(x), skipped, first + GUARD_DIGITS + 1);
      roundedUp = bit(digits, topPower, -1) == 1;
      quarters = 2 * bit(digits, topPower, 1) + bit(digits, topPower, 0) + (roundedUp ? 1 : 0);
      keepFraction(digits, topPower, roundedUp);
      first = 0;
      while (digits[first] == 0) {
        first++;
      }
    } while (first + GUARD_DIGITS >= digits.length);

    double[] terms = inRadians(digits, first, topPower);
    double sum = 0;
    for (int i = terms.length - 1; i >= 0; i--) {
      sum += terms[i];
    }
    double lost = -sum;
    for (double term : terms) {
      lost += term;
    }
    quadrant = quarters;
    head = roundedUp ? -sum : sum;
    tail = roundedUp ? -lost : lost;
  }

  private static int[] product(long significand, int skipped, int length) {
    long[] factor = {significand >> 29, significand >> 5 & DIGIT, significand << 19 & DIGIT};
    var digits = new int[length];
    long carry = 0;
    for (int i = length - 1; i >= 0; i--) {
      for (int j = 0; j < factor.length && i >= CARRIES; j++) {
        int index = skipped + i - CARRIES - j;
        carry += index < 0 ? 0 : factor[j] * TWO_OVER_PI[index];
      }
      digits[i] = (int) (carry & DIGIT);
      carry >>= 24;
    }
    return digits;
  }

  private static int bit(int[] digits, int topPower, int power) {
    int fromTop = topPower + 23 - power;
    return digits[fromTop / 24] >> (23 - fromTop % 24) & 1;
  }

  /** Leaves the distance to the nearest whole number. */
  private static void keepFraction(int[] digits, int topPower, boolean roundedUp) {
    int borrow = 0;
    for (int i = digits.length - 1; i >= 0; i--) {
      int digit = roundedUp ? borrow - digits[i] : digits[i];
      borrow = digit >> 24;
      int fractionBits = Math.max(0, Math.min(24, 24 * i - topPower));
      digits[i] = digit & ((1 << fractionBits) - 1);
    }
  }

  private static double[] inRadians(int[] digits, int first, int topPower) {
    var terms = new double[digits.length - first];
    for (int i = 0; i < terms.length; i++) {
      for (int k = 0; k <= i && k < QUARTER_TURN.length; k++) {
        int index = first + i - k;
        terms[i] += QUARTER_TURN[k] * (digits[index] * DoubleWords.twoTo(topPower - 24 * index));
      }
    }
    return terms;
  }
}
