package kinora.engine.api.backend;

import kinora.engine.api.internal.drawlist.GlyphCursor;

/** Glyphs of one colour, each a mask that the engine has rasterized at its final size. */
public sealed interface GlyphRun permits GlyphCursor {
  /** Returns the number of glyphs. */
  int count();

  /** Returns the premultiplied colour. */
  int color();

  /** Returns a glyph's mask, whose four channels each hold the coverage. */
  Bitmap mask(int glyph);

  /** Returns the column of the mask's left edge. */
  int x(int glyph);

  /** Returns the row of the mask's top edge. */
  int y(int glyph);
}
