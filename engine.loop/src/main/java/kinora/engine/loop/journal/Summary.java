package kinora.engine.loop.journal;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import kinora.engine.loop.ReplayException;
import kinora.engine.loop.frame.Terms;
import kinora.engine.loop.latch.Bytes;
import kinora.engine.loop.latch.EventCodes;
import kinora.engine.loop.latch.EventQueue;

/**
 * What one pass over a recording found. The pass checks all of it, so that damage is reported
 * before the game starts and is never mistaken for a difference.
 *
 * @param release the version of Kinora that made it
 * @param frames the frames whose input is whole
 * @param hashes the frames that end in a state hash
 * @param cutShort whether the file stops without the mark of an orderly end
 */
public record Summary(
    Path file,
    int format,
    String release,
    Terms terms,
    long frames,
    long hashes,
    boolean cutShort) {
  /** Reads and checks a file. */
  public static Summary of(Path file) {
    try (var reader = new ChunkReader(file)) {
      try {
        return scan(file, reader);
      } catch (IllegalArgumentException e) {
        throw reader.damaged(String.valueOf(e.getMessage()), e);
      } catch (BufferUnderflowException e) {
        throw reader.damaged("a chunk is shorter than its content", e);
      }
    }
  }

  /** Returns whether another release of Kinora made the recording. */
  public boolean isFromOtherRelease() {
    return !release.equals(Chunk.RELEASE);
  }

  private static Summary scan(Path file, ChunkReader reader) {
    Chunk kind = reader.next();
    if (kind == null) {
      throw new ReplayException("The recording " + file + " stops inside its header", null);
    }
    if (kind != Chunk.TERMS) {
      throw reader.damaged("it has no header", null);
    }
    // Format 1 names no release, and only one release wrote it.
    String release = reader.version() == 1 ? "0.1.0" : Payloads.getRelease(reader.payload());
    Terms terms = Payloads.getTerms(reader.payload());
    var frame = new Frame();
    var discard = new EventQueue(0, 0);
    long frames = 0;
    long hashes = 0;
    while ((kind = reader.next()) != null && kind != Chunk.END) {
      ByteBuffer in = reader.payload();
      switch (kind) {
        case BUILT -> Bytes.getText(in);
        case FRAME -> {
          Payloads.getFrame(in, terms.stepping(), frame);
          EventCodes.play(frame.events, discard, discard);
          discard.bytes().clear();
        }
        case INBOX -> {
          Payloads.getArrivals(in, new ArrayList<>());
          frames++;
        }
        case READ, PART -> {
          Bytes.getText(in);
          Bytes.getArray(in);
        }
        case CLOCK -> in.getLong();
        case FRAME_END -> {
          in.get();
          hashes += Bytes.getArray(in).length == 0 ? 0 : 1;
        }
        default -> throw reader.damaged("it has a second header", null);
      }
    }
    return new Summary(file, reader.version(), release, terms, frames, hashes, kind == null);
  }
}
