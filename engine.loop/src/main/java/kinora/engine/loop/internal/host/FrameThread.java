package kinora.engine.loop.internal.host;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Brings calls from other threads, such as a world's builder, to the thread that owns the window.
 */
public final class FrameThread {
  private volatile @Nullable Thread owner;
  private final Queue<FrameTask<?>> tasks = new ConcurrentLinkedQueue<>();
  private volatile boolean stopped;

  private FrameThread(@Nullable Thread owner) {
    this.owner = owner;
  }

  /** Returns one that is the calling thread. */
  public static FrameThread current() {
    return new FrameThread(Thread.currentThread());
  }

  /** Returns one that is whichever thread calls it, for a run that has no window. */
  public static FrameThread any() {
    return new FrameThread(null);
  }

  /** Runs the work on the frame thread and waits for it. What it throws is thrown here. */
  <T extends @Nullable Object> T call(Supplier<T> work) {
    Thread known = owner;
    if (known == null || known == Thread.currentThread()) {
      return work.get();
    }
    var task = new FrameTask<T>(work);
    tasks.add(task);
    wake();
    if (stopped) {
      stop();
    }
    return task.join();
  }

  /** Lets every thread do its own work, since the frame thread will never serve it. */
  public void disown() {
    owner = null;
  }

  /** Ends the frame thread's wait, if it is waiting. */
  public void wake() {
    LockSupport.unpark(owner);
  }

  /** Runs the calls that are waiting. */
  public void serve() {
    for (FrameTask<?> task = tasks.poll(); task != null; task = tasks.poll()) {
      task.run();
    }
  }

  /** Fails the calls that are waiting, and all later ones from other threads. */
  public void stop() {
    stopped = true;
    for (FrameTask<?> task = tasks.poll(); task != null; task = tasks.poll()) {
      task.fail(new IllegalStateException("The game has ended, and its host with it"));
    }
  }
}
