package kinora.engine.loop.internal.journal;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import kinora.engine.loop.internal.latch.GrowingBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Looks ahead in a recording for its {@link ChunkKind#PART}s. The recorded game may have read one
 * later than the replayed one does, as when it reads while drawing.
 */
final class PartLookahead implements AutoCloseable {
  private final Supplier<ChunkReader> opener;
  private final Map<String, byte[]> passed = new HashMap<>();
  private @Nullable ChunkReader reader;
  private boolean ended;

  PartLookahead(Supplier<ChunkReader> opener) {
    this.opener = opener;
  }

  /** Returns a part, once, or null if the recording lacks it. */
  synchronized byte @Nullable [] take(String name) {
    while (!ended && !passed.containsKey(name)) {
      if (reader == null) {
        reader = opener.get();
      }
      ChunkKind kind = reader.next();
      ended = kind == null || kind == ChunkKind.END;
      if (kind == ChunkKind.PART) {
        passed.put(
            GrowingBuffer.getText(reader.payload()), GrowingBuffer.getArray(reader.payload()));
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
