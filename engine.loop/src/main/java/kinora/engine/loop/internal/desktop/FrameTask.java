package kinora.engine.loop.internal.desktop;

import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import kinora.engine.api.internal.check.Throwables;
import org.jspecify.annotations.Nullable;

/**
 * Work for another thread, whose result or exception reaches the waiting one as the same object.
 */
final class FrameTask<T extends @Nullable Object> implements Runnable {
  private final Supplier<T> work;
  private final CompletableFuture<Supplier<T>> outcome = new CompletableFuture<>();

  FrameTask(Supplier<T> work) {
    this.work = work;
  }

  @Override
  public void run() {
    try {
      T result = work.get();
      outcome.complete(() -> result);
    } catch (Throwable e) {
      fail(e);
    }
  }

  boolean isDone() {
    return outcome.isDone();
  }

  T join() {
    return outcome.join().get();
  }

  void fail(Throwable failure) {
    outcome.complete(
        () -> {
          throw Throwables.unchanged(failure);
        });
  }
}
