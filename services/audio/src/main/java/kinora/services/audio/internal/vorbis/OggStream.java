package kinora.services.audio.internal.vorbis;

import java.util.Arrays;

/** The packets of one Ogg stream, gathered from its pages. Nothing changes it once it is read. */
public final class OggStream {
  /** The position of a packet that is not the last to end on its page. */
  static final long NO_POSITION = -1;

  private final byte[] bytes;
  private int length;
  private int[] ends = new int[64];
  private long[] positions = new long[64];
  private int count;

  /** Makes room for packets of so many bytes in all. */
  public OggStream(int capacity) {
    bytes = new byte[capacity];
  }

  /** Adds a page, whose table of segments starts at {@code table} and is followed by them. */
  public void addPage(byte[] file, int table, int segments, long position) {
    int before = count;
    int start = length;
    for (int i = 0; i < segments; i++) {
      int size = file[table + i] & 0xFF;
      length += size;
      if (size < 255) {
        endPacket();
      }
    }
    System.arraycopy(file, table + segments, bytes, start, length - start);
    if (count > before) {
      positions[count - 1] = position;
    }
  }

  private void endPacket() {
    if (count == ends.length) {
      ends = Arrays.copyOf(ends, 2 * count);
      positions = Arrays.copyOf(positions, 2 * count);
    }
    ends[count] = length;
    positions[count++] = NO_POSITION;
  }

  int count() {
    return count;
  }

  PacketBits packet(int index) {
    return new PacketBits(bytes, index == 0 ? 0 : ends[index - 1], ends[index]);
  }

  /** Returns the frames that its page says have been played by a packet's end. */
  long position(int index) {
    return positions[index];
  }
}
