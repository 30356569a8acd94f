package kinora.engine.loop.internal.journal;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.CRC32C;
import kinora.engine.loop.ReplayException;
import kinora.engine.loop.internal.latch.EventCodes;
import kinora.engine.loop.internal.platform.LoopPlatform;
import org.jspecify.annotations.Nullable;

/**
 * Reads a recording's chunks in order, checking each. A file that is cut short just ends, and so
 * does one that turns to zeros, as the unwritten blocks of a file do after a power cut.
 */
final class ChunkReader implements AutoCloseable {
  private static final ChunkKind[] KINDS = ChunkKind.values();

  private final Path file;
  private final DataInputStream in;
  private final CRC32C check = new CRC32C();
  private ByteBuffer payload = ByteBuffer.allocate(0);
  private int version;
  private long position;
  private long chunkStart;

  ChunkReader(LoopPlatform platform, Path file) {
    this.file = file;
    try {
      in = new DataInputStream(new BufferedInputStream(platform.readRecording(file)));
    } catch (IOException e) {
      throw new ReplayException("Cannot read the recording " + e.getMessage(), e);
    }
  }

  /** Moves to the next chunk and returns its kind, or null if no whole chunk is left. */
  @Nullable ChunkKind next() {
    try {
      if (version == 0) {
        readVersion();
      }
      chunkStart = position;
      ByteBuffer head = readChecked(1 + Integer.BYTES);
      ChunkKind kind = EventCodes.member(head, KINDS);
      int length = head.getInt();
      if (length < 0 || length > ChunkKind.MOST_BYTES) {
        throw damaged("a chunk claims " + length + " bytes, and the limit is 64 MiB", null);
      }
      payload = readChecked(length);
      return kind;
    } catch (EOFException e) {
      return null;
    } catch (IllegalArgumentException e) {
      throw damaged(String.valueOf(e.getMessage()), e);
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  /** Returns the file's format, once a chunk has been read. */
  int version() {
    return version;
  }

  ByteBuffer payload() {
    return payload;
  }

  ReplayException damaged(String how, @Nullable Throwable cause) {
    return new ReplayException(
        "The recording " + file + " is damaged near byte " + chunkStart + ": " + how, cause);
  }

  @Override
  public void close() {
    try {
      in.close();
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  private void readVersion() throws IOException {
    byte[] magic = ChunkKind.MAGIC.getBytes(US_ASCII);
    if (!Arrays.equals(magic, in.readNBytes(magic.length))) {
      throw new ReplayException(file + " is not a Kinora recording", null);
    }
    version = in.readInt();
    position = (long) magic.length + Integer.BYTES;
    if (version < 1) {
      throw damaged("its format is " + version, null);
    }
    if (version > ChunkKind.VERSION) {
      throw new ReplayException(
          "The recording %s has format %d, and this Kinora reads up to %d; use a newer version"
              .formatted(file, version, ChunkKind.VERSION),
          null);
    }
  }

  private ByteBuffer readChecked(int length) throws IOException {
    byte[] bytes = in.readNBytes(length);
    int stored = in.readInt();
    check.update(bytes);
    if (stored != (int) check.getValue()) {
      if ((byte) stored == 0 && restIsZeros()) {
        throw new EOFException();
      }
      throw damaged("a checksum does not match", null);
    }
    position += (long) length + Integer.BYTES;
    return ByteBuffer.wrap(bytes);
  }

  private boolean restIsZeros() throws IOException {
    int next;
    do {
      next = in.read();
    } while (next == 0);
    return next < 0;
  }

  private ReplayException unreadable(IOException e) {
    return new ReplayException("Cannot read the recording " + file + ": " + e.getMessage(), e);
  }
}
