package kinora.web.assets.jpeg;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import kinora.engine.assets.internal.source.SizeLimits;

/** A picture's size and channels. */
final class JpegFrame {
  final boolean progressive;
  final int width;
  final int height;
  final int mostAcross;
  final int mostDown;
  final List<JpegChannel> channels = new ArrayList<>();

  JpegFrame(ByteBuffer header, boolean progressive, int fileBytes) throws IOException {
    this.progressive = progressive;
    int depth = header.get() & 0xFF;
    height = header.getChar();
    width = header.getChar();
    int count = header.get() & 0xFF;
    if (depth != 8 || count == 0 || count == 2 || count > 4) {
      throw JpegFaults.damaged("it has " + count + " channels of " + depth + " bits");
    }
    SizeLimits.checkImage(width, height);
    byte[] list = new byte[3 * count];
    header.get(list);
    int widest = 1;
    int tallest = 1;
    for (int at = 0; at < list.length; at += 3) {
      widest = Math.max(widest, list[at + 1] >> 4 & 15);
      tallest = Math.max(tallest, list[at + 1] & 15);
    }
    mostAcross = widest;
    mostDown = tallest;
    // No unit takes less than a bit, so a false size is found before it costs memory.
    if (unitsAcross() * unitsDown() / 8 > fileBytes) {
      throw JpegFaults.dataEnds();
    }
    for (int at = 0; at < list.length; at += 3) {
      int across = list[at + 1] >> 4 & 15;
      int down = list[at + 1] & 15;
      if (!divides(across, widest) || !divides(down, tallest)) {
        throw JpegFaults.damaged("a channel is sampled " + across + " by " + down);
      }
      channels.add(new JpegChannel(list[at] & 0xFF, across, down, list[at + 2] & 3, this));
    }
  }

  private static boolean divides(int blocks, int most) {
    return blocks >= 1 && blocks <= 4 && most % blocks == 0;
  }

  int unitsAcross() {
    return (width + 8 * mostAcross - 1) / (8 * mostAcross);
  }

  int unitsDown() {
    return (height + 8 * mostDown - 1) / (8 * mostDown);
  }
}
