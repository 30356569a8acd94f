package kinora.backend.software.internal.raster;

import kinora.backend.software.internal.kernel.GlyphList;
import kinora.engine.api.backend.Bitmap;
import kinora.engine.api.backend.GlyphRun;

/** A run of glyphs: one colour through bitmaps of coverages. */
final class GlyphOp extends RasterOp {
  private final GlyphList list = new GlyphList();
  private final BitmapSlots bitmaps;

  GlyphOp(BitmapSlots bitmaps) {
    this.bitmaps = bitmaps;
  }

  /** Takes what a scissor leaves of a run, and sets the window around it. */
  void set(GlyphRun run, int minX, int minY, int maxX, int maxY) {
    int count = run.count();
    list.reset(count);
    list.color = run.color();
    left = maxX;
    top = maxY;
    right = minX;
    bottom = minY;
    int[] data = list.data;
    int at = 0;
    for (int i = 0; i < count; i++) {
      Bitmap mask = run.mask(i);
      int stride = mask.width();
      int x = run.x(i);
      int y = run.y(i);
      int x0 = Math.max(x, minX);
      int y0 = Math.max(y, minY);
      int x1 = Math.min(x + stride, maxX);
      int y1 = Math.min(y + mask.height(), maxY);
      if (x0 < x1 && y0 < y1) {
        data[at + GlyphList.LEFT] = x0;
        data[at + GlyphList.WIDTH] = x1 - x0;
        data[at + GlyphList.TOP] = y0;
        data[at + GlyphList.BOTTOM] = y1;
        data[at + GlyphList.SLOT] = bitmaps.slotOf(mask);
        data[at + GlyphList.CORNER] = (y0 - y) * stride + x0 - x;
        data[at + GlyphList.STRIDE] = stride;
        at += GlyphList.FIELDS;
        left = Math.min(left, x0);
        top = Math.min(top, y0);
        right = Math.max(right, x1);
        bottom = Math.max(bottom, y1);
      }
    }
    list.size = at;
  }

  @Override
  void draw(Band band, int y, int rows) {
    band.kernels
        .compositor()
        .glyphs(band.pixels, band.at(0, y), band.stride, y, rows, list, bitmaps.texels);
  }
}
