package kinora.web.jdk.math;

import java.math.BigInteger;

/** Reads and writes a decimal that is held as an unscaled value and a scale. */
final class BigDecimalText {
  private BigDecimalText() {}

  static BigInteger unscaled(String text) {
    int start = text.startsWith("-") || text.startsWith("+") ? 1 : 0;
    int end = endOfDigits(text);
    int point = text.indexOf('.');
    var digits = new StringBuilder();
    for (int i = start; i < end; i++) {
      char c = text.charAt(i);
      if (c >= '0' && c <= '9') {
        digits.append(c);
      } else if (i != point) {
        throw malformed(text);
      }
    }
    if (digits.length() == 0) {
      throw malformed(text);
    }
    var size = new BigInteger(digits.toString());
    return text.startsWith("-") ? size.negate() : size;
  }

  static int scale(String text) {
    int end = endOfDigits(text);
    int point = text.indexOf('.');
    long exponent = end == text.length() ? 0 : Long.parseLong(text.substring(end + 1));
    long scale = (point < 0 ? 0 : end - point - 1) - exponent;
    if (scale != (int) scale) {
      throw malformed(text);
    }
    return (int) scale;
  }

  static String plain(BigInteger unscaled, int scale) {
    if (scale <= 0) {
      return unscaled.signum() == 0 ? "0" : unscaled + "0".repeat(-scale);
    }
    String digits = unscaled.abs().toString();
    var text = new StringBuilder(unscaled.signum() < 0 ? "-" : "");
    text.append("0".repeat(Math.max(0, scale + 1 - digits.length()))).append(digits);
    return text.insert(text.length() - scale, '.').toString();
  }

  static String scientificIfNeeded(BigInteger unscaled, int scale) {
    int decimals = unscaled.abs().toString().length() - 1;
    long exponent = (long) decimals - scale;
    return scale >= 0 && exponent >= -6
        ? plain(unscaled, scale)
        : plain(unscaled, decimals) + (exponent < 0 ? "E" : "E+") + exponent;
  }

  private static int endOfDigits(String text) {
    int letter = Math.max(text.indexOf('e'), text.indexOf('E'));
    return letter < 0 ? text.length() : letter;
  }

  private static NumberFormatException malformed(String text) {
    return new NumberFormatException("\"" + text + "\" is not a decimal number");
  }
}
