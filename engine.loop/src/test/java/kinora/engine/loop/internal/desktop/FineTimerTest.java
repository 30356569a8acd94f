package kinora.engine.loop.internal.desktop;

import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class FineTimerTest {
  @Test
  @Timeout(30)
  void theFineTimerSleepsUntilItIsClosed() throws InterruptedException {
    Thread sleeper;
    try (var timer = new FineTimer(true)) {
      sleeper =
          Thread.getAllStackTraces().keySet().stream()
              .filter(thread -> thread.getName().equals("kinora-timer"))
              .findFirst()
              .orElseThrow();
      while (sleeper.getState() != Thread.State.TIMED_WAITING) {
        Thread.sleep(1);
      }
      assertTrue(sleeper.isDaemon());
    }
    sleeper.join();
  }
}
