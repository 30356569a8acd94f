package kinora.engine.core.internal.path;

/**
 * The open cells of a grid's rows, or of its columns, as bits, so that a search runs along 64 at a
 * time. A blocked line lies on each side, and a blocked word at each end.
 */
final class OpenLines {
  private final int stride;
  private final long[] words;

  OpenLines(int length, int lines) {
    stride = (length + 63) / 64 + 2;
    words = new long[stride * (lines + 2)];
  }

  void set(int place, int line, boolean open) {
    int at = start(line) + (place >> 6);
    words[at] = open ? words[at] | 1L << place : words[at] & ~(1L << place);
  }

  boolean isOpen(int place, int line) {
    return (words[start(line) + (place >> 6)] >>> place & 1) != 0;
  }

  /**
   * Returns the first place above one that is blocked, or beside which a wall has just ended. Only
   * there can a shortest way need to turn.
   */
  int stopAbove(int place, int line) {
    int start = start(line);
    long ahead = -1L << (place + 1);
    for (int at = start + ((place + 1) >> 6); ; at++) {
      long left = words[at - stride];
      long right = words[at + stride];
      long leftBehind = left << 1 | words[at - stride - 1] >>> 63;
      long rightBehind = right << 1 | words[at + stride - 1] >>> 63;
      long stops = (~words[at] | (left & ~leftBehind) | (right & ~rightBehind)) & ahead;
      if (stops != 0) {
        return 64 * (at - start) + Long.numberOfTrailingZeros(stops);
      }
      ahead = -1;
    }
  }

  /** The same below a place. It may return -1. */
  int stopBelow(int place, int line) {
    int start = start(line);
    long ahead = -1L >>> ~(place - 1);
    for (int at = start + ((place - 1) >> 6); ; at--) {
      long left = words[at - stride];
      long right = words[at + stride];
      long leftBehind = left >>> 1 | words[at - stride + 1] << 63;
      long rightBehind = right >>> 1 | words[at + stride + 1] << 63;
      long stops = (~words[at] | (left & ~leftBehind) | (right & ~rightBehind)) & ahead;
      if (stops != 0) {
        return 64 * (at - start) + 63 - Long.numberOfLeadingZeros(stops);
      }
      ahead = -1;
    }
  }

  private int start(int line) {
    return (line + 1) * stride + 1;
  }
}
