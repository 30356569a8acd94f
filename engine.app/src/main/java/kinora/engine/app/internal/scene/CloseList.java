package kinora.engine.app.internal.scene;

import java.util.ArrayDeque;
import java.util.Deque;

/** Things to close, the last first, whichever of them throws. */
final class CloseList implements AutoCloseable {
  private final Deque<AutoCloseable> open = new ArrayDeque<>();
  private boolean closed;

  /** Adds something, or closes it if it comes too late. */
  void add(AutoCloseable resource) {
    open.push(resource);
    if (closed) {
      close();
    }
  }

  @Override
  public void close() {
    closed = true;
    while (!open.isEmpty()) {
      try {
        open.pop().close();
      } catch (RuntimeException | Error e) {
        try (this) {
          throw e;
        }
      } catch (Exception e) {
        try (this) {
          throw new IllegalStateException("Something that a scene owned failed to close: " + e, e);
        }
      }
    }
  }
}
