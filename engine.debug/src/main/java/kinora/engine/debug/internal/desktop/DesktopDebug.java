package kinora.engine.debug.internal.desktop;

import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import kinora.engine.api.internal.desktop.Daemons;
import kinora.engine.debug.internal.platform.DebugPlatform;

/** The file watcher's thread, the goal that started the game, and the JVM's heap. */
public final class DesktopDebug implements DebugPlatform {
  private final RunGoalLink runGoal = new RunGoalLink();

  @Override
  public Runnable repeat(long pauseMillis, BooleanSupplier task) {
    var thread = Executors.newSingleThreadScheduledExecutor(Daemons.named("kinora-file-watcher"));
    Runnable once =
        () -> {
          if (!task.getAsBoolean()) {
            thread.shutdown();
          }
        };
    var unused =
        thread.scheduleWithFixedDelay(once, pauseMillis, pauseMillis, TimeUnit.MILLISECONDS);
    return () -> {
      thread.shutdown();
      try {
        thread.awaitTermination(5, TimeUnit.SECONDS);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
    };
  }

  @Override
  public void followRunGoal() {
    runGoal.follow();
  }

  @Override
  public void requestRestart() {
    runGoal.requestRestart();
  }

  @Override
  public long heapBytes() {
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }
}
