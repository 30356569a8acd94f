package kinora.engine.assets.internal.library;

import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Runs loads on worker threads, and keeps their results until the frame thread asks. */
final class BackgroundLoads {
  private static final int[] NONE = {};

  private final boolean framed;
  private final Map<Integer, PendingLoad<?>> waiting = new TreeMap<>();
  private @Nullable ExecutorService workers;
  private int started;

  /** When not {@code framed}, each load is delivered by its worker. */
  BackgroundLoads(boolean framed) {
    this.framed = framed;
  }

  synchronized void start(PendingLoad<?> load) {
    if (workers == null) {
      // One processor is left to the frame thread.
      int count = Math.max(1, Math.min(4, Runtime.getRuntime().availableProcessors() - 1));
      workers = Executors.newFixedThreadPool(count, BackgroundLoads::daemon);
    }
    if (framed) {
      waiting.put(started++, load);
      workers.execute(load::run);
    } else {
      workers.execute(
          () -> {
            load.run();
            load.deliver();
          });
    }
  }

  private static Thread daemon(Runnable work) {
    var thread = new Thread(work, "kinora-assets");
    thread.setDaemon(true);
    return thread;
  }

  synchronized int[] numbers(Predicate<PendingLoad<?>> test) {
    if (waiting.isEmpty()) {
      return NONE;
    }
    return waiting.entrySet().stream()
        .filter(each -> test.test(each.getValue()))
        .mapToInt(Map.Entry::getKey)
        .toArray();
  }

  synchronized boolean isWaiting(int number) {
    return waiting.containsKey(number);
  }

  void deliver(int number) {
    PendingLoad<?> load;
    synchronized (this) {
      load = waiting.remove(number);
    }
    if (load == null) {
      throw new IllegalStateException(
          "Background load " + number + " ends here in the recording, but was not started");
    }
    load.deliver();
  }

  synchronized void dropCallbacks() {
    waiting.values().forEach(PendingLoad::dropCallbacks);
  }

  synchronized void close() {
    if (workers != null) {
      workers.shutdown();
    }
  }
}
