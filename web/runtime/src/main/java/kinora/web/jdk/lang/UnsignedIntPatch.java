package kinora.web.jdk.lang;

import kinora.web.link.Patches;

@Patches("java.lang.Integer")
final class UnsignedIntPatch {
  private UnsignedIntPatch() {}

  public static int parseUnsignedInt(String text) {
    return parseUnsignedInt(text, 10);
  }

  public static int parseUnsignedInt(String text, int radix) {
    long value = Long.parseLong(text, radix);
    if (text.startsWith("-") || value >>> Integer.SIZE != 0) {
      throw new NumberFormatException("\"" + text + "\" is outside the range of an unsigned int");
    }
    return (int) value;
  }
}
