package kinora.backend.software.internal.raster;

import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Shares the bands of a frame between the calling thread and some helpers. The caller never waits
 * for a helper to wake, only for bands that one has begun. Idle helpers end by themselves.
 */
final class BandWorkers {
  private static final int IDLE_SECONDS = 2;

  private final ObjIntConsumer<Band> job;
  private final int helpers;
  private final ThreadPoolExecutor threads;
  private final ThreadLocal<Band> helperBands = ThreadLocal.withInitial(Band::new);

  @SuppressWarnings("UnnecessaryLambda") // Kept, so that a frame allocates nothing.
  private final Runnable help = () -> work(helperBands.get());

  private final AtomicInteger unclaimed = new AtomicInteger();
  private final AtomicInteger unfinished = new AtomicInteger();
  private final Semaphore finished = new Semaphore(0);
  private final Band own = new Band();
  private volatile @Nullable Throwable failure;

  /** The job draws the band of a given index in a thread's memory. */
  BandWorkers(int size, ObjIntConsumer<Band> job) {
    this.job = job;
    helpers = size - 1;
    int most = Math.max(helpers, 1);
    threads =
        new ThreadPoolExecutor(
            most,
            most,
            IDLE_SECONDS,
            TimeUnit.SECONDS,
            new ArrayBlockingQueue<>(most),
            BandWorkers::daemon,
            new ThreadPoolExecutor.DiscardPolicy());
    threads.allowCoreThreadTimeOut(true);
  }

  /** Runs the job once for each band, and returns when all are done. */
  void run(int bands) {
    unfinished.set(bands);
    unclaimed.set(bands);
    for (int i = Math.min(helpers, bands - 1); i > 0; i--) {
      threads.execute(help);
    }
    work(own);
    finished.acquireUninterruptibly();
    Throwable thrown = failure;
    failure = null;
    if (thrown instanceof Error error) {
      throw error;
    } else if (thrown instanceof RuntimeException exception) {
      throw exception;
    }
  }

  void close() {
    threads.shutdown();
  }

  private void work(Band band) {
    for (int index; (index = unclaimed.decrementAndGet()) >= 0; ) {
      try {
        job.accept(band, index);
      } catch (RuntimeException | Error e) {
        band.discard();
        failure = e;
      }
      if (unfinished.decrementAndGet() == 0) {
        finished.release();
      }
    }
  }

  private static Thread daemon(Runnable task) {
    var thread = new Thread(task, "kinora-raster");
    thread.setDaemon(true);
    return thread;
  }
}
