package kinora.engine.loop.internal.desktop;

import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import kinora.engine.api.internal.check.Throwables;
import kinora.engine.api.internal.desktop.Daemons;
import kinora.engine.loop.internal.platform.FrameThread;
import org.jspecify.annotations.Nullable;

/** Brings calls from other threads, such as a world's builder, to the one that owns the window. */
final class WindowThread implements FrameThread {
  private static final long BUILD_POLL = TimeUnit.MILLISECONDS.toNanos(10);
  private static final long BUILD_GRACE = TimeUnit.SECONDS.toNanos(2);

  private final Queue<Task<?>> tasks = new ConcurrentLinkedQueue<>();
  private volatile @Nullable Thread owner = Thread.currentThread();
  private volatile boolean stopped;

  @Override
  public <T extends @Nullable Object> T call(Supplier<T> work) {
    Thread known = owner;
    if (known == null || known == Thread.currentThread()) {
      return work.get();
    }
    var task = new Task<T>(work);
    tasks.add(task);
    wake();
    if (stopped) {
      stop();
    }
    return task.join();
  }

  @Override
  public <W> boolean build(Supplier<W> builder, Consumer<W> install, BooleanSupplier stillWanted) {
    var task = new Task<W>(builder);
    Runnable work =
        () -> {
          task.run();
          wake();
        };
    Thread thread = Daemons.start("kinora-builder", work);
    while (!task.isDone()) {
      if (!stillWanted.getAsBoolean()) {
        thread.interrupt();
        abandon(task, install, stillWanted);
        return false;
      }
      LockSupport.parkNanos(BUILD_POLL);
    }
    install.accept(task.join());
    return true;
  }

  /** Gives an interrupted builder a little time, so that a world that it returns gets closed. */
  private static <W> void abandon(Task<W> task, Consumer<W> install, BooleanSupplier poll) {
    boolean interrupted = Thread.interrupted();
    long start = System.nanoTime();
    while (!task.isDone() && System.nanoTime() - start < BUILD_GRACE) {
      var unused = poll.getAsBoolean();
      LockSupport.parkNanos(BUILD_POLL);
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
    if (task.isDone()) {
      try {
        install.accept(task.join());
      } catch (Exception e) {
        System.getLogger("kinora.loop")
            .log(System.Logger.Level.DEBUG, "The builder failed after its interrupt", e);
      }
    }
  }

  @Override
  public void serve() {
    for (Task<?> task = tasks.poll(); task != null; task = tasks.poll()) {
      task.run();
    }
  }

  @Override
  public void wake() {
    LockSupport.unpark(owner);
  }

  @Override
  public void disown() {
    owner = null;
  }

  @Override
  public void stop() {
    stopped = true;
    for (Task<?> task = tasks.poll(); task != null; task = tasks.poll()) {
      task.fail(new IllegalStateException("The game has ended, and its host with it"));
    }
  }

  /** Work for another thread, whose result or exception reaches the waiter as the same object. */
  private static final class Task<T extends @Nullable Object> implements Runnable {
    private final Supplier<T> work;
    private final CompletableFuture<Supplier<T>> outcome = new CompletableFuture<>();
    private volatile @Nullable Throwable failure;

    /** Made beforehand, since the failure may be that no memory is left. */
    private final Supplier<T> failed = this::rethrow;

    Task(Supplier<T> work) {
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

    void fail(Throwable thrown) {
      failure = thrown;
      outcome.complete(failed);
    }

    private T rethrow() {
      throw Throwables.unchanged(Objects.requireNonNull(failure));
    }
  }
}
