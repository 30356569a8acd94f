package kinora.backend.software.internal.kernel;

/** Kernels that make masks, which hold a coverage in the low byte of each int. */
public interface Coverage {
  /** The bits of a winding number that lie after its binary point. */
  int WINDING_BITS = 21;

  /** A winding number of one. */
  int ONE = 1 << WINDING_BITS;

  /**
   * Fills in the grid lines of a circle along one axis.
   *
   * @param first the first line's offset from the centre; the others follow a pixel apart
   */
  void lines(GridLines lines, float first, int count, float radius);

  /**
   * Writes the exact coverage of a disc, from {@code w + 1} upright and {@code h + 1} level lines.
   * The mask starts at index {@code stride}, since the row before it is scratch.
   */
  void disc(GridLines columns, GridLines rows, float radius, int w, int h, int[] mask, int stride);

  /**
   * Writes the exact coverage of an endless straight stripe, in a block no wider than {@link
   * Kernels#LANES}, which is the mask's stride.
   *
   * @param offset how far the first pixel's centre lies from the stripe's middle, along its normal
   */
  void stripe(Stripe stripe, float offset, int w, int h, int[] mask);

  /**
   * Sums a strip of cells downwards into a mask, and zeroes them. The strip is {@link
   * Kernels#LANES} wide, and that is the mask's stride.
   *
   * @param winding the winding number above the strip
   * @param limit {@link #ONE} for the nonzero rule, or the greatest int for even-odd
   * @return the winding number below the strip's first column
   */
  int accumulate(int[] cells, int at, int stride, int rows, int winding, int limit, int[] mask);
}
