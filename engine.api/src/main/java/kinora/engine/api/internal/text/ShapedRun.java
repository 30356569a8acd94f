package kinora.engine.api.internal.text;

/** The glyphs of a run from left to right, placed in ems from its left end with y up. */
public final class ShapedRun {
  public final Face face;
  public final Glyph[] glyphs;
  public final float[] x;
  public final float[] y;

  /**
   * The width of the chars before each of the run's, in reading order, and lastly of them all. A
   * ligature's is shared among its chars.
   */
  final double[] before;

  final double width;

  public ShapedRun(Face face, Glyph[] glyphs, float[] x, float[] y, double[] before, double width) {
    this.face = face;
    this.glyphs = glyphs;
    this.x = x;
    this.y = y;
    this.before = before;
    this.width = width;
  }
}
