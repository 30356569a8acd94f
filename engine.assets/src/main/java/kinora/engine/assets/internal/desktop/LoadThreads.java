package kinora.engine.assets.internal.desktop;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import kinora.engine.api.internal.desktop.Daemons;
import kinora.engine.assets.internal.platform.LoadQueue;
import org.jspecify.annotations.Nullable;

/** Runs loads on a few threads, which start with the first. */
final class LoadThreads implements LoadQueue {
  private @Nullable ExecutorService workers;

  @Override
  public synchronized void add(Runnable job, CompletableFuture<?> result) {
    if (workers == null) {
      // One processor is left to the frame thread.
      int count = Math.max(1, Math.min(4, Runtime.getRuntime().availableProcessors() - 1));
      workers = Executors.newFixedThreadPool(count, Daemons.named("kinora-assets"));
    }
    workers.execute(job);
  }

  @Override
  public void await(CompletableFuture<?> result) {
    if (!result.isDone()) {
      result.handle((value, failure) -> true).join();
    }
  }

  @Override
  public synchronized void close() {
    if (workers != null) {
      workers.shutdown();
    }
  }
}
