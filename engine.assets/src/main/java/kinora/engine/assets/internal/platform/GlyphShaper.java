package kinora.engine.assets.internal.platform;

import kinora.engine.api.shape.Path;

/** Places and outlines the glyphs of one font, as HarfBuzz does. One thread at a time uses it. */
public interface GlyphShaper {
  /** The first code that is no glyph. It stands for a joiner or the like, which takes no room. */
  int FIRST_INVISIBLE = 0xFFFE;

  /**
   * Glyphs from left to right.
   *
   * @param chars the char that each glyph comes from, counted from the start of the range
   * @param places x and y of each glyph and then of the end, in the font's units with y up
   */
  @SuppressWarnings("ArrayRecordComponent") // It is handed on once, and never compared.
  record Placed(int[] ids, int[] chars, double[] places) {}

  /**
   * Returns the scale at which every platform shapes, which makes an em 256 pixels or more. At a
   * small size the JDK draws each glyph to learn its advance, which can fail.
   */
  static int pixelsPerUnit(int unitsPerEm) {
    return 1 + 255 / unitsPerEm;
  }

  /** Shapes a range that runs one way, with kerning and ligatures, and with no rounding. */
  Placed shape(char[] text, int start, int end, boolean rightToLeft);

  /** Returns a glyph's outline in ems, with y up. */
  Path outline(int id);

  /** Returns whether the shaper can read any of some glyphs, all of which have an advance. */
  boolean canRead(int[] ids);
}
