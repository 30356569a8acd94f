package kinora.backend.software.internal.raster;

/** One colour through a bitmap of coverages, whose origin is under the window's first pixel. */
final class GlyphOp extends BitmapOp {
  int color;

  @Override
  void draw(Band band, int y, int rows) {
    int from = origin + (y - top) * stride;
    band.mask(left, y, right - left, rows, texels, from, stride, color);
  }
}
