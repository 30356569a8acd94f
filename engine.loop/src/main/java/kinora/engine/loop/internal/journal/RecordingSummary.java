package kinora.engine.loop.internal.journal;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import kinora.engine.loop.ReplayException;
import kinora.engine.loop.internal.latch.EventCodes;
import kinora.engine.loop.internal.latch.GrowingBuffer;
import kinora.engine.loop.internal.latch.LiveEvents;
import kinora.engine.loop.internal.platform.LoopPlatform;
import kinora.engine.loop.internal.settings.RunConditions;

/**
 * What one pass over a recording found. The pass checks all of it, so that damage is reported
 * before the game starts and is never mistaken for a difference.
 *
 * @param release the version of Kinora that made it
 * @param frames the frames whose input is whole
 * @param hashes the frames that end in a state hash
 * @param cutShort whether the file stops without the mark of an orderly end
 */
public record RecordingSummary(
    Path file,
    int format,
    String release,
    RunConditions conditions,
    long frames,
    long hashes,
    boolean cutShort) {
  /** Reads and checks a file. */
  public static RecordingSummary of(LoopPlatform platform, Path file) {
    try (var reader = new ChunkReader(platform, file)) {
      try {
        return scan(file, reader);
      } catch (IllegalArgumentException e) {
        throw reader.damaged(String.valueOf(e.getMessage()), e);
      } catch (BufferUnderflowException e) {
        throw reader.damaged("a chunk is shorter than its content", e);
      }
    }
  }

  public boolean isFromOtherRelease() {
    return !release.equals(ChunkKind.RELEASE);
  }

  private static RecordingSummary scan(Path file, ChunkReader reader) {
    ChunkKind kind = reader.next();
    if (kind == null) {
      throw new ReplayException("The recording " + file + " stops inside its header", null);
    }
    if (kind != ChunkKind.CONDITIONS) {
      throw reader.damaged("it has no header", null);
    }
    // Format 1 names no release, and only one release wrote it.
    String release = reader.version() == 1 ? "0.1.0" : ChunkPayloads.getRelease(reader.payload());
    RunConditions conditions = ChunkPayloads.getConditions(reader.payload());
    var frame = new FrameStart();
    var discard = new LiveEvents(0, 0);
    long frames = 0;
    long hashes = 0;
    while ((kind = reader.next()) != null && kind != ChunkKind.END) {
      ByteBuffer in = reader.payload();
      switch (kind) {
        case BUILT -> GrowingBuffer.getText(in);
        case FRAME -> {
          ChunkPayloads.getFrame(in, conditions.stepping(), frame);
          EventCodes.play(frame.events, discard, discard);
          discard.bytes.clear();
        }
        case INBOX -> {
          ChunkPayloads.getArrivals(in, new ArrayList<>());
          frames++;
        }
        case READ, PART -> {
          GrowingBuffer.getText(in);
          GrowingBuffer.getArray(in);
        }
        case CLOCK -> in.getLong();
        case FRAME_END -> {
          in.get();
          hashes += GrowingBuffer.getArray(in).length == 0 ? 0 : 1;
        }
        default -> throw reader.damaged("it has a second header", null);
      }
    }
    return new RecordingSummary(
        file, reader.version(), release, conditions, frames, hashes, kind == null);
  }
}
