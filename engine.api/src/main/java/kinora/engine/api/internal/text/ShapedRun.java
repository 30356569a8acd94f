package kinora.engine.api.internal.text;

/**
 * The glyphs of a run from left to right, placed in ems from its left end with y up.
 *
 * @param before the width of the chars before each of the run's, in reading order, and lastly of
 *     them all. A ligature's is shared among its chars.
 * @param scale what one of these ems measures, as a multiple of the text's size
 */
@SuppressWarnings("ArrayRecordComponent") // Runs are never compared.
public record ShapedRun(
    Face face,
    Glyph[] glyphs,
    float[] x,
    float[] y,
    double[] before,
    double width,
    boolean hasPictures,
    double scale) {
  ShapedRun scaled(double factor) {
    return new ShapedRun(face, glyphs, x, y, before, width, hasPictures, scale * factor);
  }
}
