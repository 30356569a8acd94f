package kinora.engine.api.internal.text;

import org.jspecify.annotations.Nullable;

/**
 * The part of a span that decides its layout, in model units. A font is asked for its heights each
 * time, since a reload may change them.
 *
 * @param font null for an image
 * @param size the font's size, or the image's width
 */
public record LayoutSpan(
    String characters,
    @Nullable FaceList font,
    double size,
    double imageAscent,
    double imageDescent) {
  double ascent() {
    return font == null ? imageAscent : size * font.first().ascent();
  }

  double descent() {
    return font == null ? imageDescent : size * font.first().descent();
  }

  double lineGap() {
    return font == null ? 0 : size * font.first().lineGap();
  }
}
