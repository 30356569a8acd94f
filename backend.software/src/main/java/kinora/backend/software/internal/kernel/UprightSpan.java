package kinora.backend.software.internal.kernel;

/**
 * Part of an upright image on its way to a surface. Its columns and rows are filtered separately,
 * so a row of texels is fetched and mixed once however many rows of pixels it reaches.
 *
 * <p>A weight is in 256ths, in both halves of an int. A pair adds up to less than 256 where the
 * image's edge crosses the pixel.
 */
public final class UprightSpan {
  /** The most columns of pixels. */
  public static final int COLUMNS = 128;

  /** The most rows of pixels. */
  public static final int ROWS = 48;

  /** The stride of {@link #lines} and {@link #neighbours}. */
  public static final int STRIDE = COLUMNS + Kernels.LANES;

  /** For each row of texels in use, the first texel of each column, and later the two mixed. */
  public final int[] lines = new int[2 * ROWS * STRIDE];

  /** The second texel of each column, where that is not simply the next column's first. */
  public final int[] neighbours = new int[lines.length];

  /** Each column's two texels, as offsets in a row of the image. */
  public final Taps across = new Taps(STRIDE);

  /** Each row's two lines, as indexes into {@link #lines}. */
  public final Taps down = new Taps(ROWS);

  /** Two places and their weights, for each pixel along an axis. */
  public static final class Taps {
    public final int[] first;
    public final int[] second;
    public final int[] firstWeight;
    public final int[] secondWeight;

    public Taps(int size) {
      first = new int[size];
      second = new int[size];
      firstWeight = new int[size];
      secondWeight = new int[size];
    }
  }
}
