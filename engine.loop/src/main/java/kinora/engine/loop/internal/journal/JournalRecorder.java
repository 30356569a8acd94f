package kinora.engine.loop.internal.journal;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.zip.CRC32C;
import kinora.engine.api.World;
import kinora.engine.loop.ReplayException;
import kinora.engine.loop.internal.latch.EventCodes;
import kinora.engine.loop.internal.latch.GrowingBuffer;
import kinora.engine.loop.internal.platform.LoopPlatform;
import kinora.engine.loop.internal.settings.RunConditions;
import org.jspecify.annotations.Nullable;

/**
 * Writes a recording. A frame's input reaches the system before its steps run, so the frame that
 * crashes a game is in the file. A failed write ends the recording but not the game, and is thrown
 * on closing.
 */
public final class JournalRecorder implements Journal {
  private final Path file;
  private final DataOutputStream out;
  private final CRC32C check = new CRC32C();
  private final ByteBuffer head = ByteBuffer.allocate(1 + Integer.BYTES);
  private final GrowingBuffer payload = new GrowingBuffer();
  private @Nullable IOException failure;
  private boolean inFrame;
  private boolean gameFailed;
  private boolean closed;

  /** Creates the file, having set aside any that is there. */
  public JournalRecorder(LoopPlatform platform, Path file, RunConditions conditions) {
    this.file = file;
    try {
      out = new DataOutputStream(new BufferedOutputStream(platform.writeRecording(file)));
    } catch (IOException e) {
      throw new ReplayException("Cannot write the recording " + e.getMessage(), e);
    }
    try {
      out.write(ChunkKind.MAGIC.getBytes(US_ASCII));
      out.writeInt(ChunkKind.VERSION);
    } catch (IOException e) {
      failure = e;
    }
    payload.putText(ChunkKind.RELEASE);
    ChunkPayloads.putConditions(payload, conditions);
    write(ChunkKind.CONDITIONS, payload, true);
  }

  @Override
  public void built(World world) {
    payload.putText(world.getClass().getName());
    write(ChunkKind.BUILT, payload, true);
  }

  @Override
  public boolean begin(FrameStart frame) {
    gameFailed |= inFrame;
    inFrame = true;
    ChunkPayloads.putFrame(payload, frame);
    write(ChunkKind.FRAME, payload, false);
    return true;
  }

  @Override
  public void arrivals(List<InboxArrival> arrivals) {
    ChunkPayloads.putArrivals(payload, arrivals);
    write(ChunkKind.INBOX, payload, true);
  }

  @Override
  public byte[] read(String name, Supplier<byte[]> source) {
    byte[] bytes = source.get();
    payload.putText(name);
    payload.putArray(bytes);
    write(ChunkKind.READ, payload, true);
    return bytes;
  }

  @Override
  public synchronized byte[] part(String name, Supplier<byte[]> source) {
    byte[] bytes = source.get();
    if (!closed) {
      var part = new GrowingBuffer();
      part.putText(name);
      part.putArray(bytes);
      write(ChunkKind.PART, part, true);
    }
    return bytes;
  }

  @Override
  public long clock() {
    long now = System.nanoTime();
    payload.room(Long.BYTES).putLong(now);
    write(ChunkKind.CLOCK, payload, false);
    return now;
  }

  @Override
  public void end(World world, boolean restarted) {
    byte[] hash = ChunkPayloads.hash(world);
    payload.room(1).put(EventCodes.flag(restarted));
    payload.putArray(hash);
    write(ChunkKind.FRAME_END, payload, false);
    inFrame = false;
  }

  @Override
  public void failed() {
    gameFailed = true;
  }

  @Override
  public synchronized void close() {
    closed = true;
    if (gameFailed || inFrame) {
      payload.room(1).put((byte) 1);
    }
    write(ChunkKind.END, payload, false);
    try {
      out.close();
    } catch (IOException e) {
      failure = failure == null ? e : failure;
    }
    if (failure != null) {
      throw new ReplayException(
          "The recording " + file + " stops early: " + failure.getMessage(), failure);
    }
  }

  @SuppressWarnings("ByteBufferBackingArray") // Both buffers come from allocate.
  private synchronized void write(ChunkKind kind, GrowingBuffer content, boolean flush) {
    ByteBuffer bytes = content.flip();
    if (failure == null) {
      try {
        if (bytes.limit() > ChunkKind.MOST_BYTES) {
          throw new IOException("one frame's input is over the limit of 64 MiB");
        }
        head.clear().put(EventCodes.code(kind)).putInt(bytes.limit());
        writeChecked(head.array(), head.capacity());
        writeChecked(bytes.array(), bytes.limit());
        if (flush) {
          out.flush();
        }
      } catch (IOException e) {
        failure = e;
      }
    }
    content.clear();
  }

  private void writeChecked(byte[] bytes, int length) throws IOException {
    out.write(bytes, 0, length);
    check.update(bytes, 0, length);
    out.writeInt((int) check.getValue());
  }
}
