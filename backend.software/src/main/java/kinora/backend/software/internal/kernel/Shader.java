package kinora.backend.software.internal.kernel;

/** Kernels that compute each pixel of a batch by a formula, for meshes and colour effects. */
public interface Shader {
  /**
   * Gives each pixel the tone {@code p[0] + u*p[1] + v*p[2]}, with three such numbers for blue and
   * then for green, red and alpha.
   */
  void interpolate(SampleBatch batch, float[] planes);

  /** Replaces u and v by the same kind of sum, whose numbers follow those of the tone. */
  void project(SampleBatch batch, float[] planes);

  /** Multiplies each pixel's colour by its tone. */
  void modulate(SampleBatch batch);

  /** Adds a colour times the alpha to a block of scratch pixels, as far as the alpha. */
  void brighten(int[] pixels, int stride, int w, int h, int added);

  /** Makes red, green and blue each a row of the matrix times (r, g, b, a), within the alpha. */
  void recolor(SampleBatch batch, float[] matrix);

  /** Sets u to the place of each colour's brightness in a table of 256, and its cover to alpha. */
  void brightness(SampleBatch batch);

  /** Moves each pixel's coordinates by a 2 x 2 matrix times its red and green, less a half. */
  void push(SampleBatch batch, float[] matrix);
}
