package kinora.engine.assets.internal.zstd;

import java.util.Arrays;

/** The latest bytes of a frame's content, in a ring: those to be read, and those to be repeated. */
final class FrameWindow {
  static final String TOO_LONG = "it holds more bytes than it should";
  static final int LONGEST_BLOCK = 128 << 10;

  private final byte[] ring;
  private final long most;
  private int end;
  private int unread;
  private long written;

  /** Keeps as many bytes as the ring holds, of a content that has {@code most} or fewer. */
  FrameWindow(byte[] ring, long most) {
    this.ring = ring;
    this.most = most;
  }

  long written() {
    return written;
  }

  int unread() {
    return unread;
  }

  /** Returns how many more bytes a block may write. All before the block must have been read. */
  int room() {
    return (int) Math.min(most - written, Math.min(LONGEST_BLOCK, ring.length) - unread);
  }

  void append(FrameBytes from, int count) throws BadFrame {
    reserve(count);
    for (int i = 0; i < count; i++) {
      ring[end] = (byte) from.next();
      advance(1);
    }
  }

  void fill(byte value, int count) throws BadFrame {
    reserve(count);
    for (int left = count, length; left > 0; left -= length) {
      length = Math.min(left, ring.length - end);
      Arrays.fill(ring, end, end + length, value);
      advance(length);
    }
  }

  /** Copies bytes from a distance back. The copy may run on into itself. */
  void repeat(long distance, int count) throws BadFrame {
    BadFrame.unless(
        distance > 0 && distance <= Math.min(written, ring.length),
        "it repeats bytes that are out of its reach");
    reserve(count);
    int back = (int) distance;
    for (int done = 0, length; done < count; done += length) {
      // What is copied has the distance as its period, so it serves from twice as far back too.
      if (distance + done >= 2L * back && 2L * back <= ring.length) {
        back *= 2;
      }
      int from = behind(back);
      length = Math.min(Math.min(count - done, back), ring.length - Math.max(from, end));
      System.arraycopy(ring, from, ring, end, length);
      advance(length);
    }
  }

  /** Hands over some of the unread bytes, and returns how many. */
  int read(byte[] into, int offset, int length) {
    int from = behind(unread);
    int count = Math.min(Math.min(length, unread), ring.length - from);
    System.arraycopy(ring, from, into, offset, count);
    unread -= count;
    return count;
  }

  private void reserve(int count) throws BadFrame {
    BadFrame.unless(count <= room(), TOO_LONG);
    unread += count;
    written += count;
  }

  private void advance(int count) {
    end = end + count == ring.length ? 0 : end + count;
  }

  private int behind(int distance) {
    return end >= distance ? end - distance : end - distance + ring.length;
  }
}
