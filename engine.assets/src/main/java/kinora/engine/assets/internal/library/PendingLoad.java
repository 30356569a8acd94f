package kinora.engine.assets.internal.library;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import kinora.engine.api.AssetException;
import kinora.engine.api.AssetLoad;
import kinora.engine.api.internal.check.Throwables;
import kinora.engine.api.internal.hosting.HostInterfaces;
import kinora.engine.assets.internal.platform.LoadQueue;
import org.jspecify.annotations.Nullable;

/** A background load. It ends in the queue, and is done once the frame thread has delivered it. */
final class PendingLoad<T> implements HostInterfaces.OpenAssetLoad<T> {
  final CompletableFuture<T> result = new CompletableFuture<>();

  private final CacheScope scope;
  private final String path;
  private final Supplier<T> work;
  private final List<Consumer<? super AssetLoad<T>>> callbacks = new ArrayList<>();
  private volatile boolean done;

  /** What the value does to the game's world when it is first delivered or waited for. */
  private @Nullable Consumer<T> arrival;

  PendingLoad(CacheScope scope, String path, Supplier<T> work, Consumer<T> arrival) {
    this.arrival = arrival;
    this.scope = scope;
    this.path = path;
    this.work = work;
  }

  void run() {
    try {
      result.complete(work.get());
    } catch (LoadQueue.Postponed e) {
      throw e;
    } catch (Throwable e) {
      result.completeExceptionally(
          scope.isClosed() ? new AssetException(path, "its scope closed before it loaded", e) : e);
    }
  }

  void runAndDeliver() {
    run();
    deliver();
  }

  void deliver() {
    scope.library.queue.await(result);
    if (!result.isCompletedExceptionally()) {
      arrive();
    }
    List<Consumer<? super AssetLoad<T>>> due;
    scope.loadDone();
    synchronized (this) {
      done = true;
      due = List.copyOf(callbacks);
      callbacks.clear();
    }
    for (var callback : due) {
      if (!scope.isClosed()) {
        callback.accept(this);
      }
    }
  }

  private synchronized T arrive() {
    T value = result.getNow(null);
    if (arrival != null) {
      arrival.accept(value);
      arrival = null;
    }
    return value;
  }

  synchronized void dropCallbacks() {
    callbacks.clear();
  }

  @Override
  public boolean isDone() {
    return done;
  }

  @Override
  public T get() {
    scope.library.queue.await(result);
    try {
      return arrive();
    } catch (CompletionException e) {
      throw Throwables.unchanged(Throwables.unwrapped(e));
    }
  }

  @Override
  public AssetLoad<T> whenDone(Consumer<? super AssetLoad<T>> callback) {
    synchronized (this) {
      if (!done) {
        callbacks.add(callback);
        return this;
      }
    }
    callback.accept(this);
    return this;
  }
}
