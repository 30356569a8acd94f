package kinora.backend.software.internal.raster;

/** Draws upright rectangles of one colour. Their sides are in 256ths of a pixel. */
final class Boxes {
  private Boxes() {}

  /** Draws a box that lies within the band. */
  static void draw(Band band, int left, int top, int right, int bottom, int color) {
    if (right - left < (color >>> 24 == 255 ? 64 : Band.WIDE) << 8 || bottom - top < 3 << 8) {
      blend(band, left, top, right, bottom, color);
    } else {
      drawLarge(band, left, top, right, bottom, color);
    }
  }

  /** Fills the inside, and blends only what there is of the four edges. */
  private static void drawLarge(Band band, int left, int top, int right, int bottom, int color) {
    int x0 = (left + 255) & ~255;
    int x1 = right & ~255;
    int y0 = (top + 255) & ~255;
    int y1 = bottom & ~255;
    band.fill(x0 >> 8, y0 >> 8, (x1 - x0) >> 8, (y1 - y0) >> 8, color);
    blend(band, left, top, right, y0, color);
    blend(band, left, y1, right, bottom, color);
    blend(band, left, y0, x0, y1, color);
    blend(band, x1, y0, right, y1, color);
  }

  private static void blend(Band band, int left, int top, int right, int bottom, int color) {
    if (left < right && top < bottom) {
      int at = band.at(left >> 8, top >> 8);
      int w = right - (left & ~255);
      int h = bottom - (top & ~255);
      band.kernels
          .compositor()
          .box(band.pixels, at, band.stride, left & 255, top & 255, w, h, color);
    }
  }
}
