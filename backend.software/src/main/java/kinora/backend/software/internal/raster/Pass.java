package kinora.backend.software.internal.raster;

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
}
