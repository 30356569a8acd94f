package kinora.services.lua.internal.value;

import org.jspecify.annotations.Nullable;

/** Reads numbers as Lua spells them, whatever the locale. */
public final class Numerals {
  private Numerals() {}

  /** Returns the decimal or hexadecimal number between any spaces, or null if there is none. */
  public static @Nullable Double parse(String chars) {
    String numeral = trim(chars);
    int start = afterSign(numeral, 0);
    boolean hex = numeral.startsWith("0x", start) || numeral.startsWith("0X", start);
    int radix = hex ? 16 : 10;
    start += hex ? 2 : 0;
    int end = afterDigits(numeral, start, radix);
    boolean point = numeral.startsWith(".", end);
    end = point ? afterDigits(numeral, end + 1, radix) : end;
    if (end - start == (point ? 1 : 0)) {
      return null;
    } else if (end == numeral.length()) {
      return Double.valueOf(hex ? numeral + "p0" : numeral);
    }
    int exponent = afterSign(numeral, end + 1);
    boolean valid =
        (hex ? "pP" : "eE").indexOf(numeral.charAt(end)) >= 0
            && exponent < numeral.length()
            && afterDigits(numeral, exponent, 10) == numeral.length();
    return valid ? Double.valueOf(numeral) : null;
  }

  /** Returns the whole number in a base from 2 to 36, or null if there is none. */
  public static @Nullable Double parse(String chars, int base) {
    String numeral = trim(chars);
    int start = afterSign(numeral, 0);
    if (start == numeral.length() || afterDigits(numeral, start, base) < numeral.length()) {
      return null;
    }
    double value = 0;
    for (int i = start; i < numeral.length(); i++) {
      value = value * base + digit(numeral.charAt(i), base);
    }
    return numeral.startsWith("-") ? -value : value;
  }

  /** Returns the value of an ASCII digit or letter in a base, or -1. */
  public static int digit(int c, int base) {
    return c >= 0 && c < 128 ? Character.digit(c, base) : -1;
  }

  public static boolean isSpace(int c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
  }

  private static String trim(String chars) {
    int from = 0;
    int to = chars.length();
    while (from < to && isSpace(chars.charAt(from))) {
      from++;
    }
    while (from < to && isSpace(chars.charAt(to - 1))) {
      to--;
    }
    return chars.substring(from, to);
  }

  private static int afterSign(String chars, int at) {
    return chars.startsWith("-", at) || chars.startsWith("+", at) ? at + 1 : at;
  }

  private static int afterDigits(String chars, int from, int base) {
    int at = from;
    while (at < chars.length() && digit(chars.charAt(at), base) >= 0) {
      at++;
    }
    return at;
  }
}
