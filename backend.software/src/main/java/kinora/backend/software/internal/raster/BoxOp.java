package kinora.backend.software.internal.raster;

/** An upright rectangle of one colour. */
final class BoxOp extends RasterOp {
  // The sides, in 256ths of a pixel. The window is the whole pixels around them.
  int x0;
  int y0;
  int x1;
  int y1;
  int color;

  @Override
  void draw(Band band, int y, int rows) {
    int upper = Math.max(y0 - (y << 8), 0);
    int lower = Math.min(y1 - (y << 8), rows << 8);
    if (right - left < (color >>> 24 == 255 ? 64 : Band.WIDE) || lower - upper < 3 << 8) {
      blend(band, x0, x1, y, upper, lower);
      return;
    }
    // A large box: fill its inside, and blend only what there is of its four edges.
    int insideLeft = (x0 + 255) & ~255;
    int insideRight = x1 & ~255;
    int insideTop = (upper + 255) & ~255;
    int insideBottom = lower & ~255;
    int w = (insideRight - insideLeft) >> 8;
    int h = (insideBottom - insideTop) >> 8;
    band.fill(insideLeft >> 8, y + (insideTop >> 8), w, h, color);
    blend(band, x0, x1, y, upper, insideTop);
    blend(band, x0, x1, y, insideBottom, lower);
    blend(band, x0, insideLeft, y, insideTop, insideBottom);
    blend(band, insideRight, x1, y, insideTop, insideBottom);
  }

  private void blend(Band band, int from, int to, int y, int upper, int lower) {
    if (from < to && upper < lower) {
      int at = band.at(from >> 8, y + (upper >> 8));
      int w = to - (from & ~255);
      int h = lower - (upper & ~255);
      band.kernels
          .compositor()
          .box(band.pixels, at, band.stride, from & 255, upper & 255, w, h, color);
    }
  }
}
