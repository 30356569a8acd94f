package kinora.engine.assets.internal.zstd;

import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/**
 * Decodes Zstandard, as RFC 8878 gives it, with no dictionaries. A frame's size and checksum are
 * checked by the read that goes past its last byte. Faults of the data throw {@link BadFrame}, and
 * a window that is past the limits throws {@code TooLarge}.
 */
public final class ZstdStream extends InputStream {
  private static final long MAGIC = 0xFD2FB528L;

  /** Sixteen numbers from this one begin a frame that is to be skipped. */
  private static final long SKIPPED_MAGIC = 0x184D2A50L;

  private final FrameBytes in;
  private long bytesLeft;
  private byte[] spareRing = {};
  private @Nullable ZstdFrame frame;

  /** Opens data that may decode to {@code most} bytes, and never takes more memory than that. */
  public ZstdStream(byte[] data, long most) {
    in = new FrameBytes(data, 0, data.length);
    bytesLeft = most;
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    if (length == 0) {
      return 0;
    }
    while (frame != null || in.left() > 0) {
      if (frame == null) {
        frame = nextFrame();
        continue;
      }
      int count = frame.read(into, offset, length);
      if (count > 0) {
        return count;
      }
      bytesLeft -= frame.length();
      spareRing = frame.ring;
      frame = null;
    }
    return -1;
  }

  private @Nullable ZstdFrame nextFrame() throws IOException {
    long magic = in.number(4);
    if ((magic & ~15) == SKIPPED_MAGIC) {
      in.take(in.number(4));
      return null;
    }
    BadFrame.unless(magic == MAGIC, "it is not Zstandard");
    return new ZstdFrame(in, bytesLeft, spareRing);
  }
}
