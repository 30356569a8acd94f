package kinora.backend.software.internal.raster;

import kinora.backend.software.internal.kernel.Coverage;

/** A small circle of one colour, with its exact area in each pixel. */
final class DiscOp extends RasterOp {
  float centerX;
  float centerY;
  float radius;
  int color;

  @Override
  void draw(Band band, int y, int rows) {
    int w = right - left;
    int stride = Band.BLOCK_STRIDE;
    Coverage coverage = band.kernels.coverage();
    coverage.lines(band.lines, left - centerX, y - centerY, w, rows, radius);
    coverage.disc(band.lines, radius, w, rows, band.block, stride);
    band.mask(left, y, w, rows, band.block, stride, stride, color);
  }
}
