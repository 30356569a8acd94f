package kinora.web.assets.jpeg;

import java.util.List;

/** Joins a picture's channels into sRGB pixels. No colour profile is applied. */
final class JpegColours {
  private static final int HALF = 1 << 15;

  private JpegColours() {}

  /**
   * Returns ARGB from grey, from three colours or from four inks.
   *
   * @param luma whether the first three channels are Y, Cb and Cr
   */
  static int[] toArgb(JpegFrame frame, boolean luma) {
    List<StretchedChannel> channels =
        frame.channels.stream().map(each -> new StretchedChannel(each, frame.width)).toList();
    int count = channels.size();
    int[] first = channels.get(0).row;
    int[] second = channels.get(1 % count).row;
    int[] third = channels.get(2 % count).row;
    int[] paper = channels.get(count - 1).row;
    int[] argb = new int[frame.width * frame.height];
    for (int y = 0, at = 0; y < frame.height; y++) {
      for (StretchedChannel channel : channels) {
        channel.seek(y);
      }
      for (int x = 0; x < frame.width; x++) {
        int rgb =
            luma
                ? fromLuma(first[x], second[x] - 128, third[x] - 128)
                : first[x] << 16 | second[x] << 8 | third[x];
        argb[at++] = 0xFF000000 | (count < 4 ? rgb : darkened(luma ? ~rgb : rgb, paper[x]));
      }
    }
    return argb;
  }

  /** JFIF's factors, with 16 bits of fraction. */
  private static int fromLuma(int y, int blue, int red) {
    return level(y + ((91_881 * red + HALF) >> 16)) << 16
        | level(y + ((HALF - 22_554 * blue - 46_802 * red) >> 16)) << 8
        | level(y + ((116_130 * blue + HALF) >> 16));
  }

  /** Inks are stored as the share of the paper that each leaves bare. */
  private static int darkened(int rgb, int paper) {
    int dark = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      dark |= ((rgb >> shift & 0xFF) * paper + 127) / 255 << shift;
    }
    return dark;
  }

  static int level(int value) {
    return value < 0 ? 0 : Math.min(value, 255);
  }
}
