package kinora.engine.loop.internal.desktop;

import kinora.engine.api.internal.desktop.Daemons;

/**
 * Makes the process's timed waits accurate to a millisecond on Windows, where they otherwise end on
 * a tick of 15.6 ms. HotSpot asks for the finer tick during a sleep whose milliseconds are not a
 * multiple of ten, and never for a park, so a thread sleeps for as long as this is open.
 */
final class FineTimer implements AutoCloseable {
  private static final long SLEEP_MILLIS = 3_600_001;

  private final Thread sleeper = Daemons.unstarted("kinora-timer", FineTimer::sleep);

  FineTimer(boolean on) {
    if (on) {
      sleeper.start();
    }
  }

  static boolean isNeeded() {
    return System.getProperty("os.name", "").startsWith("Windows");
  }

  private static void sleep() {
    try {
      while (true) {
        Thread.sleep(SLEEP_MILLIS);
      }
    } catch (InterruptedException closed) {
      // The tick returns to the system's.
    }
  }

  @Override
  public void close() {
    sleeper.interrupt();
  }
}
