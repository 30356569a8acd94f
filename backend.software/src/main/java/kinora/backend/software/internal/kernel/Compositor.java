package kinora.backend.software.internal.kernel;

/**
 * Kernels that put premultiplied pixels on a surface. A block is given by its array, the index of
 * its first pixel and the stride between its rows. A mask holds a coverage in the low byte of each
 * int.
 */
public interface Compositor {
  /** Draws a colour over a box whose sides are in 256ths of a pixel from the block's corner. */
  void box(int[] to, int at, int stride, int left, int top, int right, int bottom, int color);

  /** Draws a colour over a wide block, whose width is a multiple of twice {@link Kernels#LANES}. */
  void wash(int[] to, int at, int stride, int w, int h, int color);

  /** Draws a colour through a mask. */
  void mask(
      int[] to,
      int at,
      int stride,
      int w,
      int h,
      int[] mask,
      int maskAt,
      int maskStride,
      int color);

  /** Draws a block over another. */
  void over(int[] to, int at, int stride, int w, int h, int[] from, int fromAt, int fromStride);

  /** Copies a block into scratch memory, multiplying each channel by the tint's. */
  void tint(
      int[] to, int at, int stride, int w, int h, int[] from, int fromAt, int fromStride, int tint);

  /** Multiplies a run of scratch pixels by a run of coverages. */
  void scale(int[] pixels, int[] mask, int count);
}
