package kinora.backend.software.internal.kernel;

/** Where the pixel grid's lines cut a circle: the upright ones, and then the level ones. */
public final class GridLines {
  /** The greatest radius at which a float gives a disc's coverage to a fraction of a level. */
  public static final int MAX_RADIUS = 32;

  // The unit quarter disc has the area (1 - t)^1.5 * (C0 + C1*t + ... + C5*t^5) beyond t.
  public static final float C0 = 0.7853982f;
  public static final float C1 = 0.17808996f;
  public static final float C2 = -0.027268616f;
  public static final float C3 = 0.009148088f;
  public static final float C4 = -0.003235825f;
  public static final float C5 = 0.000678448f;

  /** The index of the first level line. */
  public static final int ROWS = 2 * MAX_RADIUS + 2 * Kernels.LANES;

  private static final int SIZE = 2 * ROWS;

  /** Each line's distance from the centre, at most the radius. */
  public final float[] distance = new float[SIZE];

  /**
   * 1 for an upright line past the centre, and -1 for one before it. A level one has 255 times
   * that.
   */
  public final float[] side = new float[SIZE];

  /** The area of a quarter of the disc that lies beyond each line. */
  public final float[] tail = new float[SIZE];

  /** The square of half the chord that each level line cuts. */
  public final float[] reach = new float[SIZE];

  // Scratch for the scalar kernel.
  final float[] rests = new float[ROWS];
  final float[] above = new float[ROWS];
}
