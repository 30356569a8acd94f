package kinora.engine.app.internal.desktop;

import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import kinora.engine.api.internal.desktop.Daemons;
import kinora.engine.app.internal.platform.SaveStorage;
import kinora.engine.app.internal.platform.SaveWorker;

/**
 * One background thread that does its jobs in order, and starts with the first. A JVM that exits
 * before this is closed waits for the jobs that are queued.
 */
final class WorkerThread implements SaveWorker {
  private static final int EXIT_PATIENCE_SECONDS = 30;

  private final ExecutorService thread;
  private final Thread exitHook;

  WorkerThread(String name) {
    thread = Executors.newSingleThreadExecutor(Daemons.named(name));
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

  /** Queues a job that nothing waits for. The thread's handler prints what it throws. */
  void execute(Runnable job) {
    thread.execute(job);
  }

  private CompletableFuture<Void> run(Runnable job) {
    return CompletableFuture.runAsync(job, thread);
  }

  @Override
  public void await() {
    run(() -> {}).join();
  }

  @Override
  public <T> CompletableFuture<T> submit(SaveStorage.Job<T> job) {
    var result = new CompletableFuture<T>();
    execute(giving(result, job::run));
    return result;
  }

  /** Returns a job that gives a future whatever a call returns or throws. */
  static <T> Runnable giving(CompletableFuture<T> result, Callable<T> call) {
    return () -> {
      try {
        result.complete(call.call());
      } catch (Throwable failure) {
        result.completeExceptionally(failure);
      }
    };
  }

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
