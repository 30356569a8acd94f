package kinora.engine.shader.internal.code;

import static java.lang.Float.floatToRawIntBits;
import static java.lang.Float.intBitsToFloat;

/**
 * The functions that no processor has an instruction for. Each is a polynomial in plain float
 * arithmetic, so it gives the same bits everywhere, and a vector kernel can repeat it. The factors
 * were fitted for the least greatest error, which is below a float's rounding.
 */
public final class Elementary {
  /** Added to a number below 2^22, it leaves the nearest whole number in the low bits. */
  public static final float ROUNDER = 0x1.8p23f;

  public static final float PER_PI = (float) (1 / Math.PI);

  // Pi in three parts. The first two have so few bits that their multiples are exact.
  public static final float PI_HIGH = 3.140625f;
  public static final float PI_MIDDLE = 0x1.fb4p-11f;
  public static final float PI_LOW = (float) (Math.PI - PI_HIGH - PI_MIDDLE);

  // sin(x), by odd powers, within a quarter turn.
  public static final float SIN_3 = -0.16666657f;
  public static final float SIN_5 = 0.008333013f;
  public static final float SIN_7 = -1.9806353E-4f;
  public static final float SIN_9 = 2.5994714E-6f;

  // 2^x, within a half.
  public static final float EXP_1 = 0.6931472f;
  public static final float EXP_2 = 0.24022648f;
  public static final float EXP_3 = 0.055503324f;
  public static final float EXP_4 = 0.009618437f;
  public static final float EXP_5 = 0.0013398879f;
  public static final float EXP_6 = 1.5353375E-4f;

  // log2((1 + s) / (1 - s)), by odd powers, where the quotient is within a factor of root 2 of 1.
  public static final float LOG_1 = 2.88539f;
  public static final float LOG_3 = 0.96179885f;
  public static final float LOG_5 = 0.57671356f;
  public static final float LOG_7 = 0.43175575f;

  /** The bits of the root of a half. */
  public static final int ROOT_HALF = 0x3F3504F3;

  /** The bits of 1. */
  public static final int ONE = 0x3F800000;

  private Elementary() {}

  public static float sin(float x) {
    return sine(x, 0);
  }

  public static float cos(float x) {
    return sine(x, 0.5f);
  }

  /** Returns the sine of so many half turns more than x. It is never beyond 1 or -1. */
  public static float sine(float x, float halfTurns) {
    float nearest = x * PER_PI + halfTurns + ROUNDER;
    float turns = nearest - ROUNDER - halfTurns;
    float r = x - turns * PI_HIGH - turns * PI_MIDDLE - turns * PI_LOW;
    float square = r * r;
    float series = ((square * SIN_9 + SIN_7) * square + SIN_5) * square + SIN_3;
    float near = r * square * series + r;
    float within = near < -1 ? -1 : near > 1 ? 1 : near;
    return intBitsToFloat(floatToRawIntBits(within) ^ (floatToRawIntBits(nearest) << 31));
  }

  /** Is 0 below -126.5, and infinite from 127.5. */
  public static float exp2(float x) {
    float within = x < -127 ? -127 : x > 128 ? 128 : x;
    float nearest = within + ROUNDER;
    float f = within - (nearest - ROUNDER);
    float series = ((((f * EXP_6 + EXP_5) * f + EXP_4) * f + EXP_3) * f + EXP_2) * f + EXP_1;
    return (series * f + 1) * intBitsToFloat((floatToRawIntBits(nearest) << 23) + ONE);
  }

  /** Takes any number below the least normal float for 0. */
  public static float log2(float x) {
    int bits = floatToRawIntBits(x);
    int exponent = (bits - ROOT_HALF) >> 23;
    float m = intBitsToFloat(bits - (exponent << 23));
    float s = (m - 1) / (m + 1);
    float square = s * s;
    float series = ((square * LOG_7 + LOG_5) * square + LOG_3) * square + LOG_1;
    if (x < Float.MIN_NORMAL) {
      return Float.NEGATIVE_INFINITY;
    }
    return x <= Float.MAX_VALUE ? series * s + (float) exponent : x;
  }
}
