package kinora.web.assets.text;

/**
 * The glyphs of one stretch from the left, as {@link HarfBuzz#shape} gives them. Lengths are in
 * pixels with 16 bits of fraction, and an axis is 0 for x or 1 for y.
 */
final class ShapedStretch {
  private static final int INTS = 6;

  private final int[] values;
  private final int firstChar;

  /** Takes the glyphs of a part of a text that begins at {@code firstChar}. */
  ShapedStretch(int[] values, int firstChar) {
    this.values = values;
    this.firstChar = firstChar;
  }

  int count() {
    return values.length / INTS;
  }

  int id(int glyph) {
    return values[INTS * glyph];
  }

  /** Returns the index in the whole text of the char that a glyph comes from. */
  int charIndex(int glyph) {
    return firstChar + values[INTS * glyph + 1];
  }

  int advance(int glyph, int axis) {
    return values[INTS * glyph + 2 + axis];
  }

  int offset(int glyph, int axis) {
    return values[INTS * glyph + 4 + axis];
  }

  /** Adds to a glyph's advance and offset in x. */
  void adjust(int glyph, int advance, int offset) {
    values[INTS * glyph + 2] += advance;
    values[INTS * glyph + 4] += offset;
  }
}
