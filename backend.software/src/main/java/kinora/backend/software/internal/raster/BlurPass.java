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

  float[] weights = {};

  /** How far away a pixel still counts. */
  int reach;

  float gain;

  @Override
  void run(Band band, int y, int rows) {
    int tile = PLANE - 2 * reach;
    for (int x = 0; x < width; x += tile) {
      for (int row = y - reach; row < y + rows + reach; row++) {
        Arrays.fill(band.sums, line(row), line(row) + LINE, 0);
        unpack(band, line(row), x - reach, row, 1, -1, 0);
        int middle = row - reach;
        if (middle >= y) {
          blur(band, middle);
          System.arraycopy(band.block, 0, target, middle * width + x, Math.min(tile, width - x));
        }
      }
    }
  }

  private void blur(Band band, int row) {
    Convolver convolver = band.kernels.convolver();
    float[] sums = band.sums;
    Arrays.fill(sums, DOWN, ACROSS + LINE, 0);
    for (int i = 0; i <= reach; i++) {
      convolver.addPair(sums, DOWN, sums, line(row - i), line(row + i), weight(i), LINE);
    }
    for (int i = 0; i <= reach; i++) {
      convolver.addPair(sums, ACROSS, sums, DOWN + reach - i, DOWN + reach + i, weight(i), LINE);
    }
    convolver.pack(band.block, sums, ACROSS, gain, PLANE);
  }

  /** The middle pixel is paired with itself. */
  private float weight(int distance) {
    return distance == 0 ? weights[0] / 2 : weights[distance];
  }

  private static int line(int row) {
    return (row + RING) % RING * LINE;
  }
}
