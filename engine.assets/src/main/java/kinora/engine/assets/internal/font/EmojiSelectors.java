package kinora.engine.assets.internal.font;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;
import kinora.engine.api.internal.text.Blanks;
import kinora.engine.api.internal.unicode.EmojiPresentation;
import kinora.engine.assets.internal.platform.GlyphShaper;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the emoji selector, U+FE0F, for fonts whose sequences have its glyph in them, as Twemoji's
 * do. The JDK drops every selector, where HarfBuzz drops only those that the font lists as a
 * variation. The others reach the shaper as another hidden mark, which is given the same glyph.
 */
final class EmojiSelectors {
  /** The combining grapheme joiner. */
  static final char STAND_IN = 0x34F;

  /** Leaves every selector to the shaper. */
  static final EmojiSelectors NONE = new EmojiSelectors(null);

  private static final char SELECTOR = 0xFE0F;
  private static final char JOINER = 0x200D;
  private static final char KEYCAP = 0x20E3;
  private static final int FIRST_TONE = 0x1F3FB;
  private static final int LAST_TONE = 0x1F3FF;
  private static final int FIRST_RECORD = 10;
  private static final int RECORD_BYTES = 11;

  /** The characters that the font lists with the selector, or null if none needs the stand-in. */
  private final @Nullable BitSet listed;

  private EmojiSelectors(@Nullable BitSet listed) {
    this.listed = listed;
  }

  /** Adds the stand-in to a font's characters, if it has a use for one. */
  static EmojiSelectors prepare(CharacterMap characters) {
    if (!characters.covered().get(SELECTOR) || characters.covered().get(STAND_IN)) {
      return NONE;
    }
    characters.shareGlyph(SELECTOR, STAND_IN);
    var listed = new BitSet();
    ByteBuffer table = characters.variations();
    long records = table.limit() < FIRST_RECORD ? 0 : FontFile.unsigned(table, 6);
    long end = Math.min(table.limit(), FIRST_RECORD + RECORD_BYTES * records);
    for (int at = FIRST_RECORD; at + RECORD_BYTES <= end; at += RECORD_BYTES) {
      if (table.getInt(at) >>> 8 == SELECTOR) {
        read(table, FontFile.unsigned(table, at + 3), true, listed);
        read(table, FontFile.unsigned(table, at + 7), false, listed);
        break;
      }
    }
    return new EmojiSelectors(listed);
  }

  /** Reads ranges of characters that keep their glyph, or characters that each get another. */
  private static void read(ByteBuffer table, long start, boolean ranges, BitSet into) {
    if (start == 0 || start + 4 > table.limit()) {
      return;
    }
    int size = ranges ? 4 : 5;
    long end = Math.min(table.limit(), start + 4 + size * FontFile.unsigned(table, (int) start));
    for (int at = (int) start + 4; at + size <= end; at += size) {
      int first = table.getInt(at) >>> 8;
      into.set(first, first + 1 + (ranges ? table.getInt(at) & 0xFF : 0));
    }
  }

  boolean needsStandIn(String text, int index) {
    return listed != null
        && index > 0
        && text.charAt(index) == SELECTOR
        && !listed.get(text.codePointBefore(index));
  }

  /**
   * Shapes a range as if its sequences had all their selectors. People leave them out, and such a
   * font would then show the parts.
   */
  GlyphShaper.Placed shapeCompleted(
      GlyphShaper shaper, char[] text, int start, int end, boolean rightToLeft) {
    if (listed == null) {
      return shaper.shape(text, start, end, rightToLeft);
    }
    String range = new String(text, start, end - start);
    char[] completed = new char[2 * range.length()];
    int[] origins = new int[completed.length];
    int count = 0;
    for (int at = 0, next; at < range.length(); at = next) {
      next = range.offsetByCodePoints(at, 1);
      for (int i = at; i < next; i++) {
        origins[count] = i;
        completed[count++] = range.charAt(i);
      }
      if (!listed.get(range.codePointAt(at)) && lacksSelector(range, at, next)) {
        origins[count] = at;
        completed[count++] = STAND_IN;
      }
    }
    int last = count - 1;
    GlyphShaper.Placed placed = shaper.shape(completed, 0, count, rightToLeft);
    int[] chars = Arrays.stream(placed.chars()).map(i -> origins[Math.min(i, last)]).toArray();
    return new GlyphShaper.Placed(placed.ids(), chars, placed.places());
  }

  /** In a sequence, a symbol has the selector after it unless it has a skin tone (UTS #51). */
  private static boolean lacksSelector(String text, int at, int next) {
    int after = next < text.length() ? text.codePointAt(next) : ' ';
    boolean toned = after >= FIRST_TONE && after <= LAST_TONE;
    boolean joined = at > 0 && text.charAt(at - 1) == JOINER;
    return (after == JOINER || after == KEYCAP || (joined && !toned && !Blanks.isHidden(after)))
        && !Blanks.isHidden(text.codePointAt(at))
        && EmojiPresentation.of(text, at, next) == EmojiPresentation.UNSTATED;
  }
}
