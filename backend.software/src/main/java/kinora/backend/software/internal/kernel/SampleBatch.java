package kinora.backend.software.internal.kernel;

/**
 * A batch of pixels on their way from an image or gradient to a surface. They come from spans of
 * any length, packed end to end so that every lane of every vector does useful work.
 */
public final class SampleBatch {
  /** The most pixels in a batch, chosen so that all its arrays stay in the first-level cache. */
  public static final int CAPACITY = 768;

  public static final int SIZE = CAPACITY + 2 * Kernels.LANES;

  /** Each pixel's colour, once it has been sampled. */
  public final int[] color = new int[SIZE];

  /** Each pixel's colour between the vertices of a triangle. */
  public final int[] tone = new int[SIZE];

  /** Each pixel's coverage, once it has been computed. */
  public final int[] cover = new int[SIZE];

  public final float[] u = new float[SIZE];
  public final float[] v = new float[SIZE];
  public final int[] index = new int[SIZE];

  /**
   * In 256ths, how far each pixel lies across from its first texel; from bit 8, how far down; and
   * from bit 17, its coverage.
   */
  public final int[] fractions = new int[SIZE];

  /** The four texels of each pixel. */
  public final int[] corners = new int[4 * SIZE];

  public final int[] spanAt = new int[CAPACITY];
  public final int[] spanLength = new int[CAPACITY];
  public final float[] spanU = new float[CAPACITY];
  public final float[] spanV = new float[CAPACITY];
  public final Rim rim = new Rim();
  public int spans;
  public int count;

  /** Adds a span, which must fit, by its index in the surface and its first pixel's coordinates. */
  public void add(int at, int length, float firstU, float firstV) {
    spanAt[spans] = at;
    spanLength[spans] = length;
    spanU[spans] = firstU;
    spanV[spans] = firstV;
    spans++;
    count += length;
  }

  /** Empties the batch. */
  public void clear() {
    spans = 0;
    count = 0;
  }
}
