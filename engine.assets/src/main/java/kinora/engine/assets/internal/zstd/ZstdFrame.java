package kinora.engine.assets.internal.zstd;

import java.io.IOException;
import kinora.engine.assets.internal.data.TooLarge;
import org.jspecify.annotations.Nullable;

/** One frame, which is a header, some blocks and perhaps a checksum. It decodes as it is read. */
final class ZstdFrame {
  /** The most bytes that are kept to be repeated, as in the format's own decoder. */
  private static final int LARGEST_WINDOW = 128 << 20;

  private final FrameBytes in;
  private final FrameWindow window;
  private final BlockLiterals literals = new BlockLiterals();
  private final BlockSequences sequences = new BlockSequences();
  private final @Nullable Xxh64 hash;

  /** The size of the content, or -1 if the header does not give it. */
  private final long size;

  /** The window's memory, for the next frame to use. */
  final byte[] ring;

  private boolean hasMoreBlocks = true;

  /** Reads the header that follows the magic number. The content may have {@code most} bytes. */
  ZstdFrame(FrameBytes in, long most, byte[] spareRing) throws IOException {
    this.in = in;
    int flags = in.next();
    BadFrame.unless((flags & 0x08) == 0, "a reserved bit is set");
    hash = (flags & 0x04) == 0 ? null : new Xxh64();
    boolean oneSegment = (flags & 0x20) != 0;
    long reach = oneSegment ? most : reach(in.next());
    BadFrame.unless(in.number((1 << (flags & 3)) >> 1) == 0, "it needs a dictionary");
    int sizeLength = flags >> 6 == 0 && !oneSegment ? 0 : 1 << (flags >> 6);
    long written = in.number(sizeLength) + (sizeLength == 2 ? 256 : 0);
    BadFrame.unless(written >= 0 && written <= most, FrameWindow.TOO_LONG);
    size = sizeLength == 0 ? -1 : written;
    long longest = size < 0 ? most : size;
    long kept = Math.min(reach, longest);
    ring = kept <= spareRing.length ? spareRing : newRing(kept);
    window = new FrameWindow(ring, longest);
  }

  private static long reach(int descriptor) {
    long base = 1L << (10 + (descriptor >> 3));
    return base + base / 8 * (descriptor & 7);
  }

  private static byte[] newRing(long size) throws TooLarge {
    // What is made from the content needs most of the heap.
    long limit = Math.min(LARGEST_WINDOW, Runtime.getRuntime().maxMemory() / 4);
    if (size > limit) {
      throw new TooLarge(
          "its Zstandard window takes %s bytes, and the limit is 128 MiB, or a quarter of the heap"
              .formatted(size));
    }
    return new byte[(int) size];
  }

  long length() {
    return window.written();
  }

  /** Reads at least one byte, or else checks the frame's end and returns -1. */
  int read(byte[] into, int offset, int length) throws BadFrame {
    while (window.unread() == 0 && hasMoreBlocks) {
      decodeBlock();
    }
    if (window.unread() == 0) {
      BadFrame.unless(size < 0 || size == length(), "it holds fewer bytes than it says");
      BadFrame.unless(
          hash == null || (int) in.number(4) == (int) hash.value(), "its checksum does not match");
      return -1;
    }
    int count = window.read(into, offset, length);
    if (hash != null) {
      hash.add(into, offset, count);
    }
    return count;
  }

  private void decodeBlock() throws BadFrame {
    int header = (int) in.number(3);
    hasMoreBlocks = (header & 1) == 0;
    int length = header >> 3;
    BadFrame.unless(length <= FrameWindow.LONGEST_BLOCK, "a block is longer than 128 KiB");
    switch ((header >> 1) & 3) {
      case 0 -> window.append(in, length);
      case 1 -> window.fill((byte) in.next(), length);
      case 2 -> {
        FrameBytes block = in.take(length);
        sequences.run(block, literals.read(block, window.room()), window);
      }
      default -> throw new BadFrame("a block is of no known kind");
    }
  }
}
