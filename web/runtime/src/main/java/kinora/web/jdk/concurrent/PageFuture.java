package kinora.web.jdk.concurrent;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import kinora.web.link.Replaces;
import kinora.web.page.Frames;
import org.jspecify.annotations.Nullable;

/** A future that cannot be waited for. Its background work is done between frames. */
@Replaces("java.util.concurrent.CompletableFuture")
@SuppressWarnings("NullAway") // The value is a T only once the future has succeeded.
class PageFuture<T extends @Nullable Object> implements PageStage<T>, PageResult<T> {
  /** Completes a dependent future from this one's outcome. What it throws fails the dependent. */
  private interface Link<U> {
    void complete(PageFuture<U> dependent);
  }

  private final List<Runnable> waiting = new ArrayList<>();
  private boolean done;
  private T value;
  private Throwable failure;

  public static <U> PageFuture<U> completedFuture(U value) {
    var future = new PageFuture<U>();
    future.complete(value);
    return future;
  }

  public static <U> PageStage<U> completedStage(U value) {
    return completedFuture(value);
  }

  public static <U> PageFuture<U> failedFuture(Throwable failure) {
    var future = new PageFuture<U>();
    future.completeExceptionally(failure);
    return future;
  }

  public static <U> PageStage<U> failedStage(Throwable failure) {
    return failedFuture(failure);
  }

  public static <U> PageFuture<U> supplyAsync(Supplier<U> work) {
    return supplyAsync(work, Frames::later);
  }

  public static <U> PageFuture<U> supplyAsync(Supplier<U> work, Executor executor) {
    var start = new PageFuture<Void>();
    PageFuture<U> result = start.thenApply(none -> work.get());
    executor.execute(() -> start.complete(null));
    return result;
  }

  public static PageFuture<Void> runAsync(Runnable work) {
    return runAsync(work, Frames::later);
  }

  public static PageFuture<Void> runAsync(Runnable work, Executor executor) {
    return PageFuture.<Void>supplyAsync(() -> null, executor).thenRun(work);
  }

  public static PageFuture<Void> allOf(PageFuture<?>... futures) {
    var all = new PageFuture<Void>();
    int[] left = {futures.length + 1};
    Runnable count =
        () -> {
          if (--left[0] == 0) {
            for (PageFuture<?> each : futures) {
              if (each.failure != null) {
                all.completeExceptionally(wrapped(each.failure));
              }
            }
            all.complete(null);
          }
        };
    for (PageFuture<?> each : futures) {
      each.onDone(count);
    }
    count.run();
    return all;
  }

  public static PageFuture<Object> anyOf(PageFuture<?>... futures) {
    var any = new PageFuture<Object>();
    for (PageFuture<?> each : futures) {
      each.onDone(() -> each.relayTo(any));
    }
    return any;
  }

  public boolean complete(T result) {
    return settle(result, null);
  }

  public boolean completeExceptionally(Throwable thrown) {
    return settle(null, Objects.requireNonNull(thrown));
  }

  @Override
  public boolean cancel(boolean interrupt) {
    return settle(null, new CancellationException()) || isCancelled();
  }

  @Override
  public boolean isCancelled() {
    return failure instanceof CancellationException;
  }

  @Override
  public boolean isDone() {
    return done;
  }

  public boolean isCompletedExceptionally() {
    return failure != null;
  }

  public T getNow(T otherwise) {
    return done ? join() : otherwise;
  }

  public T join() {
    if (!done) {
      throw new IllegalStateException(
          "A browser cannot wait for a future that is not done; use whenComplete or Host.inbox");
    }
    if (failure != null) {
      throw failure instanceof CancellationException cancelled ? cancelled : wrapped(failure);
    }
    return value;
  }

  @Override
  public T get() throws ExecutionException {
    if (failure != null && !isCancelled()) {
      throw new ExecutionException(failure instanceof StageFailure ? failure.getCause() : failure);
    }
    return join();
  }

  public PageFuture<T> orTimeout(long time, TimeUnit unit) {
    return after(time, unit, () -> completeExceptionally(new TimedOut()));
  }

  public PageFuture<T> completeOnTimeout(T late, long time, TimeUnit unit) {
    return after(time, unit, () -> complete(late));
  }

  public PageFuture<T> copy() {
    return then(this::relayTo);
  }

  @Override
  public PageFuture<T> toCompletableFuture() {
    return this;
  }

  @Override
  public <U> PageFuture<U> thenApply(Function<? super T, ? extends U> next) {
    return then(dependent -> dependent.complete(next.apply(valueOrThrow())));
  }

  public <U> PageFuture<U> thenApplyAsync(Function<? super T, ? extends U> next) {
    return thenCompose(result -> supplyAsync(() -> next.apply(result)));
  }

  @Override
  public PageFuture<Void> thenAccept(Consumer<? super T> next) {
    return thenApply(
        result -> {
          next.accept(result);
          return null;
        });
  }

  @Override
  public PageFuture<Void> thenRun(Runnable next) {
    return thenAccept(result -> next.run());
  }

  @Override
  public <U> PageFuture<U> thenCompose(Function<? super T, ? extends PageStage<U>> next) {
    return then(dependent -> dependent.follow(next.apply(valueOrThrow())));
  }

  @Override
  public <U, V> PageFuture<V> thenCombine(
      PageStage<? extends U> other, BiFunction<? super T, ? super U, ? extends V> both) {
    PageFuture<? extends U> second = other.toCompletableFuture();
    return allOf(this, second).thenApply(none -> both.apply(value, second.value));
  }

  @Override
  public <U> PageFuture<U> handle(BiFunction<? super T, Throwable, ? extends U> next) {
    return then(dependent -> dependent.complete(next.apply(value, failure)));
  }

  @Override
  public PageFuture<T> whenComplete(BiConsumer<? super T, ? super Throwable> action) {
    return then(
        dependent -> {
          try {
            action.accept(value, failure);
          } catch (Throwable thrown) {
            if (failure == null) {
              throw thrown;
            }
          }
          relayTo(dependent);
        });
  }

  @Override
  public PageFuture<T> exceptionally(Function<Throwable, ? extends T> recovery) {
    return handle((result, thrown) -> thrown == null ? result : recovery.apply(thrown));
  }

  @Override
  public PageFuture<T> exceptionallyCompose(Function<Throwable, ? extends PageStage<T>> recovery) {
    return then(dependent -> dependent.follow(failure == null ? this : recovery.apply(failure)));
  }

  private <U> PageFuture<U> then(Link<U> link) {
    var dependent = new PageFuture<U>();
    onDone(
        () -> {
          try {
            if (!dependent.done) {
              link.complete(dependent);
            }
          } catch (Throwable thrown) {
            dependent.completeExceptionally(wrapped(thrown));
          }
        });
    return dependent;
  }

  private PageFuture<T> after(long time, TimeUnit unit, Runnable action) {
    onDone(Frames.after((double) unit.toMillis(time), action));
    return this;
  }

  private void follow(PageStage<T> stage) {
    PageFuture<T> source = stage.toCompletableFuture();
    source.onDone(() -> source.relayTo(this));
  }

  private void relayTo(PageFuture<? super T> other) {
    other.settle(value, failure == null ? null : wrapped(failure));
  }

  private T valueOrThrow() {
    if (failure != null) {
      throw wrapped(failure);
    }
    return value;
  }

  private void onDone(Runnable action) {
    if (done) {
      action.run();
    } else {
      waiting.add(action);
    }
  }

  /** Dependents run last first, as the JVM's do. */
  private boolean settle(T result, Throwable thrown) {
    if (done) {
      return false;
    }
    done = true;
    value = result;
    failure = thrown;
    while (!waiting.isEmpty()) {
      waiting.remove(waiting.size() - 1).run();
    }
    return true;
  }

  private static StageFailure wrapped(Throwable thrown) {
    return thrown instanceof StageFailure already ? already : new StageFailure(thrown);
  }
}
