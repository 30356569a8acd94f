package kinora.engine.assets.internal.platform;

import java.util.concurrent.CompletableFuture;

/** Runs loads apart from the frames: on threads, or between frames where there are none. */
public interface LoadQueue {
  /**
   * Unwinds a job that needs a file which is yet to be downloaded. Its queue runs it again when the
   * file is there. It is an error so that no decoder takes it for a fault of the file.
   */
  final class Postponed extends Error {
    private static final long serialVersionUID = 1;
  }

  /** Queues a job, which completes {@code result} unless it is {@link Postponed}. */
  void add(Runnable job, CompletableFuture<?> result);

  /**
   * Returns once a job's result is complete. Without threads, that runs the job at once, and throws
   * an {@code AssetException} if it needs a download.
   */
  void await(CompletableFuture<?> result);

  /** Takes no more jobs. Those that it has still run. */
  void close();
}
