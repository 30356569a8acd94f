package kinora.web.jdk.math;

import kinora.web.link.Patches;

/** What {@link IntegerPatch} is for an int. */
@Patches("java.lang.Long")
final class LongPatch {
  private LongPatch() {}

  public static int compare(long a, long b) {
    return a < b ? -1 : a == b ? 0 : 1;
  }

  public static long divideUnsigned(long a, long b) {
    long almost = b < 0 ? 0 : (a >>> 1) / b << 1;
    return Long.compareUnsigned(a - almost * b, b) < 0 ? almost : almost + 1;
  }

  public static long remainderUnsigned(long a, long b) {
    return a - divideUnsigned(a, b) * b;
  }

  public static long parseUnsignedLong(String text) {
    return parseUnsignedLong(text, 10);
  }

  public static long parseUnsignedLong(String text, int radix) {
    int start = text.length() > 1 && text.startsWith("+") ? 1 : 0;
    long value = 0;
    for (int i = start; i == start || i < text.length(); i++) {
      int digit = text.isEmpty() ? -1 : Character.digit(text.charAt(i), radix);
      if (digit < 0 || Long.compareUnsigned(value, divideUnsigned(-1L - digit, radix)) > 0) {
        throw new NumberFormatException("For input string: \"" + text + "\"");
      }
      value = value * radix + digit;
    }
    return value;
  }
}
