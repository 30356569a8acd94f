package kinora.engine.assets.internal.zstd;

/** A range of compressed bytes that is read from the front, and never past its end. */
final class FrameBytes {
  private final byte[] bytes;
  private final int end;
  private int at;

  FrameBytes(byte[] bytes, int from, int end) {
    this.bytes = bytes;
    this.at = from;
    this.end = end;
  }

  int left() {
    return end - at;
  }

  int next() throws BadFrame {
    BadFrame.unless(at < end, "it is cut short");
    return bytes[at++] & 0xFF;
  }

  /** Reads a little-endian number of up to eight bytes. */
  long number(int length) throws BadFrame {
    long number = 0;
    for (int i = 0; i < length; i++) {
      number |= (long) next() << 8 * i;
    }
    return number;
  }

  /** Moves past some bytes, and returns them as a range of their own. */
  FrameBytes take(long length) throws BadFrame {
    BadFrame.unless(length <= left(), "it is cut short");
    int from = at;
    at += (int) length;
    return new FrameBytes(bytes, from, at);
  }

  /** Returns up to 31 bits from some bits ahead, the lowest first. Those past the end are 0. */
  int bits(int ahead, int count) {
    int first = at + (ahead >>> 3);
    long word = 0;
    for (int i = Math.min(end - 1, at + ((ahead + count) >>> 3)); i >= first; i--) {
      word = word << 8 | (bytes[i] & 0xFF);
    }
    return (int) (word >>> (ahead & 7) & (1L << count) - 1);
  }
}
