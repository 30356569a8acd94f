package kinora.web.jdk.text;

/**
 * The layout of {@code float} or {@code double}. A number is given by its bits without the sign,
 * which count up as the number does.
 */
enum FloatingType {
  FLOAT(23, -149, 0x7f800000),
  DOUBLE(52, -1074, 0x7ff0000000000000L);

  final long infinity;

  private final int fractionBits;
  private final int leastPower;

  FloatingType(int fractionBits, int leastPower, long infinity) {
    this.fractionBits = fractionBits;
    this.leastPower = leastPower;
    this.infinity = infinity;
  }

  /** Returns the bits of the nearest number of this type. */
  long bits(double size) {
    return this == FLOAT ? Float.floatToIntBits((float) size) : Double.doubleToLongBits(size);
  }

  double value(long bits) {
    return this == FLOAT ? Float.intBitsToFloat((int) bits) : Double.longBitsToDouble(bits);
  }

  DecimalDigits digits(long bits) {
    return DecimalDigits.ofBinary(significand(bits), power(bits));
  }

  /** Returns the point half way to the next number. */
  DecimalDigits midpointAbove(long bits) {
    return DecimalDigits.ofBinary(2 * significand(bits) + 1, power(bits) - 1);
  }

  /** Returns the bits nearest to a positive {@code significand} times 2^{@code power}. */
  long round(long significand, long power) {
    int spare = Long.numberOfLeadingZeros(significand) - 2;
    long filled = significand << spare;
    long last = Math.max(leastPower, power - spare + 61 - fractionBits);
    long dropped = last - (power - spare);
    if (dropped > 62 || last > 1024) {
      return dropped > 62 ? 0 : infinity;
    }
    long rounded = (filled + (1L << (dropped - 1)) - 1 + (filled >> dropped & 1)) >> dropped;
    long bits = ((last - leastPower) << fractionBits) + rounded;
    return bits < 0 ? infinity : Math.min(infinity, bits);
  }

  private long significand(long bits) {
    return bits - ((long) (power(bits) - leastPower) << fractionBits);
  }

  private int power(long bits) {
    return leastPower + Math.max(0, (int) (bits >> fractionBits) - 1);
  }
}
