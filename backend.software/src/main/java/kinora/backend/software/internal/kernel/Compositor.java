package kinora.backend.software.internal.kernel;

import static kinora.backend.software.internal.kernel.Channels.blend;
import static kinora.backend.software.internal.kernel.Channels.divide;
import static kinora.backend.software.internal.kernel.Channels.divideOne;
import static kinora.backend.software.internal.kernel.Channels.spread;

/**
 * Kernels that put premultiplied pixels on a surface. A block is given by its array, the index of
 * its first pixel and the stride between its rows. A mask holds a coverage in the low byte of each
 * int.
 */
public class Compositor {
  /** Draws a colour over a box whose sides are in 256ths of a pixel from the block's corner. */
  public void box(
      int[] to, int at, int stride, int left, int top, int right, int bottom, int color) {
    int w = (right + 255) >> 8;
    int first = Math.min(right, 256) - left;
    int last = right - ((w - 1) << 8);
    for (int y = 0; y < bottom; y += 256, at += stride) {
      int down = (Math.min(bottom, y + 256) - Math.max(top, y)) * 255;
      run(to, at, 1, color, first * down);
      if (w > 1) {
        run(to, at + 1, w - 2, color, 256 * down);
        run(to, at + w - 1, 1, color, last * down);
      }
    }
  }

  private static void run(int[] to, int at, int count, int color, int area) {
    int cover = (area + 0x8000) >> 16;
    long source = spread(color) * cover;
    int rest = 255 - divideOne((color >>> 24) * cover);
    for (int i = at; i < at + count; i++) {
      to[i] = divide(source + spread(to[i]) * rest);
    }
  }

  /** Draws a colour over a wide block, whose width is a multiple of twice {@link Kernels#LANES}. */
  public void wash(int[] to, int at, int stride, int w, int h, int color) {
    box(to, at, stride, 0, 0, w << 8, h << 8, color);
  }

  /** Draws some colours in turn over an opaque block. */
  public void glaze(int[] to, int at, int stride, int w, int h, Glazes glazes) {
    for (int y = 0; y < h; y++, at += stride) {
      for (int i = 0; i < glazes.count; i++) {
        run(to, at, w, glazes.colors[i], 255 << 16);
      }
    }
  }

  /** Draws what glyphs have in some rows, given the index of the first row's first pixel. */
  public void glyphs(
      int[] to, int at, int stride, int top, int rows, GlyphList list, int[][] bitmaps) {
    int[] data = list.data;
    for (int g = 0, size = list.size; g < size; g += GlyphList.FIELDS) {
      int[] mask = bitmaps[data[g + GlyphList.SLOT]];
      int maskStride = data[g + GlyphList.STRIDE];
      int w = data[g + GlyphList.WIDTH];
      int y = Math.max(data[g + GlyphList.TOP], top);
      int from = data[g + GlyphList.CORNER] + (y - data[g + GlyphList.TOP]) * maskStride;
      int first = at + (y - top) * stride + data[g + GlyphList.LEFT];
      int h = Math.min(data[g + GlyphList.BOTTOM], top + rows) - y;
      mask(to, first, stride, w, h, mask, from, maskStride, list.color);
    }
  }

  /** Draws a colour through a mask. */
  public void mask(
      int[] to,
      int at,
      int stride,
      int w,
      int h,
      int[] mask,
      int maskAt,
      int maskStride,
      int color) {
    long source = spread(color);
    long whole = source * 255;
    int alpha = color >>> 24;
    for (int y = 0; y < h; y++, at += stride, maskAt += maskStride) {
      // A step that varies spares a short row the set-up of an unrolled loop.
      for (int x = 0, step = Math.min(w, 1); x < w; x += step) {
        int cover = mask[maskAt + x] & 0xFF;
        if (cover == 255) {
          to[at + x] = alpha == 255 ? color : blend(whole, 255 - alpha, to[at + x]);
        } else if (cover != 0) {
          to[at + x] = blend(source * cover, 255 - divideOne(alpha * cover), to[at + x]);
        }
      }
    }
  }

  /** Draws a block over another. */
  public void over(
      int[] to, int at, int stride, int w, int h, int[] from, int fromAt, int fromStride) {
    for (int y = 0; y < h; y++) {
      overRun(to, at + y * stride, from, fromAt + y * fromStride, w);
    }
  }

  static void overRun(int[] to, int at, int[] from, int fromAt, int count) {
    for (int i = 0; i < count; i++) {
      int source = from[fromAt + i];
      if (source >>> 24 == 255) {
        to[at + i] = source;
      } else if (source != 0) {
        to[at + i] = Channels.over(source, to[at + i]);
      }
    }
  }

  /** Copies a block into scratch memory, multiplying each channel by the tint's. */
  public void tint(
      int[] to,
      int at,
      int stride,
      int w,
      int h,
      int[] from,
      int fromAt,
      int fromStride,
      int tint) {
    for (int y = 0; y < h; y++, at += stride, fromAt += fromStride) {
      for (int x = 0; x < w; x++) {
        to[at + x] = Channels.product(from[fromAt + x], tint);
      }
    }
  }

  /** Multiplies a run of scratch pixels by a run of coverages. */
  public void scale(int[] pixels, int[] mask, int count) {
    for (int i = 0; i < count; i++) {
      pixels[i] = divide(spread(pixels[i]) * (mask[i] & 0xFF));
    }
  }
}
