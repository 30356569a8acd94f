package kinora.engine.assets.internal.font;

import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.awt.font.GlyphVector;
import java.awt.font.TextAttribute;
import java.awt.geom.AffineTransform;
import java.awt.geom.PathIterator;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import kinora.engine.api.internal.text.Blanks;
import kinora.engine.api.internal.text.CharacterWidths;
import kinora.engine.api.internal.text.Face;
import kinora.engine.api.internal.text.Glyph;
import kinora.engine.api.internal.text.ShapedRun;
import kinora.engine.api.shape.Path;

/**
 * Shapes and outlines with the JDK's font stack. It works at a whole number of pixels to each of
 * the font's own units, so every position is a sum of numbers in the font's tables, with no
 * rounding.
 */
final class AwtFace implements Face {
  /** The JDK's code for a joiner or the like, which takes no room and has no outline. */
  private static final int FIRST_INVISIBLE = 0xFFFE;

  /** A code point that is no character, so that no font has it. */
  private static final char MISSING_SPACE = 0xFDD0;

  private static final char WORD_JOINER = 0x2060;

  /** At a small size the JDK draws each glyph to learn its advance, which can fail. */
  private static final int LEAST_SIZE = 256;

  private final FontRenderContext unhinted = new FontRenderContext(null, true, true);
  private final Map<Integer, Glyph> glyphs = new HashMap<>();
  private final Typeface typeface;
  private final FaceMetrics metrics;
  private final int pixelsPerUnit;
  private final Font font;

  AwtFace(Typeface typeface, byte[] shapingCopy) throws IOException {
    this.typeface = typeface;
    metrics = typeface.metrics();
    pixelsPerUnit = 1 + (LEAST_SIZE - 1) / metrics.unitsPerEm();
    font =
        AwtFontLoader.load(shapingCopy)
            .deriveFont(
                Map.of(
                    TextAttribute.SIZE, (float) pixelsPerUnit * metrics.unitsPerEm(),
                    TextAttribute.KERNING, TextAttribute.KERNING_ON,
                    TextAttribute.LIGATURES, TextAttribute.LIGATURES_ON));
    checkOutlines();
  }

  /** The JDK takes a font whose outlines it cannot read, and gives every glyph no width. */
  private void checkOutlines() throws IOException {
    int[] some = typeface.spacing().stream().limit(8).toArray();
    GlyphVector vector = font.createGlyphVector(unhinted, some);
    if (some.length > 0 && vector.getGlyphPosition(some.length).getX() == 0) {
      throw new IOException("its outlines are damaged");
    }
  }

  @Override
  public String name() {
    return typeface.name();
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
    return codePoint >= 0 && typeface.covered().get(codePoint);
  }

  @Override
  public synchronized ShapedRun shape(String text, int start, int end, boolean rightToLeft) {
    int direction = rightToLeft ? Font.LAYOUT_RIGHT_TO_LEFT : Font.LAYOUT_LEFT_TO_RIGHT;
    char[] chars = shapedChars(text);
    GlyphVector vector = font.layoutGlyphVector(unhinted, chars, start, end, direction);
    int count = vector.getNumGlyphs();
    int[] ids = vector.getGlyphCodes(0, count, null);
    float[] places = vector.getGlyphPositions(0, count + 1, null);
    Glyph[] shown = new Glyph[count];
    float[] x = new float[count];
    float[] y = new float[count];
    var widths = new CharacterWidths(text, start, end);
    int kept = 0;
    for (int i = 0; i < count; i++) {
      int index = Math.min(vector.getGlyphCharIndex(i), end - start - 1);
      if (ids[i] < FIRST_INVISIBLE && chars[start + index] != MISSING_SPACE) {
        shown[kept] = glyph(ids[i]);
        x[kept] = (float) ems(places[2 * i]);
        y[kept++] = (float) ems(-places[2 * i + 1]);
      }
      if (typeface.spacing().get(ids[i])) {
        widths.add(index, units(places[2 * i]));
      }
    }
    int width = Math.max(0, units(places[2 * count]));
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

  private int units(float pixels) {
    return (int) Math.floor((double) pixels / pixelsPerUnit + 0.5);
  }

  private double ems(double pixels) {
    return metrics.ems(pixels / pixelsPerUnit);
  }

  private Glyph glyph(int id) {
    Glyph glyph = glyphs.get(id);
    if (glyph == null) {
      Path outline = outline(id);
      glyph = new Glyph(id, glyphs.size(), outline, outline.boundingBox());
      glyphs.put(id, glyph);
    }
    return glyph;
  }

  private Path outline(int id) {
    var toEms = AffineTransform.getScaleInstance(ems(1), ems(-1));
    PathIterator steps =
        font.createGlyphVector(unhinted, new int[] {id}).getGlyphOutline(0).getPathIterator(toEms);
    Path.Builder path = Path.builder();
    for (double[] p = new double[6]; !steps.isDone(); steps.next()) {
      switch (steps.currentSegment(p)) {
        case PathIterator.SEG_MOVETO -> path.moveTo(p[0], p[1]);
        case PathIterator.SEG_LINETO -> path.lineTo(p[0], p[1]);
        case PathIterator.SEG_QUADTO -> path.quadTo(p[0], p[1], p[2], p[3]);
        case PathIterator.SEG_CUBICTO -> path.cubicTo(p[0], p[1], p[2], p[3], p[4], p[5]);
        default -> path.close();
      }
    }
    return path.build();
  }
}
