package kinora.web.assets.jpeg;

/** A channel's samples at the size of the picture, a row at a time. */
final class StretchedChannel {
  /** The levels of the row that was last sought. */
  final int[] row;

  private final JpegChannel channel;
  private final byte[] samples;

  StretchedChannel(JpegChannel channel, int width) {
    this.channel = channel;
    samples = InverseCosines.samples(channel);
    row = new int[width];
  }

  /** Samples of two pixels are blended 3 to 1 with their neighbours. Others are just repeated. */
  void seek(int y) {
    int stretchX = channel.stretchX;
    int stretchY = channel.stretchY;
    int stride = 8 * channel.blocksPerRow;
    int near = y / stretchY * stride;
    int far = stretchY == 2 ? neighbour(y, channel.height) * stride : near;
    if (stretchX == 2 && stretchY <= 2 && channel.width > 2) {
      // Rounding goes up and down by turns, so that it adds no tint.
      int evenBias = stretchY == 2 ? 8 : 4;
      int oddBias = stretchY == 2 ? 7 : 8;
      for (int x = 0; x < row.length; x++) {
        int beside = neighbour(x, channel.width);
        int sum = 3 * blend(near + x / 2, far + x / 2) + blend(near + beside, far + beside);
        row[x] = (sum + (x % 2 == 0 ? evenBias : oddBias)) >> 4;
      }
    } else if (stretchX == 1) {
      for (int x = 0; x < row.length; x++) {
        row[x] = (blend(near + x, far + x) + 1 + y % 2) >> 2;
      }
    } else {
      for (int x = 0; x < row.length; x++) {
        row[x] = samples[near + x / stretchX] & 0xFF;
      }
    }
  }

  /** Returns the second nearest sample to a pixel. */
  private static int neighbour(int pixel, int samples) {
    return pixel % 2 == 0 ? Math.max(0, pixel / 2 - 1) : Math.min(samples - 1, pixel / 2 + 1);
  }

  private int blend(int near, int far) {
    return 3 * (samples[near] & 0xFF) + (samples[far] & 0xFF);
  }
}
