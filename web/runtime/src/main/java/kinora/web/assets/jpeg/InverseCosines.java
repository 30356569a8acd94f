package kinora.web.assets.jpeg;

import java.util.Arrays;

/**
 * Turns coefficients into samples, by the method of Loeffler, Ligtenberg and Moschytz (1989). Its
 * factors have 13 bits of fraction, and 2 more bits are kept between the columns and the rows.
 */
final class InverseCosines {
  /** Where in a block each coefficient belongs. They are stored along its diagonals. */
  private static final int[] ZIGZAG = zigzag();

  private InverseCosines() {}

  private static int[] zigzag() {
    int[] places = new int[64];
    int next = 0;
    for (int diagonal = 0; diagonal < 15; diagonal++) {
      for (int i = Math.max(0, diagonal - 7); i <= Math.min(7, diagonal); i++) {
        places[next++] = diagonal % 2 == 1 ? 8 * i + diagonal - i : 8 * (diagonal - i) + i;
      }
    }
    return places;
  }

  /** Returns a channel's samples, with 8 in a row for each of its blocks. */
  static byte[] samples(JpegChannel channel) {
    short[] coefficients = channel.coefficients;
    int stride = 8 * channel.blocksPerRow;
    byte[] samples = new byte[coefficients.length];
    int[] block = new int[64];
    for (int n = 0; n < coefficients.length / 64; n++) {
      Arrays.fill(block, 0);
      for (int k = 0; k < 64; k++) {
        if (coefficients[64 * n + k] != 0) {
          block[ZIGZAG[k]] = coefficients[64 * n + k] * channel.steps[k];
        }
      }
      for (int column = 0; column < 8; column++) {
        transform(block, column, 8, 11);
      }
      int corner = n / channel.blocksPerRow * 8 * stride + n % channel.blocksPerRow * 8;
      for (int row = 0; row < 8; row++) {
        transform(block, 8 * row, 1, 18);
        for (int x = 0; x < 8; x++) {
          samples[corner + row * stride + x] = (byte) JpegColours.level(block[8 * row + x] + 128);
        }
      }
    }
    return samples;
  }

  /** Transforms eight values in place, and rounds away their lowest bits. */
  private static void transform(int[] v, int at, int step, int dropped) {
    int half = 1 << (dropped - 1);
    int sum = ((v[at] + v[at + 4 * step]) << 13) + half;
    int difference = ((v[at] - v[at + 4 * step]) << 13) + half;
    int turned = (v[at + 2 * step] + v[at + 6 * step]) * 4433;
    int outer = turned + v[at + 2 * step] * 6270;
    int inner = turned - v[at + 6 * step] * 15137;
    int x1 = v[at + step];
    int x3 = v[at + 3 * step];
    int x5 = v[at + 5 * step];
    int x7 = v[at + 7 * step];
    int all = (x1 + x3 + x5 + x7) * 9633;
    int x17 = (x1 + x7) * -7373;
    int x35 = (x3 + x5) * -20995;
    int x37 = all - (x3 + x7) * 16069;
    int x15 = all - (x1 + x5) * 3196;
    mirror(v, at, at + 7 * step, sum + outer, x1 * 12299 + x17 + x15, dropped);
    mirror(v, at + step, at + 6 * step, difference + inner, x3 * 25172 + x35 + x37, dropped);
    mirror(v, at + 2 * step, at + 5 * step, difference - inner, x5 * 16819 + x35 + x15, dropped);
    mirror(v, at + 3 * step, at + 4 * step, sum - outer, x7 * 2446 + x17 + x37, dropped);
  }

  private static void mirror(int[] v, int near, int far, int even, int odd, int dropped) {
    v[near] = (even + odd) >> dropped;
    v[far] = (even - odd) >> dropped;
  }
}
