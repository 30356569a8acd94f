package kinora.backend.software.internal.raster;

import kinora.backend.software.internal.kernel.Convolver;
import kinora.engine.api.backend.Target;

/**
 * Work that fills a target from earlier ones, a band of rows at a time. Like a {@link RasterOp}, it
 * is set up on the frame's thread and only read while the bands are worked on. It writes no pixel
 * of the target outside its rows.
 */
abstract class Pass {
  int[] source = {};
  int sourceWidth;
  int sourceHeight;
  int[] target = {};
  int width;
  int height;

  final void connect(Target from, Target to) {
    source = from.pixels();
    sourceWidth = from.width();
    sourceHeight = from.height();
    target = to.pixels();
    width = to.width();
    height = to.height();
  }

  /** Fills the target's rows from {@code y}. */
  abstract void run(Band band, int y, int rows);

  /** Adds to a band's sums some lines of source pixels from a place, which may reach outside. */
  final void unpack(Band band, int at, int x, int y, int rows, int channels, int threshold) {
    int left = Math.max(x, 0);
    int top = Math.max(y, 0);
    int w = Math.min(x + Convolver.PLANE, sourceWidth) - left;
    int h = Math.min(y + rows, sourceHeight) - top;
    if (w > 0 && h > 0) {
      int first = top * sourceWidth + left;
      Convolver convolver = band.kernels.convolver();
      convolver.unpack(
          band.sums, at + left - x, source, first, sourceWidth, h, w, channels, threshold);
    }
  }
}
