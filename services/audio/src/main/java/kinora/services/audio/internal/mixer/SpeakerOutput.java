package kinora.services.audio.internal.mixer;

import static java.lang.System.Logger.Level.WARNING;

import java.util.concurrent.locks.LockSupport;
import kinora.services.audio.internal.device.OpenAlDevice;

/** The audio thread: it keeps the default device fed, and follows when that changes or goes. */
final class SpeakerOutput implements MixOutput {
  private static final long TICK_NANOS = 5_000_000;
  private static final long FIRST_RETRY_NANOS = 250_000_000;
  private static final long LONGEST_RETRY_NANOS = 3_000_000_000L;

  private final Mix mix;
  private final Thread thread = new Thread(this::run, "kinora-audio");
  private volatile boolean closed;
  private boolean reported;
  private boolean unloadable;
  private long nextAttempt = System.nanoTime();
  private long nextMove = System.nanoTime();
  private long retryNanos = FIRST_RETRY_NANOS;

  @SuppressWarnings("ThreadPriorityCheck") // A late block is heard as a click.
  SpeakerOutput(Mix mix) {
    this.mix = mix;
    thread.setDaemon(true);
    thread.setPriority(Thread.MAX_PRIORITY);
    thread.start();
  }

  private void run() {
    try (mix) {
      connect();
      long last = System.nanoTime();
      while (!closed) {
        long now = System.nanoTime();
        connect();
        mix.advance((now - last) / 1e9);
        last = now;
        LockSupport.parkNanos(TICK_NANOS);
      }
    }
  }

  private void connect() {
    OpenAlDevice device = mix.device();
    if (device != null && followDefault(device)) {
      return;
    }
    mix.setDevice(null);
    if (unloadable || System.nanoTime() - nextAttempt < 0) {
      return;
    }
    try {
      mix.setDevice(OpenAlDevice.openDefault());
    } catch (LinkageError e) {
      unloadable = true;
      report("OpenAL cannot be loaded, so the game runs silently: " + e.getMessage());
    }
    if (mix.device() == null) {
      report("There is no sound device, so the game runs silently until one appears.");
      retryNanos = Math.min(LONGEST_RETRY_NANOS, 2 * retryNanos);
    } else {
      reported = false;
      retryNanos = FIRST_RETRY_NANOS;
    }
    nextAttempt = System.nanoTime() + retryNanos;
  }

  /** Returns whether the device can go on. Moving it keeps each voice's place to the sample. */
  private boolean followDefault(OpenAlDevice device) {
    boolean settled = device.isConnected() && device.isDefault();
    if (!settled && System.nanoTime() - nextMove >= 0) {
      device.moveToDefault();
      // A device that is not ready yet is tried again, but seldom: each try is a gap in the sound.
      nextMove = System.nanoTime() + (device.isDefault() ? FIRST_RETRY_NANOS : LONGEST_RETRY_NANOS);
    }
    return device.isConnected();
  }

  private void report(String message) {
    if (!reported) {
      reported = true;
      System.getLogger("kinora.audio").log(WARNING, message);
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
