package kinora.backend.software.internal.lane;

import kinora.backend.software.internal.kernel.Kernels;
import kinora.backend.software.internal.kernel.UprightSpan;

/** What one thread's kernels keep of the block of pixels that they are shading. */
public final class LaneScratch {
  public static final int COLUMNS = Kernels.LANES;

  /** The most rows in a block. A long has a bit for each. */
  public static final int ROWS = UprightSpan.ROWS;

  public static final int SIZE = COLUMNS * ROWS;

  /** As an int, 0 for a lane that is running. Any other names the place where the lane waits. */
  public final float[] waits = new float[SIZE];

  /** A bit for each row in which a lane runs, as of the last change to {@link #waits}. */
  public long runningRows;

  public final TexelTaps across = new TexelTaps();
  public final TexelTaps down = new TexelTaps();

  // The texels around each sample. An unfiltered one has only the first.
  public final int[] upperLeft = new int[SIZE];
  public final int[] upperRight = new int[SIZE];
  public final int[] lowerLeft = new int[SIZE];
  public final int[] lowerRight = new int[SIZE];

  /** The finished pixels. */
  public final int[] colors = new int[SIZE];
}
