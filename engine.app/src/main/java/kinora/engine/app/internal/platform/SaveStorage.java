package kinora.engine.app.internal.platform;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * Where saves are kept. The files of a slot are those whose names agree up to the first dot. Each
 * is only ever replaced whole, and only under its slot's lock, so a reader needs no lock.
 */
public interface SaveStorage {
  /** Work on files. */
  interface Job<T> {
    T run() throws IOException;
  }

  /** Work on files that has no result. */
  interface Step {
    void run() throws IOException;
  }

  /** Returns the names of a folder's files, and none if there is no such folder. */
  List<String> list(Path folder) throws IOException;

  /** Returns a file's length in bytes, if it is there. */
  Optional<Long> size(Path file) throws IOException;

  Optional<byte[]> read(Path file) throws IOException;

  /** Returns when a file was written, in milliseconds since 1970. */
  long lastWritten(Path file) throws IOException;

  /** Gives a file new content: all of it, or else none, whenever the process dies. */
  void replace(Path file, byte[] bytes) throws IOException;

  /**
   * Replaces a file likewise, and does a step when the new content has found room and the old is
   * still in place. The step may replace other files. If it fails, this one stays as it was.
   */
  void replace(Path file, byte[] bytes, Step before) throws IOException;

  /** Deletes a file if it is there. */
  void delete(Path file) throws IOException;

  /** Does a job while no other running copy of the game can change a file's slot. */
  <T> T locked(Path file, Job<T> job) throws IOException;

  /**
   * Completes when the changes of the last {@linkplain #locked locked} job would outlast a crash.
   * It fails if they cannot be kept, and are undone. The futures of changes end in their order.
   */
  CompletableFuture<?> whenKept();
}
