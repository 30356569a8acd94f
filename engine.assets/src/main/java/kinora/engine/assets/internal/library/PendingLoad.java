package kinora.engine.assets.internal.library;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import kinora.engine.api.AssetException;
import kinora.engine.api.AssetLoad;
import kinora.engine.api.internal.hosting.AssetInterfaces;
import org.jspecify.annotations.Nullable;

/** A background load. It ends on a worker, and is done once the frame thread has delivered it. */
final class PendingLoad<T> implements AssetInterfaces.Load<T> {
  private final CacheScope scope;
  private final String path;
  private final Supplier<T> work;
  private final CompletableFuture<T> result = new CompletableFuture<>();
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
    } catch (RuntimeException | Error e) {
      result.completeExceptionally(
          scope.isClosed() ? new AssetException(path, "its scope closed before it loaded", e) : e);
    }
  }

  boolean hasEnded() {
    return result.isDone();
  }

  void deliver() {
    if (result.handle((value, failure) -> failure == null).join()) {
      arrive(result.join());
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

  private synchronized T arrive(T value) {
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
    try {
      return arrive(result.join());
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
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
