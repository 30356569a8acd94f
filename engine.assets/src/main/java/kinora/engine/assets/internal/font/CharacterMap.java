package kinora.engine.assets.internal.font;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;

/** A font's glyph for each code point, read from the best of the encodings in its cmap table. */
final class CharacterMap {
  /** Each is a platform, and then one of its encodings. */
  private static final int SYMBOL = 0x3_0000;

  private static final int MAC_ROMAN = 0x1_0000;
  private static final int VARIATIONS = 0x0_0005;
  private static final int UNICODE = 0x3_000A;
  private static final int[] BEST_FIRST = {UNICODE, 4, 0x3_0001, 3, 2, 1, 0, SYMBOL, MAC_ROMAN};

  /** A symbol font keeps the glyphs of the first 256 characters from here on. */
  private static final int SYMBOL_START = 0xF000;

  private static final int LAST_OF_PLANE = 0xFFFF;
  private static final String MAC_UPPER_HALF =
      "ÄÅÇÉÑÖÜáàâäãåçéèêëíìîïñóòôöõúùûü†°¢£§•¶ß®©™´¨≠ÆØ∞±≤≥¥µ∂∑∏π∫ªºΩæø"
          + "¿¡¬√ƒ≈∆«»…\u00A0ÀÃÕŒœ–—“”‘’÷◊ÿŸ⁄€‹›ﬁﬂ‡·‚„‰ÂÊÁËÈÍÎÏÌÓÔ\uF8FFÒÚÛÙıˆ˜¯˘˙˚¸˝˛ˇ";

  private final ByteBuffer table;
  private final int glyphCount;
  private final BitSet covered = new BitSet();
  private char[] glyphs = new char[LAST_OF_PLANE + 1];

  CharacterMap(FontFile file) throws IOException {
    glyphCount = file.glyphCount();
    table = file.table("cmap", 4);
    try {
      for (int encoding : BEST_FIRST) {
        int at = find(encoding);
        if (at > 0 && read(at)) {
          recode(encoding);
          return;
        }
      }
    } catch (IndexOutOfBoundsException e) {
      throw new IOException("its cmap table is damaged: it points past its own end");
    }
    throw new IOException(
        "its cmap table maps no Unicode characters; export the font again with Unicode encoding");
  }

  /** Returns the code points that have a glyph. */
  BitSet covered() {
    return covered;
  }

  int glyph(char c) {
    return glyphs[c];
  }

  /** Gives one code point the glyph of another. */
  void shareGlyph(char from, char to) {
    put(to, glyphs[from]);
  }

  /** Returns this map as a cmap table with one Unicode encoding, and the font's variations. */
  ByteBuffer toTable() {
    ByteBuffer groups = groups();
    ByteBuffer variations = variations();
    int encodings = variations.hasRemaining() ? 2 : 1;
    int start = 4 + 8 * encodings;
    int length = 16 + groups.remaining();
    ByteBuffer out = ByteBuffer.allocate(start + length + variations.remaining()).putInt(encodings);
    if (variations.hasRemaining()) {
      out.putInt(VARIATIONS).putInt(start + length);
    }
    out.putInt(UNICODE).putInt(start);
    out.putInt(12 << 16).putInt(length).putInt(0).putInt(groups.remaining() / 12);
    return out.put(groups).put(variations).flip();
  }

  /** Returns ranges of code points whose glyphs follow each other. There is at least one. */
  private ByteBuffer groups() {
    int count = covered.cardinality();
    ByteBuffer groups = ByteBuffer.allocate(12 * Math.max(1, count));
    for (int first = covered.nextSetBit(0), last;
        first >= 0;
        first = covered.nextSetBit(last + 1)) {
      last = first;
      while (last + 1 < glyphs.length && glyphs[last + 1] == glyphs[last] + 1) {
        last++;
      }
      groups.putInt(first).putInt(last).putInt(glyphs[first]);
    }
    return count == 0 ? groups : groups.flip();
  }

  /** Returns the encoding of format 14, or no bytes. */
  ByteBuffer variations() {
    int at = find(VARIATIONS);
    boolean there = at > 0 && at <= table.limit() - 10 && table.getChar(at) == 14;
    long length = there ? FontFile.unsigned(table, at + 2) : 0;
    return there && at + length <= table.limit()
        ? table.slice(at, (int) length)
        : ByteBuffer.allocate(0);
  }

  /** Returns where an encoding starts, or else 0. */
  private int find(int encoding) {
    int end = Math.min(4 + 8 * table.getChar(2), table.limit());
    for (int at = 4; at + 8 <= end; at += 8) {
      if (table.getInt(at) == encoding) {
        return table.getInt(at + 4);
      }
    }
    return 0;
  }

  /** Reads an encoding, and returns whether its format is one that holds plain codes. */
  private boolean read(int at) {
    switch (table.getChar(at)) {
      case 0 -> {
        for (int code = 0; code < 256; code++) {
          put(code, table.get(at + 6 + code) & 0xFF);
        }
      }
      case 4 -> readSegments(at);
      case 6 -> {
        for (int i = 0; i < table.getChar(at + 8); i++) {
          put(table.getChar(at + 6) + i, table.getChar(at + 10 + 2 * i));
        }
      }
      case 12 -> readGroups(at);
      default -> {
        return false;
      }
    }
    return true;
  }

  /** Format 4. Its stated length is not used, since it overflows in large fonts. */
  private void readSegments(int at) {
    int stride = table.getChar(at + 6) & ~1;
    int code = 0;
    for (int ends = at + 14; ends < at + 14 + stride; ends += 2) {
      int first = table.getChar(ends + stride + 2);
      int delta = table.getChar(ends + 2 * stride + 2);
      int offsetAt = ends + 3 * stride + 2;
      int offset = table.getChar(offsetAt);
      int last = Math.min(table.getChar(ends), LAST_OF_PLANE - 1);
      for (code = Math.max(code, first); code <= last; code++) {
        int listedAt = offsetAt + offset + 2 * (code - first);
        if (offset == 0) {
          put(code, (char) (code + delta));
        } else if (listedAt + 2 <= table.limit() && table.getChar(listedAt) != 0) {
          put(code, (char) (table.getChar(listedAt) + delta));
        }
      }
    }
  }

  /** Format 12. */
  private void readGroups(int at) {
    long code = 0;
    for (long i = 0; i < FontFile.unsigned(table, at + 12); i++) {
      int group = at + 16 + 12 * (int) i;
      long first = FontFile.unsigned(table, group);
      long last = Math.min(FontFile.unsigned(table, group + 4), Character.MAX_CODE_POINT);
      for (code = Math.max(code, first); code <= last; code++) {
        put((int) code, FontFile.unsigned(table, group + 8) + code - first);
      }
    }
  }

  private void put(int code, long glyph) {
    if (code >= glyphs.length) {
      glyphs = Arrays.copyOf(glyphs, (code | LAST_OF_PLANE) + 1);
    }
    glyphs[code] = glyph < glyphCount ? (char) glyph : 0;
    covered.set(code, glyphs[code] != 0);
  }

  /** Moves the glyphs of an encoding that is not Unicode to the characters that people type. */
  private void recode(int encoding) {
    if (encoding == SYMBOL) {
      for (int c = 0; c < 256; c++) {
        put(c, glyphs[c] == 0 ? glyphs[SYMBOL_START + c] : glyphs[c]);
      }
    } else if (encoding == MAC_ROMAN) {
      char[] byCode = glyphs;
      glyphs = new char[LAST_OF_PLANE + 1];
      covered.clear();
      for (int code = 0; code < 256; code++) {
        put(fromMacRoman(code), byCode[code]);
      }
    }
  }

  /** Decodes the encoding of old Mac fonts, which a linked Java runtime has no charset for. */
  static char fromMacRoman(int code) {
    return code < 0x80 ? (char) code : MAC_UPPER_HALF.charAt(code - 0x80);
  }
}
