package kinora.engine.assets.internal.platform;

import java.util.concurrent.CompletableFuture;

/** Runs loads apart from the frames: on threads, or between frames where there are none. */
public interface LoadQueue {
  /** Queues a job, which completes {@code result}. */
  void add(Runnable job, CompletableFuture<?> result);

  /** Returns once a job's result is complete. Without threads, that runs the job at once. */
  void await(CompletableFuture<?> result);

  /** Takes no more jobs. Those that it has still run. */
  void close();
}
