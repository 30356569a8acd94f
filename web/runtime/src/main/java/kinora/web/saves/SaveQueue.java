package kinora.web.saves;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import kinora.engine.app.internal.platform.SaveStorage;
import kinora.engine.app.internal.platform.SaveWorker;
import kinora.web.page.Frames;

/** The jobs on a page's saves. They are done between frames, or at once for one who waits. */
final class SaveQueue implements SaveWorker {
  private final Queue<Runnable> jobs = new ArrayDeque<>();

  @Override
  public <T> CompletableFuture<T> submit(SaveStorage.Job<T> job) {
    var result = new CompletableFuture<T>();
    jobs.add(
        () -> {
          try {
            result.complete(job.run());
          } catch (Throwable failure) {
            result.completeExceptionally(failure);
          }
        });
    Frames.later(this::doNext);
    return result;
  }

  private void doNext() {
    Runnable job = jobs.poll();
    if (job != null) {
      job.run();
    }
  }

  @Override
  public void await() {
    while (!jobs.isEmpty()) {
      doNext();
    }
  }

  /** Goes on taking jobs, since an app cannot wait for its last remote calls before it closes. */
  @Override
  public void close() {
    await();
  }
}
