package kinora.engine.assets.internal.font;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import kinora.engine.api.internal.text.Blanks;
import kinora.engine.api.internal.text.CharacterWidths;
import kinora.engine.api.internal.text.Face;
import kinora.engine.api.internal.text.Glyph;
import kinora.engine.api.internal.text.ShapedRun;
import kinora.engine.api.shape.Path;
import kinora.engine.assets.internal.AssetSeam;
import kinora.engine.assets.internal.platform.GlyphShaper;

/** One font. All but the glyphs' places and outlines is read from its own tables. */
final class Typeface implements Face {
  /** A code point that is no character, so that no font has it. */
  private static final char MISSING_SPACE = 0xFDD0;

  private static final char WORD_JOINER = 0x2060;

  private final Map<Integer, Glyph> glyphs = new HashMap<>();
  private final String name;
  private final FaceMetrics metrics;
  private final GlyphShaper shaper;

  /** The code points that have a glyph. */
  private final BitSet covered;

  /** The glyphs that have an advance, which marks do not. */
  private final BitSet spacing;

  /** The shaper knows the font as {@code id}, which no other font may have. */
  Typeface(FontFile file, String id) throws IOException {
    var characters = new CharacterMap(file);
    byte[] copy = ShapingCopy.of(file, characters, id);
    name = FaceName.read(file);
    metrics = FaceMetrics.read(file);
    covered = characters.covered();
    spacing = spacing(file);
    shaper = AssetSeam.PLATFORM.openFont(copy, metrics.unitsPerEm());
    if (!spacing.isEmpty() && !shaper.canRead(spacing.stream().limit(8).toArray())) {
      throw new IOException("its outlines are damaged");
    }
  }

  private static BitSet spacing(FontFile file) throws IOException {
    int count = file.glyphCount();
    int listed = Math.max(1, Math.min(count, file.table("hhea", 36).getChar(34)));
    ByteBuffer advances = file.table("hmtx", 4 * listed);
    var spacing = new BitSet(count);
    for (int glyph = 0; glyph < count; glyph++) {
      spacing.set(glyph, advances.getChar(4 * Math.min(glyph, listed - 1)) != 0);
    }
    return spacing;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public double ascent() {
    return metrics.ems(metrics.ascent());
  }

  @Override
  public double descent() {
    return metrics.ems(metrics.descent());
  }

  @Override
  public double lineGap() {
    return metrics.ems(metrics.lineGap());
  }

  @Override
  public boolean covers(int codePoint) {
    return codePoint >= 0 && covered.get(codePoint);
  }

  @Override
  public synchronized ShapedRun shape(String text, int start, int end, boolean rightToLeft) {
    char[] chars = shapedChars(text);
    GlyphShaper.Placed placed = shaper.shape(chars, start, end, rightToLeft);
    int[] ids = placed.ids();
    double[] places = placed.places();
    int count = ids.length;
    Glyph[] shown = new Glyph[count];
    float[] x = new float[count];
    float[] y = new float[count];
    var widths = new CharacterWidths(text, start, end);
    int kept = 0;
    for (int i = 0; i < count; i++) {
      int index = Math.min(placed.chars()[i], end - start - 1);
      if (ids[i] < GlyphShaper.FIRST_INVISIBLE && chars[start + index] != MISSING_SPACE) {
        shown[kept] = glyph(ids[i]);
        x[kept] = (float) metrics.ems(places[2 * i]);
        y[kept++] = (float) metrics.ems(places[2 * i + 1]);
      }
      if (spacing.get(ids[i])) {
        widths.add(index, whole(places[2 * i]));
      }
    }
    int width = Math.max(0, whole(places[2 * count]));
    double[] before = widths.widthsBefore(width, metrics.unitsPerEm());
    return new ShapedRun(this, Arrays.copyOf(shown, kept), x, y, before, metrics.ems(width));
  }

  /**
   * Replaces what versions of the shaper differ over when the font lacks it. With no space in the
   * font, a space is as wide as a missing glyph. A tag or Mongolian selector leaves kerning alone.
   */
  private char[] shapedChars(String text) {
    char[] chars = text.toCharArray();
    for (int i = 0; i < chars.length; i++) {
      int c = text.codePointAt(i);
      if (Blanks.isSpace(c) && !covers(c) && !covers(' ')) {
        chars[i] = MISSING_SPACE;
      } else if (((c >= 0x180B && c <= 0x180F) || (c >= 0xE0020 && c <= 0xE007F)) && !covers(c)) {
        Arrays.fill(chars, i, i + Character.charCount(c), WORD_JOINER);
      }
    }
    return chars;
  }

  private static int whole(double units) {
    return (int) Math.floor(units + 0.5);
  }

  private Glyph glyph(int id) {
    Glyph glyph = glyphs.get(id);
    if (glyph == null) {
      Path outline = shaper.outline(id);
      glyph = new Glyph(id, glyphs.size(), outline, outline.boundingBox());
      glyphs.put(id, glyph);
    }
    return glyph;
  }
}
