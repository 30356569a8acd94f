package kinora.engine.loop.journal;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import kinora.engine.loop.latch.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * Looks ahead in a recording for its {@link Chunk#PART}s. The recorded game may have read one later
 * than the replayed one does, as when it reads while drawing.
 */
final class Parts implements AutoCloseable {
  private final Path file;
  private final Map<String, byte[]> passed = new HashMap<>();
  private @Nullable ChunkReader reader;
  private boolean ended;

  Parts(Path file) {
    this.file = file;
  }

  /** Returns a part, once, or null if the recording lacks it. */
  synchronized byte @Nullable [] take(String name) {
    while (!ended && !passed.containsKey(name)) {
      if (reader == null) {
        reader = new ChunkReader(file);
      }
      Chunk kind = reader.next();
      ended = kind == null || kind == Chunk.END;
      if (kind == Chunk.PART) {
        passed.put(Bytes.getText(reader.payload()), Bytes.getArray(reader.payload()));
      }
    }
    return passed.remove(name);
  }

  @Override
  public synchronized void close() {
    ended = true;
    if (reader != null) {
      reader.close();
    }
  }
}
