package kinora.engine.assets.internal.zstd;

/** Bits that are read from the last to the first, as Huffman and FSE codes are. */
final class BackwardBits {
  private final FrameBytes bytes;

  /** How many are unread. It is negative once more have been read than there are. */
  private int left;

  /** The highest bit that is set in the last byte marks where the bits begin. */
  BackwardBits(FrameBytes bytes) throws BadFrame {
    this.bytes = bytes;
    int before = 8 * (bytes.left() - 1);
    int last = before < 0 ? 0 : bytes.bits(before, 8);
    BadFrame.unless(last != 0, "a stream of bits has no end mark");
    left = before + highestBit(last);
  }

  static int highestBit(int number) {
    return 31 - Integer.numberOfLeadingZeros(number);
  }

  /** Returns the next bits, with zeros for those that are missing. */
  int peek(int count) {
    if (left >= count) {
      return bytes.bits(left - count, count);
    }
    return left <= 0 ? 0 : bytes.bits(0, left) << count - left;
  }

  void skip(int count) {
    left -= count;
  }

  int read(int count) {
    int bits = peek(count);
    left -= count;
    return bits;
  }

  boolean isOverdrawn() {
    return left < 0;
  }

  void checkUsedUp() throws BadFrame {
    BadFrame.unless(left == 0, "a stream of bits does not end with its last symbol");
  }
}
