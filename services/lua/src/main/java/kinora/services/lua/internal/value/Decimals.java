package kinora.services.lua.internal.value;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/**
 * Writes numbers as C's {@code printf} does: rounded from the exact binary value, with ties to
 * even. Java's own formatter rounds a shorter decimal instead, and follows the locale.
 */
public final class Decimals {
  private static final int LUA_DIGITS = 14;

  private Decimals() {}

  /** Returns the instructions that writing a number costs. Exact digits grow with the exponent. */
  public static int cost(double number) {
    return isShortWhole(number) || !Double.isFinite(number)
        ? 0
        : 12 + Math.abs(Math.getExponent(number)) / 2;
  }

  private static boolean isShortWhole(double number) {
    return number == (double) (long) number && Math.abs(number) < 1e14;
  }

  /** NaN has no sign here, since processors differ in the one that they give it. */
  public static boolean isNegative(double number) {
    return number < 0 || 1 / number < 0;
  }

  /** Returns what {@code tostring} gives, which is {@code %.14g}. */
  public static String toString(double number) {
    double size = Math.abs(number);
    String digits;
    if (isShortWhole(size)) {
      digits = Long.toString((long) size);
    } else {
      digits = Double.isFinite(size) ? general(size, LUA_DIGITS, false) : nonFinite(size);
    }
    return isNegative(number) ? "-" + digits : digits;
  }

  public static String nonFinite(double size) {
    return Double.isNaN(size) ? "nan" : "inf";
  }

  /** Returns {@code %f} of a finite number that is not negative. */
  public static String fixed(double size, int decimals, boolean keepPoint) {
    String text = new BigDecimal(size).setScale(decimals, RoundingMode.HALF_EVEN).toPlainString();
    return keepPoint && decimals == 0 ? text + "." : text;
  }

  /** Returns {@code %e} of a finite number that is not negative. */
  public static String scientific(double size, int decimals, boolean keepPoint) {
    BigDecimal rounded = round(size, decimals + 1);
    String digits = rounded.unscaledValue().toString();
    String fraction = digits.substring(1) + "0".repeat(decimals + 1 - digits.length());
    return digits.charAt(0) + (keepPoint || decimals > 0 ? "." : "") + fraction + suffix(rounded);
  }

  /** Returns {@code %g} of a finite number that is not negative. */
  public static String general(double size, int precision, boolean keepZeros) {
    int digits = Math.max(1, precision);
    BigDecimal rounded = round(size, digits);
    int exponent = exponent(rounded);
    boolean plain = exponent >= -4 && exponent < digits;
    if (keepZeros) {
      return plain ? fixed(size, digits - 1 - exponent, true) : scientific(size, digits - 1, true);
    }
    return plain
        ? withoutTrailingZeros(rounded.toPlainString())
        : withoutTrailingZeros(rounded.scaleByPowerOfTen(-exponent).toPlainString())
            + suffix(rounded);
  }

  /**
   * Returns {@code %a}, without its {@code 0x}, of a finite number that is not negative.
   *
   * @param decimals the digits after the point, or -1 for as many as it needs
   */
  public static String hexadecimal(double size, int decimals, boolean keepPoint) {
    int exponent = size == 0 ? 0 : Math.max(Double.MIN_EXPONENT, Math.getExponent(size));
    int kept = decimals < 0 ? 13 : Math.min(decimals, 13);
    long scaled = (long) Math.rint(Math.scalb(size, 4 * kept - exponent));
    String digits = Long.toHexString(scaled);
    digits = "0".repeat(kept + 1 - digits.length()) + digits;
    String text = digits.charAt(0) + "." + digits.substring(1);
    text = decimals < 0 ? withoutTrailingZeros(text) : text + "0".repeat(decimals - kept);
    if (text.length() <= 2) {
      text = text.charAt(0) + (keepPoint ? "." : "");
    }
    return text + (exponent < 0 ? "p" : "p+") + exponent;
  }

  private static BigDecimal round(double size, int digits) {
    return new BigDecimal(size).round(new MathContext(digits, RoundingMode.HALF_EVEN));
  }

  private static int exponent(BigDecimal number) {
    return number.precision() - number.scale() - 1;
  }

  private static String suffix(BigDecimal number) {
    int exponent = exponent(number);
    return (exponent < 0 ? "e-" : "e+") + (Math.abs(exponent) < 10 ? "0" : "") + Math.abs(exponent);
  }

  private static String withoutTrailingZeros(String text) {
    if (!text.contains(".")) {
      return text;
    }
    int end = text.length();
    while (text.charAt(end - 1) == '0') {
      end--;
    }
    return text.substring(0, text.charAt(end - 1) == '.' ? end - 1 : end);
  }
}
