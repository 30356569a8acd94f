package kinora.engine.api.internal.text;

/** The code points that draw nothing. */
public final class Blanks {
  private Blanks() {}

  /** Returns whether a code point is a space of some width. */
  public static boolean isSpace(int c) {
    return isBreakingSpace(c) || c == 0xA0 || c == 0x2007 || c == 0x202F;
  }

  /** Returns whether a code point is a space that a line may break after. */
  static boolean isBreakingSpace(int c) {
    return c == ' ' || c == 0x3000 || c == 0x205F || (c >= 0x2000 && c <= 0x200A && c != 0x2007);
  }

  /** Returns whether a shaper hides a code point, as it does joiners, direction marks and tags. */
  public static boolean isHidden(int c) {
    return c >= 0xAD
        && (c == 0xAD
            || c == 0x34F
            || c == 0x61C
            || (c >= 0x17B4 && c <= 0x17B5)
            || (c >= 0x180B && c <= 0x180F)
            || (c >= 0x200B && c <= 0x200F)
            || (c >= 0x202A && c <= 0x202E)
            || (c >= 0x2060 && c <= 0x206F)
            || (c >= 0xFE00 && c <= 0xFE0F)
            || c == 0xFEFF
            || (c >= 0xFFF0 && c <= 0xFFF8)
            || (c >= 0x1D173 && c <= 0x1D17A)
            || (c >= 0xE0000 && c <= 0xE0FFF));
  }
}
