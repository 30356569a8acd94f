package kinora.backend.software.internal.raster;

import static kinora.backend.software.internal.kernel.Convolver.COLUMNS;
import static kinora.backend.software.internal.kernel.Convolver.GREENS;

import java.util.Arrays;
import kinora.backend.software.internal.kernel.Convolver;

/** Averages squares of pixels, or of what is bright in them. */
final class ReducePass extends Pass {
  int factor;
  int left;
  int top;

  /** The bits of a pixel that count. */
  int channels;

  int threshold;

  @Override
  void run(Band band, int y, int rows) {
    float scale = 255f / ((255 - threshold) * factor * factor);
    int tile = COLUMNS / factor;
    for (int row = y; row < y + rows; row++) {
      for (int x = 0; x < width; x += tile) {
        int count = Math.min(tile, width - x);
        sum(band, left + x * factor, top + row * factor, count * factor);
        band.kernels.convolver().fold(target, row * width + x, band.block, factor, scale, count);
      }
    }
  }

  /** Sums the columns of a row of squares, which may reach outside the source. */
  private void sum(Band band, int x, int y, int columns) {
    int fromX = Math.max(x, 0);
    int fromY = Math.max(y, 0);
    int w = Math.min(x + columns, sourceWidth) - fromX;
    int h = Math.min(y + factor, sourceHeight) - fromY;
    if (w < columns || h <= 0) {
      Arrays.fill(band.block, 0, columns, 0);
      Arrays.fill(band.block, GREENS, GREENS + columns, 0);
    }
    if (w > 0 && h > 0) {
      int first = fromY * sourceWidth + fromX;
      Convolver convolver = band.kernels.convolver();
      convolver.sum(band.block, fromX - x, source, first, sourceWidth, h, w, channels, threshold);
    }
  }
}
