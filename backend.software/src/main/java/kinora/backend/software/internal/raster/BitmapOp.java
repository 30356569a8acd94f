package kinora.backend.software.internal.raster;

import kinora.engine.api.backend.Bitmap;

/** An operation that reads a bitmap's rows, starting from one of its texels. */
abstract class BitmapOp extends RasterOp {
  int[] texels = {};
  int origin;
  int stride;

  @SuppressWarnings("ReferenceEquality") // Skipping a needless store spares the collector.
  final void readFrom(Bitmap bitmap, int x, int y) {
    if (texels != bitmap.pixels()) {
      texels = bitmap.pixels();
    }
    stride = bitmap.width();
    origin = y * stride + x;
  }
}
