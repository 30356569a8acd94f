package kinora.backend.software.internal.raster;

/** One colour through a bitmap of coverages. */
final class GlyphOp extends RasterOp {
  int[] mask = {};

  /** The index in the mask of the window's first pixel. */
  int origin;

  int stride;
  int color;

  @Override
  void draw(Band band, int y, int rows) {
    int from = origin + (y - top) * stride;
    band.kernels
        .compositor()
        .mask(
            band.pixels,
            band.at(left, y),
            band.stride,
            right - left,
            rows,
            mask,
            from,
            stride,
            color);
  }
}
