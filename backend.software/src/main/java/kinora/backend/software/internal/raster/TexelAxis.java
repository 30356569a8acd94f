package kinora.backend.software.internal.raster;

import kinora.backend.software.internal.kernel.UprightSpan.Taps;

/** How the texels of an upright image fall on the pixels, along x or along y. */
final class TexelAxis {
  /** Below this scale a step could overflow. */
  static final float LEAST_SCALE = 1f / 1024;

  private static final int BOTH_HALVES = 0x10001;

  /** Texels are counted with 32 bits of fraction. */
  private static final long TEXEL = 1L << 32;

  /** The first pixel that the image reaches. */
  int from;

  /** The pixel after the last. */
  int to;

  private long start;
  private long step;
  private int last;
  private int fraction;
  private int firstCover;
  private int lastCover;

  /** Puts texel edge t at {@code scale * t + shift}, and keeps the pixels between two limits. */
  void set(float scale, float shift, int texels, boolean linear, boolean hard, int min, int max) {
    double end = shift + (double) scale * texels;
    double low = scale > 0 ? shift : end;
    double high = scale > 0 ? end : shift;
    from = hard ? min : Math.max((int) low, min);
    to = hard ? max : Math.min((int) Math.ceil(high), max);
    firstCover = hard ? 256 : cover(from, low, high);
    lastCover = hard ? 256 : cover(to - 1, low, high);
    double perPixel = TEXEL / (double) scale;
    step = (long) perPixel;
    start = (long) ((from + 0.5 - shift) * perPixel) + (linear ? TEXEL / 512 - TEXEL / 2 : 0);
    fraction = linear ? 255 : 0;
    last = texels - 1;
  }

  /** Returns whether any pixel mixes two texels. */
  boolean mixes() {
    return fraction != 0 && ((int) step != 0 || (int) start >>> 24 != 0);
  }

  /** Returns whether no texel is skipped from one pixel to the next. */
  boolean enlarges() {
    return Math.abs(step) <= TEXEL;
  }

  /** Returns whether the pixels take one texel after another, with none but the ends clamped. */
  boolean isRun() {
    long first = start >> 32;
    return step == TEXEL && first >= -1 && first + (to - from - 1) <= last;
  }

  /** Returns the first texel of a pixel, which may lie outside the image. */
  int texel(int pixel) {
    return (int) (start + (pixel - from) * step >> 32);
  }

  /** Finds the texels and weights of some pixels. */
  void fill(Taps taps, int pixel, int count) {
    int reach = mixes() ? 1 : 0;
    long place = start + (pixel - from) * step;
    for (int i = 0; i < count; i++, place += step) {
      int texel = (int) (place >> 32);
      int weight = ((int) place >>> 24 & fraction) * BOTH_HALVES;
      taps.first[i] = Math.min(Math.max(texel, 0), last);
      taps.second[i] = Math.min(Math.max(texel + reach, 0), last);
      taps.firstWeight[i] = 256 * BOTH_HALVES - weight;
      taps.secondWeight[i] = weight;
    }
    if (pixel == from) {
      fade(taps, 0, firstCover);
    }
    if (pixel + count == to && to - from > 1) {
      fade(taps, count - 1, lastCover);
    }
  }

  private static void fade(Taps taps, int at, int cover) {
    int second = ((taps.secondWeight[at] & 0xFFFF) * cover + 128) >> 8;
    taps.firstWeight[at] = (cover - second) * BOTH_HALVES;
    taps.secondWeight[at] = second * BOTH_HALVES;
  }

  private static int cover(int pixel, double low, double high) {
    return (int) ((Math.min(pixel + 1, high) - Math.max(pixel, low)) * 256 + 0.5);
  }
}
