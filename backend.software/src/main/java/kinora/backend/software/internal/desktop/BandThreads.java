package kinora.backend.software.internal.desktop;

import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import kinora.backend.software.internal.platform.SoftwarePlatform;
import kinora.engine.api.internal.check.Throwables;
import kinora.engine.api.internal.desktop.Daemons;
import org.jspecify.annotations.Nullable;

/**
 * Shares the bands of a frame between the calling thread and some helpers. The caller never waits
 * for a helper to wake, only for bands that one has begun. Idle helpers end by themselves.
 */
public final class BandThreads implements SoftwarePlatform.Workers {
  private static final int IDLE_SECONDS = 2;

  /** About what it costs to sleep and be woken. */
  private static final long SPIN_NANOS = 100_000;

  private final int helpers;
  private final ThreadPoolExecutor threads;

  private final Runnable help;
  private final AtomicInteger unclaimed = new AtomicInteger();
  private final AtomicInteger unfinished = new AtomicInteger();
  private final Semaphore finished = new Semaphore(0);
  private final IntConsumer own;
  private volatile @Nullable Throwable failure;

  public BandThreads(int size, Supplier<IntConsumer> painters) {
    own = painters.get();
    ThreadLocal<IntConsumer> helperPainters = ThreadLocal.withInitial(painters);
    help = () -> help(helperPainters.get());
    helpers = size - 1;
    int most = Math.max(helpers, 1);
    var waiting = new ArrayBlockingQueue<Runnable>(most);
    threads = new ThreadPoolExecutor(most, most, IDLE_SECONDS, TimeUnit.SECONDS, waiting);
    threads.setThreadFactory(Daemons.named("kinora-raster"));
    threads.setRejectedExecutionHandler(new ThreadPoolExecutor.DiscardPolicy());
    threads.allowCoreThreadTimeOut(true);
  }

  @Override
  public void run(int bands) {
    unfinished.set(bands);
    unclaimed.set(bands);
    for (int i = Math.min(helpers, bands - 1); i > 0; i--) {
      threads.execute(help);
    }
    work(own);
    for (long start = System.nanoTime(); unfinished.get() > 0 && isSoon(start); ) {
      Thread.onSpinWait();
    }
    finished.acquireUninterruptibly();
    Throwable thrown = failure;
    failure = null;
    if (thrown != null) {
      throw Throwables.unchanged(thrown);
    }
  }

  @Override
  public void close() {
    threads.shutdown();
  }

  /** Works, and stays awake for a moment in case another pass follows. */
  private void help(IntConsumer painter) {
    work(painter);
    for (long start = System.nanoTime(); isSoon(start); Thread.onSpinWait()) {
      if (unclaimed.get() > 0) {
        work(painter);
        start = System.nanoTime();
      }
    }
  }

  private static boolean isSoon(long start) {
    return System.nanoTime() - start < SPIN_NANOS;
  }

  private void work(IntConsumer painter) {
    for (int index; (index = unclaimed.decrementAndGet()) >= 0; ) {
      try {
        painter.accept(index);
      } catch (RuntimeException | Error e) {
        failure = e;
      }
      if (unfinished.decrementAndGet() == 0) {
        finished.release();
      }
    }
  }
}
