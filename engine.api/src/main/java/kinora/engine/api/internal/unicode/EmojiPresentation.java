package kinora.engine.api.internal.unicode;

/** Whether a character asks to be shown as an emoji or as text, by UTS #51. */
public enum EmojiPresentation {
  /** It asks for neither, as letters, digits and a bare heart do. */
  UNSTATED,
  EMOJI,
  TEXT;

  private static final int TEXT_SELECTOR = 0xFE0E;
  private static final int EMOJI_SELECTOR = 0xFE0F;
  private static final int KEYCAP = 0x20E3;

  /** The Emoji_Presentation property. */
  private static final PropertyTable<EmojiPresentation> TABLE =
      new PropertyTable<>(UnicodeTables.EMOJI, values());

  /** Takes a grapheme cluster. A skin tone, or any part that is an emoji, makes the whole one. */
  public static EmojiPresentation of(String text, int start, int end) {
    EmojiPresentation found = UNSTATED;
    for (int at = start, c; at < end; at += Character.charCount(c)) {
      c = text.codePointAt(at);
      if (c == TEXT_SELECTOR) {
        return TEXT;
      } else if (c == EMOJI_SELECTOR || c == KEYCAP || TABLE.of(c) == EMOJI) {
        found = EMOJI;
      }
    }
    return found;
  }
}
