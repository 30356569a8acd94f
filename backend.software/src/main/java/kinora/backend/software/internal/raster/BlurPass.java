package kinora.backend.software.internal.raster;

import static kinora.backend.software.internal.kernel.Convolver.LINE;
import static kinora.backend.software.internal.kernel.Convolver.PLANE;

import java.util.Arrays;
import kinora.backend.software.internal.kernel.Convolver;

/**
 * Blurs down and then across, in floats. A line's four planes are summed as one run: what spills
 * from one into the next lands in the tile's margins, which are dropped.
 */
final class BlurPass extends Pass {
  private static final int MAX_REACH = 9;

  /** The source's rows pass through a ring of lines. */
  private static final int RING = 2 * MAX_REACH + 1;

  private static final int DOWN = RING * LINE;
  private static final int ACROSS = DOWN + LINE + PLANE;

  /** The floats that a band needs. */
  static final int ROOM = ACROSS + LINE + PLANE;

  private final float[] weights = new float[MAX_REACH + 1];

  /** How far away a pixel still counts. */
  private int reach;

  private float gain;

  void set(float[] byDistance, int count, float factor) {
    System.arraycopy(byDistance, 0, weights, 0, count);
    // The middle pixel is paired with itself.
    weights[0] /= 2;
    reach = count - 1;
    gain = factor;
  }

  @Override
  void run(Band band, int y, int rows) {
    int tile = PLANE - 2 * reach;
    for (int x = 0; x < width; x += tile) {
      for (int row = y - reach; row < y + rows + reach; row++) {
        unpack(band, x - reach, row);
        int middle = row - reach;
        if (middle >= y) {
          blur(band, middle);
          System.arraycopy(band.block, 0, target, middle * width + x, Math.min(tile, width - x));
        }
      }
    }
  }

  /** Fills a row's line with the source's pixels from a place, which may reach outside. */
  private void unpack(Band band, int x, int row) {
    int from = Math.max(x, 0);
    int count = row < 0 || row >= height ? 0 : Math.min(x + PLANE, width) - from;
    int at = line(row);
    if (count < PLANE) {
      Arrays.fill(band.sums, at, at + LINE, 0);
    }
    // What a kernel zeroes past a plane is no wider than the margin that starts the next.
    if (count > 0) {
      band.kernels.convolver().unpack(band.sums, at + from - x, source, row * width + from, count);
    }
  }

  private void blur(Band band, int row) {
    Convolver convolver = band.kernels.convolver();
    int[] starts = band.lineStarts;
    for (int i = 0; i <= reach; i++) {
      starts[2 * i] = line(row - i);
      starts[2 * i + 1] = line(row + i);
    }
    convolver.convolve(band.sums, DOWN, starts, weights, reach + 1);
    for (int i = 0; i <= reach; i++) {
      starts[2 * i] = DOWN + reach - i;
      starts[2 * i + 1] = DOWN + reach + i;
    }
    convolver.convolve(band.sums, ACROSS, starts, weights, reach + 1);
    convolver.pack(band.block, band.sums, ACROSS, gain, PLANE);
  }

  private static int line(int row) {
    return (row + RING) % RING * LINE;
  }
}
