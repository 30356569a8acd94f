package kinora.backend.software.internal.kernel;

import static kinora.backend.software.internal.kernel.Channels.spread;
import static kinora.backend.software.internal.kernel.Rounding.round;

/**
 * Kernels that take weighted sums of pixels. They work on lines of floats, each of which holds a
 * plane of {@link #PLANE} values for blue, then green, red and alpha.
 */
public class Convolver {
  /** The pixels in a line. */
  public static final int PLANE = 128;

  /** The floats in a line. */
  public static final int LINE = 4 * PLANE;

  /**
   * Adds the columns of a block, of at most 256 rows, to a line.
   *
   * @param channels the bits of each pixel that count
   * @param threshold what each channel loses first, down to zero
   */
  public void unpack(
      float[] to,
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
      to[at + x] += (int) sum & 0xFFFF;
      to[at + x + PLANE] += (int) (sum >>> 32) & 0xFFFF;
      to[at + x + 2 * PLANE] += (int) sum >>> 16;
      to[at + x + 3 * PLANE] += (int) (sum >>> 48);
    }
  }

  /** Adds the sum of two lines, times a weight, to the line that starts at {@code at}. */
  public void addPair(
      float[] to, int at, float[] from, int first, int second, float weight, int count) {
    for (int i = 0; i < count; i++) {
      to[at + i] += (from[first + i] + from[second + i]) * weight;
    }
  }

  /** Scales a line and rounds it to pixels, raising each alpha to the greatest colour channel. */
  public void pack(int[] to, float[] from, int fromAt, float scale, int count) {
    for (int i = 0; i < count; i++) {
      int blue = round(from[fromAt + i] * scale, 255);
      int green = round(from[fromAt + PLANE + i] * scale, 255);
      int red = round(from[fromAt + 2 * PLANE + i] * scale, 255);
      int alpha = round(from[fromAt + 3 * PLANE + i] * scale, 255);
      to[i] = Math.max(Math.max(alpha, red), Math.max(green, blue)) << 24;
      to[i] |= red << 16 | green << 8 | blue;
    }
  }
}
