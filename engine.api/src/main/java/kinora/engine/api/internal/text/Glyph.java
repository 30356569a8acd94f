package kinora.engine.api.internal.text;

import kinora.engine.api.shape.Path;
import kinora.engine.api.shape.Rect;
import org.jspecify.annotations.Nullable;

/**
 * One glyph of a face.
 *
 * @param id its number in the font file
 * @param slot its number in order of first use, which keeps tables of masks small
 * @param outline its shape in ems, with y up
 * @param box the bounding box of the outline or the picture
 * @param picture what a colour glyph shows, whose outline is empty
 * @param sprite what a bitmap font's glyph shows, whose outline is empty too
 */
public record Glyph(
    int id,
    int slot,
    Path outline,
    Rect box,
    @Nullable GlyphPicture picture,
    @Nullable GlyphSprite sprite) {}
