package kinora.web.jdk.library;

import kinora.web.link.Patches;

/** TeaVM's own decodes anything, to wrong bytes. */
@Patches("org.teavm.classlib.impl.Base64Impl")
final class Base64Patch {
  private Base64Patch() {}

  /** The values of the digits are by their characters, and negative for the others. */
  public static byte[] decode(byte[] text, int[] values) {
    int digits = text.length;
    while (digits > 0 && text[digits - 1] == '=') {
      digits--;
    }
    if (digits % 4 == 1 || (digits < text.length && text.length - digits != (-digits & 3))) {
      throw new IllegalArgumentException("The last unit of the base64 text is incomplete");
    }
    var bytes = new byte[(int) (digits * 3L / 4)];
    for (int i = 0, bits = 0, filled = 0; i < digits; i++) {
      if (text[i] < 0 || values[text[i]] < 0) {
        throw new IllegalArgumentException(
            "Illegal base64 character " + Integer.toHexString(text[i]));
      }
      bits = bits << 6 | values[text[i]];
      if (i % 4 != 0) {
        bytes[filled++] = (byte) (bits >> 6 - i % 4 * 2);
      }
    }
    return bytes;
  }
}
