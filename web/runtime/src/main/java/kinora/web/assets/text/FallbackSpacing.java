package kinora.web.assets.text;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/**
 * What the desktop's HarfBuzz does where a font's {@code GPOS} table has no rules, and the Wasm
 * build leaves out: it kerns by the older {@code kern} table, and lets marks take no room.
 */
final class FallbackSpacing {
  /** The scripts that HarfBuzz spaces by {@code GPOS} alone. */
  private static final Set<String> EXEMPT = Set.of("Hang", "Khmr", "Laoo", "Thai");

  /** Those that are exempt too, unless the font has only general rules for them. */
  private static final Set<String> SYLLABIC =
      Set.of(
          "Beng", "Buhd", "Deva", "Gujr", "Guru", "Hano", "Knda", "Mlym", "Mong", "Mymr", "Orya",
          "Sinh", "Tagb", "Taml", "Telu", "Tglg", "Tibt");

  private static final Set<String> RIGHT_TO_LEFT = Set.of("Arab", "Hebr", "Syrc", "Thaa");

  private record Needs(boolean kerning, boolean marks) {}

  private final LayoutScripts gsub;
  private final LayoutScripts gpos;
  private final KernTable pairs;
  private final int unit;
  private final Map<String, Needs> byScript = new HashMap<>();

  /** Takes a sound file of one font, and what each of its units measures. */
  FallbackSpacing(byte[] file, int unit) {
    gsub = new LayoutScripts(table(file, "GSUB"));
    gpos = new LayoutScripts(table(file, "GPOS"));
    pairs = new KernTable(table(file, "kern"));
    this.unit = unit;
  }

  /** Returns a copy of a table, so that the file is not kept, or no bytes. */
  private static ByteBuffer table(byte[] file, String tag) {
    ByteBuffer in = ByteBuffer.wrap(file);
    for (int i = 0, at = 12; i < in.getChar(4); i++, at += 16) {
      if (new String(file, at, 4, StandardCharsets.ISO_8859_1).equals(tag)) {
        int length = in.getInt(at + 12);
        return ByteBuffer.allocate(length).put(file, in.getInt(at + 8), length).flip();
      }
    }
    return ByteBuffer.allocate(0);
  }

  void apply(ShapedStretch glyphs, char[] text, String script) {
    Needs needs = byScript.computeIfAbsent(script, this::needsOf);
    if (needs.kerning) {
      kern(glyphs);
    }
    if (needs.marks) {
      // HarfBuzz works in the script's own direction, whichever way the text runs.
      closeUpMarks(glyphs, text, RIGHT_TO_LEFT.contains(script));
    }
  }

  private Needs needsOf(String script) {
    boolean general = Set.of("DFLT", "latn").contains(gsub.chosenFor(script));
    if (EXEMPT.contains(script) || (SYLLABIC.contains(script) && !general)) {
      return new Needs(false, false);
    }
    boolean ruled = script.equals("Hebr") ? gpos.chosenFor(script).equals("hebr") : gpos.exists();
    return new Needs(!pairs.isEmpty() && !(ruled && gpos.hasFeature(script, "kern")), !ruled);
  }

  /** Each of a pair takes half. Marks and hidden characters between them have no advance. */
  private void kern(ShapedStretch glyphs) {
    for (int left = -1, right = 0; right < glyphs.count(); right++) {
      if (glyphs.advance(right, 0) != 0) {
        if (left >= 0) {
          int half = pairs.between(glyphs.id(left), glyphs.id(right)) * (unit / 2);
          glyphs.adjust(left, half, 0);
          glyphs.adjust(right, half, half);
        }
        left = right;
      }
    }
  }

  private static void closeUpMarks(ShapedStretch glyphs, char[] text, boolean rightToLeft) {
    boolean afterBase = false;
    for (int i = 0; i < glyphs.count(); i++) {
      int glyph = rightToLeft ? glyphs.count() - 1 - i : i;
      int type = Character.getType(Character.codePointAt(text, glyphs.charIndex(glyph)));
      if (type != Character.NON_SPACING_MARK) {
        afterBase |= type != Character.COMBINING_SPACING_MARK && type != Character.ENCLOSING_MARK;
      } else if (afterBase) {
        int advance = glyphs.advance(glyph, 0);
        glyphs.adjust(glyph, -advance, rightToLeft ? 0 : -advance);
      }
    }
  }
}
