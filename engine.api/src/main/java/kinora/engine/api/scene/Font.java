package kinora.engine.api.scene;

import java.util.OptionalDouble;
import kinora.engine.api.internal.text.FaceList;

/**
 * A typeface at no particular size, with others to try for the characters that it lacks. Fonts come
 * from the asset scope, and are safe to share between threads.
 *
 * <p>Measurements come from the font's own tables, so a game's rules may depend on them.
 */
public sealed interface Font permits FaceList {
  /** Returns the typeface's full name. */
  String name();

  /**
   * Returns the size at which each pixel of a bitmap font is one model unit, or nothing for a font
   * of outlines. Text is crisp wherever those pixels cover a whole number of the screen's.
   * Fallbacks do not count, and {@link #scaled} divides it.
   */
  OptionalDouble nativeSize();

  /** Returns whether this font or one of its fallbacks has a glyph for a code point. */
  boolean covers(int codePoint);

  /**
   * Returns this font with another to try after those that it has. Whatever the order, emoji come
   * from a colour font if one has them, and other characters from a font of emoji only if no other
   * has them.
   */
  Font withFallback(Font fallback);

  /**
   * Returns this font and the fallbacks that it has now with thicker strokes, made from their
   * outlines. Each letter is 0.035 of an em wider, or in a pixel or bitmap font one of its pixels,
   * and lines are as high as before. Colour emoji stay as they are, and so does a font that this
   * method made. A bold file from the typeface's designer looks better, where there is one.
   */
  Font bold();

  /**
   * Returns this font and the fallbacks that it has now, larger by a factor at every size. Use it
   * on a fallback whose letters look too small or large beside the first font's. A line is as high
   * as the first font makes it, so a much enlarged fallback may need more line spacing.
   */
  Font scaled(double factor);

  /**
   * Returns this font drawn in whole pixels, for pixel fonts. That goes for its colour glyphs and
   * all its fallbacks, even those added later. Turned text is still smoothed.
   */
  Font withoutSmoothing();
}
