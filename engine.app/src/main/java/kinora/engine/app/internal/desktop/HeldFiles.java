package kinora.engine.app.internal.desktop;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import kinora.engine.app.internal.platform.SaveStorage;

/**
 * Waits for files that another program holds. On Windows a virus scanner, an indexer or a backup
 * opens each new file for a moment, and meanwhile it can be neither replaced nor renamed.
 */
final class HeldFiles {
  /** The game waits for a read, and not for a write. */
  static final Duration READING = Duration.ofSeconds(2);

  static final Duration WRITING = Duration.ofSeconds(5);
  private static final long LONGEST_PAUSE_NANOS = 100_000_000;

  private HeldFiles() {}

  /**
   * Does a job on a file, again and again for a time while it fails and the file is there. Only the
   * system's own language tells a held file from other trouble, so no failure is told apart. A file
   * may have gone only after it failed the job, so the job gets one more try without it.
   */
  static <T> T retry(Path file, Duration patience, SaveStorage.Job<T> job) throws IOException {
    long start = System.nanoTime();
    boolean wasGone = false;
    for (long pause = 1_000_000; ; pause = Math.min(2 * pause, LONGEST_PAUSE_NANOS)) {
      try {
        return job.run();
      } catch (NoSuchFileException e) {
        throw e;
      } catch (IOException e) {
        boolean gone = !Files.exists(file);
        if ((gone && wasGone) || System.nanoTime() - start > patience.toNanos()) {
          throw e;
        }
        wasGone = gone;
      }
      LockSupport.parkNanos(pause);
    }
  }
}
