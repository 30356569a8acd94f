package kinora.engine.api.internal.hosting;

import java.util.ArrayDeque;
import java.util.Deque;
import kinora.engine.api.internal.check.Throwables;
import org.jspecify.annotations.Nullable;

/**
 * Closes things in the reverse of their order, all of them, and throws the first failure as it is.
 */
public final class Closer implements AutoCloseable {
  private final Deque<AutoCloseable> open = new ArrayDeque<>();

  public <T extends AutoCloseable> T add(T resource) {
    open.push(resource);
    return resource;
  }

  /** Closes everything because of a failure, and throws that. */
  public RuntimeException closeAfter(Throwable failure) {
    closeAll(failure);
    throw Throwables.unchanged(failure);
  }

  @Override
  public void close() {
    Throwable failure = closeAll(null);
    if (failure != null) {
      throw Throwables.unchanged(failure);
    }
  }

  private @Nullable Throwable closeAll(@Nullable Throwable earlier) {
    Throwable first = earlier;
    while (!open.isEmpty()) {
      try {
        open.pop().close();
      } catch (Throwable e) {
        if (first == null) {
          first = e;
        } else if (!first.equals(e)) {
          first.addSuppressed(e);
        }
      }
    }
    return first;
  }
}
