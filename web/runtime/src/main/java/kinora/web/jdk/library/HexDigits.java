package kinora.web.jdk.library;

import java.util.Objects;
import kinora.web.link.Replaces;

@Replaces("java.util.HexFormat")
final class HexDigits {
  private final String digits;

  private HexDigits(String digits) {
    this.digits = digits;
  }

  public static HexDigits of() {
    return new HexDigits("0123456789abcdef");
  }

  public HexDigits withUpperCase() {
    return new HexDigits("0123456789ABCDEF");
  }

  public static boolean isHexDigit(int letter) {
    return letter < 128 && Character.digit(letter, 16) >= 0;
  }

  public static int fromHexDigit(int letter) {
    if (!isHexDigit(letter)) {
      throw new NumberFormatException("not a hexadecimal digit: \"" + (char) letter + "\"");
    }
    return Character.digit(letter, 16);
  }

  public String formatHex(byte[] bytes) {
    return formatHex(bytes, 0, bytes.length);
  }

  public String formatHex(byte[] bytes, int from, int to) {
    Objects.checkFromToIndex(from, to, bytes.length);
    var text = new StringBuilder();
    for (int i = from; i < to; i++) {
      text.append(toHexDigits(bytes[i]));
    }
    return text.toString();
  }

  public String toHexDigits(byte value) {
    return lowDigits(value, 2);
  }

  public String toHexDigits(int value) {
    return lowDigits(value, 8);
  }

  public String toHexDigits(long value) {
    return lowDigits(value, 16);
  }

  public byte[] parseHex(CharSequence text) {
    if (text.length() % 2 != 0) {
      throw new IllegalArgumentException("string length not even: " + text.length());
    }
    var bytes = new byte[text.length() / 2];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] =
          (byte) (fromHexDigit(text.charAt(2 * i)) << 4 | fromHexDigit(text.charAt(2 * i + 1)));
    }
    return bytes;
  }

  private String lowDigits(long value, int count) {
    var text = new char[count];
    for (int i = 0; i < count; i++) {
      text[count - 1 - i] = digits.charAt((int) (value >>> 4 * i) & 15);
    }
    return new String(text);
  }
}
