package kinora.backend.software.internal.raster;

import static kinora.backend.software.internal.kernel.Convolver.LINE;
import static kinora.backend.software.internal.kernel.Convolver.PLANE;

import java.util.Arrays;
import kinora.backend.software.internal.kernel.Convolver;

/** Averages squares of pixels, or of what is bright in them, in tiles one line of floats wide. */
final class ReducePass extends Pass {
  /** Where the second of two lines starts. Folding reads up to half a plane past either. */
  private static final int OTHER = LINE + PLANE;

  int factor;
  int left;
  int top;

  /** The bits of a pixel that count. */
  int channels;

  int threshold;

  @Override
  void run(Band band, int y, int rows) {
    Convolver convolver = band.kernels.convolver();
    float[] sums = band.sums;
    float scale = 255f / ((255 - threshold) * factor * factor);
    int tile = PLANE / factor;
    for (int row = y; row < y + rows; row++) {
      for (int x = 0; x < width; x += tile) {
        Arrays.fill(sums, 0, LINE, 0);
        unpack(band, 0, left + x * factor, top + row * factor, factor, channels, threshold);
        // Each fold doubles the number of columns that every value sums, from its own rightwards.
        int at = 0;
        for (int reach = 1; reach < factor; reach *= 2, at = OTHER - at) {
          Arrays.fill(sums, OTHER - at, OTHER - at + LINE, 0);
          convolver.addPair(sums, OTHER - at, sums, at, at + reach, 1, LINE);
        }
        convolver.pack(band.block, sums, at, scale, PLANE);
        pick(band.block, row * width + x, Math.min(tile, width - x));
      }
    }
  }

  private void pick(int[] line, int at, int count) {
    for (int i = 0; i < count; i++) {
      target[at + i] = line[i * factor];
    }
  }
}
