package kinora.engine.api.internal.text;

import kinora.engine.api.shape.Rect;

/** A glyph in colours of its own, such as an emoji. Any thread may call it. */
public interface GlyphPicture {
  /**
   * The pixels to paint, in rows from the top. The point (x, y) of the glyph, in ems, lies at
   * {@code (originX + x * scaleX, originY - y * scaleY)}.
   *
   * @param smooth false for hard edges, as in a pixel font
   */
  record Raster(
      int width,
      int height,
      double scaleX,
      double scaleY,
      double originX,
      double originY,
      boolean smooth) {}

  /** Returns a box in ems that holds all that is painted. */
  Rect box();

  /** Returns the pixels to the em past which there is no more detail, which may be infinite. */
  double detail();

  /** Returns whether any part takes the colour of the text. */
  boolean usesTextColor();

  /** Paints premultiplied colours on transparent pixels, given the text's opaque colour. */
  void paint(int[] pixels, Raster raster, int textColor);
}
