package kinora.engine.assets.internal.font;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.BitSet;

/**
 * What the engine knows of a font from its own tables.
 *
 * @param covered the code points that have a glyph
 * @param spacing the glyphs that have an advance, which marks do not
 */
record Typeface(String name, FaceMetrics metrics, BitSet covered, BitSet spacing) {
  static Typeface read(FontFile file, CharacterMap characters) throws IOException {
    return new Typeface(
        FaceName.read(file), FaceMetrics.read(file), characters.covered(), spacing(file));
  }

  static int glyphCount(FontFile file) throws IOException {
    int count = file.table("maxp", 6).getChar(4);
    if (count == 0) {
      throw new IOException("it has no glyphs");
    }
    return count;
  }

  private static BitSet spacing(FontFile file) throws IOException {
    int count = glyphCount(file);
    int listed = Math.max(1, Math.min(count, file.table("hhea", 36).getChar(34)));
    ByteBuffer advances = file.table("hmtx", 4 * listed);
    var spacing = new BitSet(count);
    for (int glyph = 0; glyph < count; glyph++) {
      spacing.set(glyph, advances.getChar(4 * Math.min(glyph, listed - 1)) != 0);
    }
    return spacing;
  }
}
