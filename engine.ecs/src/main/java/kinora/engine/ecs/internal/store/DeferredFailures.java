package kinora.engine.ecs.internal.store;

import java.util.function.BiConsumer;
import kinora.engine.api.internal.check.Throwables;
import org.jspecify.annotations.Nullable;

/**
 * Holds what a game's code threw until the world is consistent again, then throws the same object.
 */
public final class DeferredFailures {
  private @Nullable BiConsumer<String, Exception> handler;
  private @Nullable Throwable pending;
  private int count;

  public void setHandler(@Nullable BiConsumer<String, Exception> handler) {
    this.handler = handler;
  }

  /**
   * Gives an exception to the handler, or keeps it. The first failure is kept, except that an
   * error, such as the loop's restart signal, displaces an exception.
   */
  public void report(String where, Throwable failure) {
    count++;
    if (handler != null && failure instanceof Exception exception) {
      try {
        handler.accept(where, exception);
      } catch (Throwable fromHandler) {
        keep(fromHandler);
      }
    } else {
      keep(failure);
    }
  }

  /** How many failures have been reported, handled or not. */
  public int count() {
    return count;
  }

  boolean isPending() {
    return pending != null;
  }

  void rethrow() {
    Throwable failure = pending;
    if (failure != null) {
      pending = null;
      throw Throwables.unchanged(failure);
    }
  }

  private void keep(Throwable failure) {
    if (pending == null || (failure instanceof Error && !(pending instanceof Error))) {
      pending = failure;
    }
  }
}
