package kinora.services.audio.internal.desktop;

import java.util.concurrent.locks.LockSupport;
import java.util.function.DoubleConsumer;
import kinora.engine.api.internal.desktop.Daemons;
import kinora.services.audio.internal.platform.MixClock;

/** The thread that keeps a device fed while frames are held up. */
final class AudioThread implements MixClock {
  private static final long TICK_NANOS = 5_000_000;

  private final Thread thread;
  private volatile boolean closed;

  @SuppressWarnings("ThreadPriorityCheck") // A late block is heard as a click.
  AudioThread(DoubleConsumer tick, Runnable end) {
    thread = Daemons.unstarted("kinora-audio", () -> run(tick, end));
    thread.setPriority(Thread.MAX_PRIORITY);
    thread.start();
  }

  private void run(DoubleConsumer tick, Runnable end) {
    try {
      // The first tick opens the device, and the time that takes is not the voices'.
      tick.accept(0);
      long last = System.nanoTime();
      while (!closed) {
        long now = System.nanoTime();
        tick.accept((now - last) / 1e9);
        last = now;
        LockSupport.parkNanos(TICK_NANOS);
      }
    } finally {
      end.run();
    }
  }

  @Override
  public void frame(double seconds) {
    LockSupport.unpark(thread);
  }

  @Override
  public void close() {
    closed = true;
    LockSupport.unpark(thread);
    try {
      thread.join(5000);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
