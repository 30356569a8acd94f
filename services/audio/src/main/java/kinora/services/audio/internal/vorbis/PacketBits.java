package kinora.services.audio.internal.vorbis;

/** Reads a packet from each byte's lowest bit up. Past its end all bits are zero. */
final class PacketBits {
  private final byte[] bytes;
  private final int end;
  private int next;
  private long held;
  private int heldCount;
  private boolean overrun;

  PacketBits(byte[] bytes, int start, int end) {
    this.bytes = bytes;
    this.end = end;
    next = start;
  }

  /** Returns how many bits a number needs. */
  static int width(int value) {
    return 32 - Integer.numberOfLeadingZeros(value);
  }

  /** Returns up to 32 bits, and leaves them to be read. */
  int peek(int count) {
    if (heldCount < count) {
      for (; heldCount <= 56 && next < end; heldCount += 8) {
        held |= (bytes[next++] & 0xFFL) << heldCount;
      }
    }
    return (int) (held & ((1L << count) - 1));
  }

  /** Passes over bits that have been peeked at. */
  void skip(int count) {
    if (count > heldCount) {
      abandon();
    } else {
      held >>>= count;
      heldCount -= count;
    }
  }

  int read(int count) {
    int value = peek(count);
    skip(count);
    return value;
  }

  boolean readFlag() {
    return read(1) != 0;
  }

  /** Reads the number of one of {@code limit} things in a header. */
  int readIndex(int count, int limit, String thing) {
    int index = read(count);
    require(index < limit, thing + " that does not exist");
    return index;
  }

  /** Refuses a header that has ended early, or else has a fault. */
  void require(boolean valid, String fault) {
    if (overrun || !valid) {
      throw new IllegalArgumentException(
          "it is damaged: its Vorbis header " + (overrun ? "ends early" : "has " + fault));
    }
  }

  /** Gives up the rest of the packet. */
  void abandon() {
    overrun = true;
    next = end;
    held = 0;
    heldCount = 0;
  }

  /** Returns whether more has been read than there was. */
  boolean isOverrun() {
    return overrun;
  }
}
