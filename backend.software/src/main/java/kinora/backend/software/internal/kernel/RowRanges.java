package kinora.backend.software.internal.kernel;

/**
 * A block of pixels with affine coordinates, and the columns in each row that are to be sampled.
 * These may be set outright, or be those that lie in all of four slanting strips.
 */
public final class RowRanges {
  public static final int STRIPS = 4;

  /** For each strip, its first column and its end in the first row, and their change a row. */
  public final float[] strips = new float[3 * STRIPS];

  public final int[] from = new int[UprightSpan.ROWS + Kernels.LANES];

  /** The column after each row's last. A row may end before it starts. */
  public final int[] to = new int[from.length];

  /** For each span poured, what turns a pixel's index in the batch into {@code y << 16 | x}. */
  public final int[] places = new int[UprightSpan.ROWS];

  public double firstU;
  public double columnU;
  public double rowU;
  public double firstV;
  public double columnV;
  public double rowV;
  private int row;
  private int at;
  private int stride;

  /**
   * Sets a strip to the pixels at which {@code p*u + q*v} lies between two limits. It follows
   * {@link #aim}.
   */
  public void set(int strip, double p, double q, double low, double high) {
    double first = p * firstU + q * firstV;
    double perColumn = p * columnU + q * columnV;
    double perRow = p * rowU + q * rowV;
    // A level strip gets a tiny slant, which makes each row's range everything or nothing.
    double least = 1e-7 * Math.abs(perRow);
    double columns = 1 / (Math.abs(perColumn) > least ? perColumn : least);
    double middle = ((low + high) / 2 - first) * columns + 0.5;
    double reach = (high - low) / 2 * Math.abs(columns);
    strips[3 * strip] = (float) (middle - reach);
    strips[3 * strip + 1] = (float) (middle + reach);
    strips[3 * strip + 2] = (float) (-perRow * columns);
  }

  /**
   * Starts a block, given its first pixel: its index in a surface, and its coordinates with their
   * changes for a column and a row.
   */
  public void aim(
      int first,
      int surfaceStride,
      double u,
      double ux,
      double uy,
      double v,
      double vx,
      double vy) {
    row = 0;
    at = first;
    stride = surfaceStride;
    firstU = u;
    columnU = ux;
    rowU = uy;
    firstV = v;
    columnV = vx;
    rowV = vy;
  }

  /**
   * Fills an empty batch with the next pixels of so many rows, and returns whether there were any.
   */
  public boolean pour(SampleBatch batch, int rows) {
    int spans = 0;
    int count = 0;
    int y = row;
    for (; y < rows; y++) {
      int x = from[y];
      int length = Math.min(to[y] - x, SampleBatch.CAPACITY - count);
      if (length > 0) {
        batch.spanAt[spans] = at + y * stride + x;
        batch.spanLength[spans] = length;
        places[spans++] = (y << 16) + x - count;
        count += length;
        if (count == SampleBatch.CAPACITY) {
          from[y] += length;
          break;
        }
      }
    }
    row = y;
    batch.spans = spans;
    batch.count = count;
    return count > 0;
  }
}
