package kinora.backend.software.internal.raster;

import kinora.backend.software.internal.kernel.Compositor;

/** An image whose texels land exactly on pixels, its origin on the window's first. */
final class BlitOp extends BitmapOp {
  int tint;

  /** Whether the texels replace what is below. */
  boolean opaque;

  @Override
  void draw(Band band, int y, int rows) {
    for (int x = band.wanted.start(left), end; x < right; x = band.wanted.start(end)) {
      end = band.wanted.end(x, right);
      draw(band, x, y, end - x, rows);
    }
  }

  private void draw(Band band, int first, int y, int width, int rows) {
    Compositor compositor = band.kernels.compositor();
    int from = origin + (y - top) * stride + first - left;
    int at = band.at(first, y);
    if (opaque) {
      for (int row = 0; row < rows; row++) {
        System.arraycopy(texels, from + row * stride, band.pixels, at + row * band.stride, width);
      }
    } else if (tint == -1) {
      compositor.over(band.pixels, at, band.stride, width, rows, texels, from, stride);
    } else {
      int step = Band.BLOCK_STRIDE;
      for (int x = 0; x < width; x += step) {
        int w = Math.min(step, width - x);
        compositor.tint(band.block, 0, step, w, rows, texels, from + x, stride, tint);
        compositor.over(band.pixels, at + x, band.stride, w, rows, band.block, 0, step);
      }
    }
  }
}
