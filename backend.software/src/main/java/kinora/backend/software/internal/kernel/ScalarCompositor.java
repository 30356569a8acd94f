package kinora.backend.software.internal.kernel;

import static kinora.backend.software.internal.kernel.Channels.divide;
import static kinora.backend.software.internal.kernel.Channels.divideOne;
import static kinora.backend.software.internal.kernel.Channels.spread;

/** Composites one pixel at a time. */
final class ScalarCompositor implements Compositor {
  @Override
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

  @Override
  public void wash(int[] to, int at, int stride, int w, int h, int color) {
    box(to, at, stride, 0, 0, w << 8, h << 8, color);
  }

  @Override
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
    int alpha = color >>> 24;
    for (int y = 0; y < h; y++, at += stride, maskAt += maskStride) {
      for (int x = 0; x < w; x++) {
        int cover = mask[maskAt + x] & 0xFF;
        if (cover != 0) {
          to[at + x] =
              divide(source * cover + spread(to[at + x]) * (255 - divideOne(alpha * cover)));
        }
      }
    }
  }

  @Override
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

  @Override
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

  @Override
  public void scale(int[] pixels, int[] mask, int count) {
    for (int i = 0; i < count; i++) {
      pixels[i] = divide(spread(pixels[i]) * (mask[i] & 0xFF));
    }
  }
}
