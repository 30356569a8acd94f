package kinora.engine.api.internal.text;

/**
 * All that decides the glyphs of a run.
 *
 * @param text the run, with the few chars on either side that decide how its ends join
 */
record ShapingKey(Face face, String text, int start, int end, boolean rightToLeft) {
  ShapedRun shape() {
    return face.shape(text, start, end, rightToLeft);
  }
}
