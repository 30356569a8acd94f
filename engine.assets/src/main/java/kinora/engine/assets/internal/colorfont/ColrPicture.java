package kinora.engine.assets.internal.colorfont;

import kinora.engine.api.internal.text.GlyphPicture;
import kinora.engine.api.shape.Rect;

/** A glyph of a COLR table. It equals only itself, so it is quick to look up. */
final class ColrPicture implements GlyphPicture {
  private final ColrPaint root;
  private final Rect box;
  private final boolean usesTextColor;

  ColrPicture(ColrPaint root, Rect box, boolean usesTextColor) {
    this.root = root;
    this.box = box;
    this.usesTextColor = usesTextColor;
  }

  @Override
  public Rect box() {
    return box;
  }

  @Override
  public double detail() {
    return Double.POSITIVE_INFINITY;
  }

  @Override
  public boolean usesTextColor() {
    return usesTextColor;
  }

  @Override
  public void paint(int[] pixels, Raster raster, int textColor) {
    new ColrPainter(raster, textColor).paint(root, pixels);
  }
}
