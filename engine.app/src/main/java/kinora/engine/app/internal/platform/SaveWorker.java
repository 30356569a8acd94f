package kinora.engine.app.internal.platform;

import java.util.concurrent.CompletableFuture;

/**
 * Does jobs one at a time and in order, outside the frames. A process that exits does them first.
 */
public interface SaveWorker extends AutoCloseable {
  /** Queues a job. The future fails with whatever it throws. */
  <T> CompletableFuture<T> submit(SaveStorage.Job<T> job);

  /** Returns when the jobs that are queued have been done, even if the caller is interrupted. */
  void await();

  /** Does the jobs that are queued, and takes no more. */
  @Override
  void close();
}
