package kinora.engine.api.internal.text;

import org.jspecify.annotations.Nullable;

/**
 * The part of a span that decides its layout, in model units.
 *
 * @param font null for an image
 * @param size the font's size, or the image's width
 */
public record LayoutSpan(
    String characters,
    @Nullable FaceList font,
    double size,
    double ascent,
    double descent,
    double lineGap) {}
