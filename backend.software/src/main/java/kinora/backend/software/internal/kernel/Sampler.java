package kinora.backend.software.internal.kernel;

/**
 * Kernels that take a batch of {@link SampleBatch} through the stages of an image or a gradient. A
 * region of a bitmap is given by the index of its first texel, its stride and its size. The texel
 * after a region's last column may be read, and is given no weight.
 */
public interface Sampler {
  /** Gives each pixel its coordinates, which change by the given steps along a span. */
  void locate(SampleBatch batch, float stepU, float stepV);

  /** Takes the texel that each pixel falls in. */
  void nearest(SampleBatch batch, int[] texels, int origin, int stride, int w, int h);

  /** Mixes the four texels around each pixel, and scales them by its coverage in 256ths. */
  void linear(SampleBatch batch, int[] texels, int origin, int stride, int w, int h);

  /**
   * Computes the coverage of a region's smoothed edges, from 0 to {@code full}, given the pixels
   * that a texel spans.
   */
  void edges(SampleBatch batch, int w, int h, float pixelsPerU, float pixelsPerV, int full);

  /** Replaces u by a radial gradient's parameter. */
  void radial(SampleBatch batch, float focus);

  /** Replaces u by its fraction. */
  void repeat(SampleBatch batch);

  /** Replaces u by its distance from the nearest even number. */
  void reflect(SampleBatch batch);

  /** Takes the colour at u from a ramp that runs from 0 to 1. */
  void ramp(SampleBatch batch, int[] ramp, int length);

  /** Draws a colour for each of the batch's pixels over its spans. */
  void over(SampleBatch batch, int[] colors, int[] to);

  /** Mixes each column of some lines with a second texel, from a block of the same stride. */
  void across(UprightSpan upright, int[] second, int secondAt, int w, int lines);

  /** Mixes two lines for each row of a block, and draws them over it. */
  void down(UprightSpan upright, int[] to, int at, int stride, int w, int h);
}
