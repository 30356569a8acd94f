package kinora.engine.assets.internal.zstd;

/** The hash XXH64 with the seed 0, whose lower half is a frame's checksum. */
final class Xxh64 {
  private static final long P1 = 0x9E3779B185EBCA87L;
  private static final long P2 = 0xC2B2AE3D27D4EB4FL;
  private static final long P3 = 0x165667B19E3779F9L;
  private static final long P4 = 0x85EBCA77C2B2AE63L;
  private static final long P5 = 0x27D4EB2F165667C5L;
  private static final int[] TURNS = {1, 7, 12, 18};
  private static final int STRIPE = 32;

  @SuppressWarnings("ConstantOverflow") // The hash works modulo 2 to the 64.
  private final long[] lanes = {P1 + P2, P2, 0, -P1};

  private final byte[] stripe = new byte[STRIPE];
  private long length;

  void add(byte[] bytes, int offset, int count) {
    for (int i = offset; i < offset + count; i++) {
      stripe[(int) length & (STRIPE - 1)] = bytes[i];
      if ((++length & (STRIPE - 1)) == 0) {
        for (int lane = 0; lane < lanes.length; lane++) {
          lanes[lane] = round(lanes[lane], word(8 * lane, 8));
        }
      }
    }
  }

  long value() {
    long hash = (length < STRIPE ? P5 : merged()) + length;
    int end = (int) length & (STRIPE - 1);
    int at = 0;
    for (; at + 8 <= end; at += 8) {
      hash = Long.rotateLeft(hash ^ round(0, word(at, 8)), 27) * P1 + P4;
    }
    for (; at + 4 <= end; at += 4) {
      hash = Long.rotateLeft(hash ^ (word(at, 4) * P1), 23) * P2 + P3;
    }
    for (; at < end; at++) {
      hash = Long.rotateLeft(hash ^ (word(at, 1) * P5), 11) * P1;
    }
    hash = (hash ^ (hash >>> 33)) * P2;
    hash = (hash ^ (hash >>> 29)) * P3;
    return hash ^ (hash >>> 32);
  }

  private long merged() {
    long hash = 0;
    for (int lane = 0; lane < lanes.length; lane++) {
      hash += Long.rotateLeft(lanes[lane], TURNS[lane]);
    }
    for (long lane : lanes) {
      hash = (hash ^ round(0, lane)) * P1 + P4;
    }
    return hash;
  }

  private static long round(long lane, long word) {
    return Long.rotateLeft(lane + word * P2, 31) * P1;
  }

  private long word(int at, int size) {
    long word = 0;
    for (int i = at + size - 1; i >= at; i--) {
      word = (word << 8) | (stripe[i] & 0xFF);
    }
    return word;
  }
}
