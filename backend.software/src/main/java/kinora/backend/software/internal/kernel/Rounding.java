package kinora.backend.software.internal.kernel;

/**
 * Rounding and clamping by way of a float's bits. JDK 17 has no vector conversion from float to
 * int, and a float minimum costs several instructions because of NaN.
 *
 * <p>Adding {@link #WHOLE} pushes a number's fraction out of the float, which leaves the nearest
 * whole number in the low bits. And floats order as their bits do, unless both are negative.
 */
public final class Rounding {
  /** Rounds numbers from 0 to 2^23. */
  public static final float WHOLE = 0x1p23f;

  /** The bits of zero, rounded. */
  public static final int ZERO = 0x4B000000;

  /** Rounds numbers of either sign up to 2^22. */
  public static final float SIGNED_WHOLE = 0x1.8p23f;

  /** The bits of zero, rounded that way. */
  public static final int SIGNED_ZERO = 0x4B400000;

  /** The bits of 1f. */
  public static final int UNIT = 0x3F800000;

  private Rounding() {}

  /** Rounds to the nearest whole number from 0 to a limit. */
  static int round(float value, int limit) {
    return Math.min(Math.max(bits(value + WHOLE), ZERO), ZERO + limit) - ZERO;
  }

  /** Brings a number between 0 and a limit that is not negative. */
  static float clamp(float value, float limit) {
    return Float.intBitsToFloat(Math.min(Math.max(bits(value), 0), bits(limit)));
  }

  static int bits(float value) {
    return Float.floatToRawIntBits(value);
  }
}
