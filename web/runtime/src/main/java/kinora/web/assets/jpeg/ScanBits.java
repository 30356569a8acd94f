package kinora.web.assets.jpeg;

import java.io.IOException;

/** The coded data of a scan, bit by bit. It stops at a marker. */
final class ScanBits {
  private final byte[] bytes;
  private int at;

  /** The lowest {@code count} bits are unread. */
  private int held;

  private int count;

  ScanBits(byte[] bytes, int start) {
    this.bytes = bytes;
    at = start;
  }

  /** Returns the index of the 0xFF of the first marker from an index on, past any padding. */
  static int nextMarker(byte[] bytes, int from) throws IOException {
    for (int i = from; i + 1 < bytes.length; i++) {
      if (bytes[i] == -1 && bytes[i + 1] != 0 && bytes[i + 1] != -1) {
        return i;
      }
    }
    throw JpegFaults.dataEnds();
  }

  int position() {
    return at;
  }

  /** Moves on to the data after the next marker, which must be a restart. */
  void restart() throws IOException {
    at = nextMarker(bytes, at) + 2;
    count = 0;
    if ((bytes[at - 1] & 0xF8) != 0xD0) {
      throw JpegFaults.dataEnds();
    }
  }

  int symbol(HuffmanTable table) throws IOException {
    int found = table.find(peek(HuffmanTable.LONGEST));
    if (found == 0) {
      throw count < HuffmanTable.LONGEST
          ? JpegFaults.dataEnds()
          : JpegFaults.damaged("its data does not unpack");
    }
    skip(found >> 8);
    return found & 0xFF;
  }

  /** Reads at most 16 bits. */
  int unsigned(int bits) throws IOException {
    int value = peek(bits);
    skip(bits);
    return value;
  }

  /** Reads a number whose magnitude takes some bits. One that begins with 0 is negative. */
  int signed(int bits) throws IOException {
    int value = unsigned(bits);
    return 2 * value < 1 << bits ? value + 1 - (1 << bits) : value;
  }

  private int peek(int bits) {
    while (count < bits && at + 1 < bytes.length && (bytes[at] != -1 || bytes[at + 1] == 0)) {
      held = held << 8 | (bytes[at] & 0xFF);
      count += 8;
      at += bytes[at] == -1 ? 2 : 1;
    }
    return (count >= bits ? held >> (count - bits) : held << (bits - count)) & ((1 << bits) - 1);
  }

  private void skip(int bits) throws IOException {
    count -= bits;
    if (count < 0) {
      throw JpegFaults.dataEnds();
    }
  }
}
