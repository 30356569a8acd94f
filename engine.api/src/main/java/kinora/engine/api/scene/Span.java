package kinora.engine.api.scene;

import kinora.engine.api.internal.text.StyledSpan;

/**
 * A piece of a {@link Text} in one style, or an image that flows with it. Spans are immutable, and
 * compared by value.
 */
public sealed interface Span permits StyledSpan {
  /** Returns characters in a font, whose size is the height of its em in model units. */
  static Span of(String characters, Font font, double size) {
    return StyledSpan.of(characters, font, size);
  }

  /**
   * Returns a sprite that counts as one character. The baseline passes through its pivot, so {@code
   * withPivot(0, 0)} stands it on the line.
   */
  static Span image(Sprite sprite) {
    return StyledSpan.of(sprite);
  }

  /** Returns the characters, or U+FFFC for an image. */
  String characters();

  /** Returns this span in a colour of its own, in place of the text node's paint. */
  Span withColor(Color color);

  /**
   * Returns this span with an outline that reaches a width beyond each glyph. In a bitmap font with
   * hard edges, that is rounded to one or more of the font's pixels.
   */
  Span withOutline(Color color, double width);
}
