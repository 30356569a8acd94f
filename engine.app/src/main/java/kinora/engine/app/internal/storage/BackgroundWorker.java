package kinora.engine.app.internal.storage;

import java.io.IOException;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;

/**
 * One background thread that does its jobs in order, and starts with the first. A JVM that exits
 * before this is closed waits for the jobs that are queued.
 */
public final class BackgroundWorker implements AutoCloseable {
  private static final int EXIT_PATIENCE_SECONDS = 30;

  private final ExecutorService thread;
  private final Thread exitHook;

  public BackgroundWorker(String name) {
    thread = Executors.newSingleThreadExecutor(job -> daemon(name, job));
    exitHook = new Thread(this::awaitForExit, name + "-exit");
    try {
      Runtime.getRuntime().addShutdownHook(exitHook);
    } catch (IllegalStateException exiting) {
      // The loop's own hook is closing the game, and so this.
    }
  }

  private void awaitForExit() {
    try {
      run(() -> {}).completeOnTimeout(null, EXIT_PATIENCE_SECONDS, TimeUnit.SECONDS).join();
    } catch (RejectedExecutionException closed) {
      // Closing has done the jobs.
    }
  }

  static Thread daemon(String name, Runnable job) {
    var thread = new Thread(job, name);
    thread.setDaemon(true);
    return thread;
  }

  /** Queues a job that nothing waits for. The thread's handler prints what it throws. */
  public void execute(Runnable job) {
    thread.execute(job);
  }

  CompletableFuture<Void> run(Runnable job) {
    return CompletableFuture.runAsync(job, thread);
  }

  /** Waits for the jobs that are queued. */
  public void await() {
    run(() -> {}).join();
  }

  /** Does a job after the others and waits for it, even if the caller is interrupted. */
  <T> T call(Callable<T> job) throws IOException {
    var task = new FutureTask<>(job);
    run(task).join();
    try {
      return task.get();
    } catch (ExecutionException | InterruptedException e) {
      throw e.getCause() instanceof IOException cause ? cause : new IOException(e.getCause());
    }
  }

  /** Waits for all the jobs. */
  @Override
  public void close() {
    if (!thread.isShutdown()) {
      run(thread::shutdown).join();
    }
    try {
      Runtime.getRuntime().removeShutdownHook(exitHook);
    } catch (IllegalStateException exiting) {
      // The hook has nothing left to wait for.
    }
  }
}
