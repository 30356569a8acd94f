package kinora.backend.software.internal.kernel;

/**
 * Some rows of a strip of cells that edges have crossed. The row after the last belongs to it too,
 * but is not drawn.
 */
public final class CellBlock {
  public int[] cells = {};
  public int at;
  public int stride;
  public int rows;

  /** At most {@link Kernels#LANES}. The cells right of it are zero. */
  public int width;

  /** {@link Coverage#ONE} for the nonzero rule, or the greatest int for even-odd. */
  public int limit;

  /** The winding number above the block, and once it has been summed, below. */
  public int winding;
}
