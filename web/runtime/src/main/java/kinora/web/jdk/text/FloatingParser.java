package kinora.web.jdk.text;

/** Reads floats and doubles as {@link Double#valueOf(String)} specifies, correctly rounded. */
final class FloatingParser {
  /** Exponents and positions of the point are cut to this, far beyond any finite number. */
  private static final int FAR = 1_000_000_000;

  private final String text;
  private int at;

  private FloatingParser(String text) {
    this.text = text;
  }

  static double parse(String text, FloatingType type) {
    var parser = new FloatingParser(text.trim());
    if (parser.text.isEmpty()) {
      throw new NumberFormatException("empty String");
    }
    boolean negative = parser.sign();
    double size = parser.size(type);
    return negative ? -size : size;
  }

  /** Returns the digits of a decimal number, without its sign. */
  static DecimalDigits digits(String text) {
    var parser = new FloatingParser(text);
    parser.sign();
    return parser.decimal();
  }

  private double size(FloatingType type) {
    if (isRest("NaN") || isRest("Infinity")) {
      return isRest("NaN") ? Double.NaN : Double.POSITIVE_INFINITY;
    }
    boolean hexadecimal = text.startsWith("0x", at) || text.startsWith("0X", at);
    long bits = hexadecimal ? hexadecimal(type) : nearest(decimal(), type);
    take("fFdD");
    if (at < text.length()) {
      throw malformed();
    }
    return type.value(bits);
  }

  private DecimalDigits decimal() {
    var digits = new byte[text.length()];
    int count = 0;
    long point = 0;
    boolean fraction = false;
    int start = at;
    while (true) {
      int digit = takeDigit(10);
      if (digit > 0 || (digit == 0 && count > 0)) {
        digits[count++] = (byte) digit;
        point += fraction ? 0 : 1;
      } else if (digit == 0) {
        point -= fraction ? 1 : 0;
      } else if (!fraction && take(".")) {
        fraction = true;
      } else {
        break;
      }
    }
    if (at - start == (fraction ? 1 : 0)) {
      throw malformed();
    }
    point += take("eE") ? exponent() : 0;
    return DecimalDigits.of(digits, count, (int) Math.max(-FAR, Math.min(FAR, point)));
  }

  private long hexadecimal(FloatingType type) {
    at += 2;
    long significand = 0;
    long power = 0;
    boolean fraction = false;
    int start = at;
    while (true) {
      int digit = takeDigit(16);
      if (digit >= 0 && significand < 1L << 57) {
        significand = significand << 4 | digit;
        power -= fraction ? 4 : 0;
      } else if (digit >= 0) {
        significand |= digit == 0 ? 0 : 1; // Further digits only break a tie.
        power += fraction ? 0 : 4;
      } else if (!fraction && take(".")) {
        fraction = true;
      } else {
        break;
      }
    }
    if (at - start == (fraction ? 1 : 0) || !take("pP")) {
      throw malformed();
    }
    power += exponent();
    return significand == 0 ? 0 : type.round(significand, power);
  }

  private long exponent() {
    boolean negative = sign();
    int start = at;
    long size = 0;
    for (int digit = takeDigit(10); digit >= 0; digit = takeDigit(10)) {
      size = Math.min(FAR, 10 * size + digit);
    }
    if (at == start) {
      throw malformed();
    }
    return negative ? -size : size;
  }

  /** Steps from an estimate to the number whose midpoints enclose the decimal. */
  private static long nearest(DecimalDigits decimal, FloatingType type) {
    if (decimal.length == 0 || decimal.point < -330) {
      return 0;
    }
    if (decimal.point > 310) {
      return type.infinity;
    }
    long bits = type.bits(estimate(decimal));
    boolean roundedOnce = decimal.length <= 15 && Math.abs(decimal.point - decimal.length) <= 22;
    if (roundedOnce && type == FloatingType.DOUBLE) {
      return bits;
    }
    while (bits < type.infinity && roundsAbove(decimal, bits, type)) {
      bits++;
    }
    while (bits > 0 && !roundsAbove(decimal, bits - 1, type)) {
      bits--;
    }
    return bits;
  }

  private static boolean roundsAbove(DecimalDigits decimal, long bits, FloatingType type) {
    int side = decimal.compare(type.midpointAbove(bits));
    return side > 0 || (side == 0 && (bits & 1) == 1);
  }

  private static double estimate(DecimalDigits decimal) {
    int count = Math.min(18, decimal.length);
    long whole = 0;
    for (int i = 0; i < count; i++) {
      whole = 10 * whole + decimal.digit(i);
    }
    double value = (double) whole;
    int power = decimal.point - count;
    for (int left = Math.abs(power); left > 0; ) {
      double exact = 1;
      for (; left > 0 && exact < 1e22; left--) {
        exact *= 10;
      }
      value = power < 0 ? value / exact : value * exact;
    }
    return value;
  }

  private boolean isRest(String word) {
    return text.length() - at == word.length() && text.endsWith(word);
  }

  /** Takes an optional sign, and returns whether it was a minus. */
  private boolean sign() {
    return !take("+") && take("-");
  }

  private boolean take(String anyOf) {
    if (at == text.length() || anyOf.indexOf(text.charAt(at)) < 0) {
      return false;
    }
    at++;
    return true;
  }

  /** Takes an ASCII digit, or returns -1. */
  private int takeDigit(int radix) {
    char c = at < text.length() ? text.charAt(at) : ' ';
    int digit = c <= '9' ? c - '0' : (c | 0x20) >= 'a' ? (c | 0x20) - 'a' + 10 : -1;
    if (digit < 0 || digit >= radix) {
      return -1;
    }
    at++;
    return digit;
  }

  private NumberFormatException malformed() {
    return new NumberFormatException("For input string: \"" + text + "\"");
  }
}
