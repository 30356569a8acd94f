package kinora.engine.app.internal.cldr;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/**
 * The digits of a number that a player sees, which also choose its plural form.
 *
 * @param negative never true of zero
 * @param whole the ASCII digits before the decimal point, of which there is at least one
 * @param fraction those after it
 */
public record RoundedNumber(boolean negative, String whole, String fraction) {
  /** Every decimal of this many digits survives a trip through a double, and of a float. */
  private static final int SURE_DOUBLE_DIGITS = 15;

  private static final int SURE_FLOAT_DIGITS = 6;

  /** Rounds a number, with halves going to the even digit. */
  public static RoundedNumber of(BigDecimal number, NumberStyle style) {
    BigDecimal rounded =
        (style.hundredfold() ? number.scaleByPowerOfTen(2) : number)
            .setScale(style.mostDecimals(), RoundingMode.HALF_EVEN);
    String digits = rounded.abs().toPlainString();
    int point = digits.indexOf('.');
    if (point < 0) {
      return new RoundedNumber(rounded.signum() < 0, digits, "");
    }
    int end = digits.length();
    while (end > point + 1 + style.fewestDecimals() && digits.charAt(end - 1) == '0') {
      end--;
    }
    return new RoundedNumber(
        rounded.signum() < 0, digits.substring(0, point), digits.substring(point + 1, end));
  }

  /** Returns the decimal that a number stands for, or null if it is infinite or not a number. */
  public static @Nullable BigDecimal decimal(Number number) {
    if (number instanceof BigDecimal exact) {
      return exact;
    }
    if (number instanceof BigInteger whole) {
      return new BigDecimal(whole);
    }
    if (number instanceof Double || number instanceof Float) {
      double value = number.doubleValue();
      return Double.isFinite(value) ? shortest(value, number instanceof Float) : null;
    }
    return BigDecimal.valueOf(number.longValue());
  }

  /** {@code Double.toString} would do, but that Java 17 writes some numbers with more digits. */
  private static BigDecimal shortest(double value, boolean single) {
    var exact = new BigDecimal(value);
    for (int digits = single ? SURE_FLOAT_DIGITS : SURE_DOUBLE_DIGITS; ; digits++) {
      BigDecimal near = exact.round(new MathContext(digits, RoundingMode.HALF_EVEN));
      String text = near.toString();
      if ((single ? Float.parseFloat(text) : Double.parseDouble(text)) == value) {
        return near;
      }
    }
  }
}
