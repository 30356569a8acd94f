package kinora.engine.api.internal.text;

import org.jspecify.annotations.Nullable;

/**
 * One font file, as a decoder provides it. Lengths are in ems, and follow from the file alone. Any
 * thread may call it.
 */
public interface Face {
  /** What a face's glyphs are, which decides the characters that it is chosen for. */
  enum Kind {
    /** Outlines, in the colour of the text. */
    PLAIN,
    /** Letters among others, some of which have colours of their own. */
    COLORED,
    /** Pictures in colour, and no letters. Its digits and spaces are not meant for text. */
    EMOJI
  }

  String name();

  Kind kind();

  /** Returns the distance from the baseline up to the top of a line. */
  double ascent();

  /** Returns the distance from the baseline down to the bottom of a line. */
  double descent();

  /** Returns the space between one line's bottom and the next one's top. */
  double lineGap();

  /** Returns the size at which a bitmap font's pixels are one unit wide, or 0 for another font. */
  default double nativeSize() {
    return 0;
  }

  /** Returns the bitmap font that this is made from, if it is. Its runs are measured in pixels. */
  default @Nullable BitmapSource source() {
    return null;
  }

  boolean covers(int codePoint);

  /** Returns this face with thicker strokes: the same one each time, whose own is itself. */
  Face bold();

  /** Shapes a range of chars that runs one way. The chars around it decide how its ends join. */
  ShapedRun shape(String text, int start, int end, boolean rightToLeft);
}
