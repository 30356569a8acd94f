package kinora.engine.loop.internal.platform;

import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The thread that owns the window. The defaults suit a run in which any caller is that thread. */
public interface FrameThread {
  /** For a run with no window, and for a platform with one thread. */
  FrameThread ANY = new FrameThread() {};

  /** Runs the work on the frame thread and waits for it. What it throws is thrown here. */
  default <T extends @Nullable Object> T call(Supplier<T> work) {
    return work.get();
  }

  /**
   * Builds a world, on another thread if there is one, and installs it on this one.
   *
   * @param stillWanted keeps the window alive meanwhile, and says whether to go on waiting
   * @return false if the world was given up. One that was installed is then only to be closed.
   */
  default <W> boolean build(Supplier<W> builder, Consumer<W> install, BooleanSupplier stillWanted) {
    install.accept(builder.get());
    return true;
  }

  /** Runs the calls that are waiting. */
  default void serve() {}

  /** Ends the frame thread's wait, if it is waiting. */
  default void wake() {}

  /** Lets every thread do its own work, since the frame thread will never serve it. */
  default void disown() {}

  /** Fails the calls that are waiting, and all later ones from other threads. */
  default void stop() {}
}
