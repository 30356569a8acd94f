package kinora.engine.api.internal.text;

import kinora.engine.api.shape.Path;
import kinora.engine.api.shape.Rect;

/**
 * One glyph of a face.
 *
 * @param id its number in the font file
 * @param slot its number in order of first use, which keeps tables of masks small
 * @param outline its shape in ems, with y up
 * @param box the outline's bounding box
 */
public record Glyph(int id, int slot, Path outline, Rect box) {}
