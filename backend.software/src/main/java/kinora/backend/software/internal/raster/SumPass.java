package kinora.backend.software.internal.raster;

import static kinora.backend.software.internal.kernel.Convolver.PLANE;

/** A pass that takes weighted sums of pixels, in tiles one line of floats wide. */
abstract class SumPass extends Pass {
  /** Adds a line's worth of source pixels from a place, any part of which may lie outside. */
  final void unpack(Band band, int at, int x, int y, int channels, int threshold) {
    int from = Math.max(x, 0);
    int count = Math.min(x + PLANE, sourceWidth) - from;
    if (y >= 0 && y < sourceHeight && count > 0) {
      band.kernels
          .convolver()
          .unpack(
              band.sums, at + from - x, source, y * sourceWidth + from, count, channels, threshold);
    }
  }
}
