package kinora.backend.software.internal.kernel;

import static kinora.backend.software.internal.kernel.Channels.spread;
import static kinora.backend.software.internal.kernel.Rounding.round;

import java.util.Arrays;

/**
 * Kernels that take sums of pixels. A blur works on lines of floats, each of which holds a plane of
 * {@link #PLANE} values for blue, then green, red and alpha. A mean works on sums of columns: an
 * int for each column's red and blue, and from {@link #GREENS} another for its alpha and green.
 */
public class Convolver {
  /** The pixels in a line. */
  public static final int PLANE = 128;

  /** The floats in a line. */
  public static final int LINE = 4 * PLANE;

  /** The most columns that are summed at a time. */
  public static final int COLUMNS = 1024;

  /** Where the sums of alpha and green start. Kernels reach up to a vector past either part. */
  public static final int GREENS = COLUMNS + Kernels.LANES;

  /**
   * Sums the columns of a block of at most 256 rows. A vector's worth after them may become zero.
   *
   * @param channels the bits of each pixel that count
   * @param threshold what each channel loses first, down to zero
   */
  public void sum(
      int[] sums,
      int at,
      int[] from,
      int fromAt,
      int stride,
      int rows,
      int count,
      int channels,
      int threshold) {
    long least = spread(threshold * 0x01010101);
    for (int x = 0; x < count; x++) {
      long sum = 0;
      for (int i = fromAt + x, end = i + rows * stride; i < end; i += stride) {
        sum += Channels.excess(spread(from[i] & channels), least);
      }
      sums[at + x] = (int) sum;
      sums[at + x + GREENS] = (int) (sum >>> 32);
    }
  }

  /**
   * Makes each of some pixels from so many sums of columns, as {@link #pack} would. It spoils them.
   */
  public void fold(int[] to, int at, int[] sums, int factor, float scale, int count) {
    for (int x = 0; x < count; x++) {
      int blue = 0;
      int green = 0;
      int red = 0;
      int alpha = 0;
      for (int i = x * factor; i < (x + 1) * factor; i++) {
        blue += sums[i] & 0xFFFF;
        green += sums[i + GREENS] & 0xFFFF;
        red += sums[i] >>> 16;
        alpha += sums[i + GREENS] >>> 16;
      }
      to[at + x] = pixel(blue * scale, green * scale, red * scale, alpha * scale);
    }
  }

  /** Puts some pixels in a line. A vector's worth after them may become zero. */
  public void unpack(float[] to, int at, int[] from, int fromAt, int count) {
    for (int x = 0; x < count; x++) {
      int pixel = from[fromAt + x];
      to[at + x] = pixel & 0xFF;
      to[at + x + PLANE] = pixel >> 8 & 0xFF;
      to[at + x + 2 * PLANE] = pixel >> 16 & 0xFF;
      to[at + x + 3 * PLANE] = pixel >>> 24;
    }
  }

  /** Makes a line the weighted sum of pairs of others, whose starts are listed two by two. */
  public void convolve(float[] lines, int at, int[] starts, float[] weights, int pairs) {
    Arrays.fill(lines, at, at + LINE, 0);
    for (int pair = 0; pair < pairs; pair++) {
      int first = starts[2 * pair];
      int second = starts[2 * pair + 1];
      float weight = weights[pair];
      for (int i = 0; i < LINE; i++) {
        lines[at + i] += (lines[first + i] + lines[second + i]) * weight;
      }
    }
  }

  /** Scales a line and rounds it to pixels, raising each alpha to the greatest colour channel. */
  public void pack(int[] to, float[] from, int fromAt, float scale, int count) {
    for (int i = 0, at = fromAt; i < count; i++, at++) {
      to[i] =
          pixel(
              from[at] * scale,
              from[at + PLANE] * scale,
              from[at + 2 * PLANE] * scale,
              from[at + 3 * PLANE] * scale);
    }
  }

  private static int pixel(float b, float g, float r, float a) {
    int blue = round(b, 255);
    int green = round(g, 255);
    int red = round(r, 255);
    int alpha = Math.max(Math.max(round(a, 255), red), Math.max(green, blue));
    return alpha << 24 | red << 16 | green << 8 | blue;
  }
}
