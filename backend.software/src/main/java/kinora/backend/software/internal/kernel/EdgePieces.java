package kinora.backend.software.internal.kernel;

/**
 * Straight pieces of a polygon's edges, each within one strip of {@link Kernels#LANES} columns and
 * given from its upper end. Lengths are in {@link #PIXEL}ths of a pixel, and x counts from the
 * strip's left.
 */
public final class EdgePieces {
  public static final int BITS = 10;
  public static final int PIXEL = 1 << BITS;

  /** The further bits of fraction in {@link #NEXT} and {@link #RUN}. */
  public static final int RUN_BITS = 14;

  /** The bits of fraction in {@link #SLOPE}. */
  public static final int SLOPE_BITS = 13;

  /** The index of the strip's first cell in the piece's first row. */
  public static final int AT = 0;

  public static final int ROWS = 1;

  /** The x of the upper end. */
  public static final int FROM = 2;

  /** The x of the lower end. */
  public static final int TO = 3;

  /** The x at the bottom of the first row. */
  public static final int NEXT = 4;

  /** The change in x for each later row. */
  public static final int RUN = 5;

  /** The change in y for a step in x. */
  public static final int SLOPE = 6;

  /** Twice the depth of the upper end in its row. */
  public static final int DEPTH = 7;

  /** 1, or -1 if the edge really runs up. */
  public static final int SIGN = 8;

  public static final int FIELDS = 9;

  public final int[] data = new int[64 * FIELDS];

  /** The ints in use. */
  public int size;
}
