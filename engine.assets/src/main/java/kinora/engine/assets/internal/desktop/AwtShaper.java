package kinora.engine.assets.internal.desktop;

import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.awt.font.GlyphVector;
import java.awt.font.TextAttribute;
import java.awt.geom.AffineTransform;
import java.awt.geom.PathIterator;
import java.io.IOException;
import java.util.Map;
import kinora.engine.api.shape.Path;
import kinora.engine.assets.internal.platform.GlyphShaper;

/**
 * Shapes and outlines with the JDK's font stack. It works at a whole number of pixels to each of
 * the font's own units, so every position is a sum of numbers in the font's tables, with no
 * rounding.
 */
final class AwtShaper implements GlyphShaper {
  private final FontRenderContext unhinted = new FontRenderContext(null, true, true);
  private final int unitsPerEm;
  private final int pixelsPerUnit;
  private final Font font;

  AwtShaper(byte[] file, int unitsPerEm) throws IOException {
    this.unitsPerEm = unitsPerEm;
    pixelsPerUnit = GlyphShaper.pixelsPerUnit(unitsPerEm);
    font =
        AwtFontLoader.load(file)
            .deriveFont(
                Map.of(
                    TextAttribute.SIZE, (float) pixelsPerUnit * unitsPerEm,
                    TextAttribute.KERNING, TextAttribute.KERNING_ON,
                    TextAttribute.LIGATURES, TextAttribute.LIGATURES_ON));
  }

  /** The JDK takes a font whose outlines it cannot read, and gives every glyph no width. */
  @Override
  public boolean canRead(int[] ids) {
    return font.createGlyphVector(unhinted, ids).getGlyphPosition(ids.length).getX() != 0;
  }

  @Override
  public Placed shape(char[] text, int start, int end, boolean rightToLeft) {
    int direction = rightToLeft ? Font.LAYOUT_RIGHT_TO_LEFT : Font.LAYOUT_LEFT_TO_RIGHT;
    GlyphVector vector = font.layoutGlyphVector(unhinted, text, start, end, direction);
    int count = vector.getNumGlyphs();
    float[] pixels = vector.getGlyphPositions(0, count + 1, null);
    double[] places = new double[pixels.length];
    for (int i = 0; i < places.length; i++) {
      places[i] = (double) (i % 2 == 0 ? pixels[i] : -pixels[i]) / pixelsPerUnit;
    }
    return new Placed(
        vector.getGlyphCodes(0, count, null), vector.getGlyphCharIndices(0, count, null), places);
  }

  @Override
  public Path outline(int id) {
    double scale = 1.0 / pixelsPerUnit / unitsPerEm;
    var toEms = AffineTransform.getScaleInstance(scale, -scale);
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
