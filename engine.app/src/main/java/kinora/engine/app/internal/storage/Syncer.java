package kinora.engine.app.internal.storage;

import java.io.IOException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import kinora.engine.app.save.RemotePolicy;
import kinora.engine.app.save.RemoteRefusedException;
import kinora.engine.app.save.SaveResult;

/**
 * Keeps one slot in step with its remote copy, trying again with back-off for as long as it takes.
 */
final class Syncer {
  private static final long FIRST_WAIT_MILLIS = 100;
  private static final long LONGEST_WAIT_MILLIS = 30_000;

  private final String slot;
  private final SlotSync sync;
  private final Consumer<SaveResult> results;
  private final Semaphore work = new Semaphore(0);
  private final CountDownLatch ending = new CountDownLatch(1);
  private final AtomicBoolean changed = new AtomicBoolean(true);
  private final Thread thread;

  Syncer(SaveFolder disk, RemotePolicy policy, String slot, Consumer<SaveResult> results) {
    this.slot = slot;
    this.results = results;
    sync = new SlotSync(disk, policy, slot);
    thread = BackgroundWorker.daemon("kinora-remote-" + slot, this::run);
    thread.start();
  }

  /** Notes that the local copy has changed. */
  void wake() {
    changed.set(true);
    work.release();
  }

  private void run() {
    try {
      while (true) {
        boolean last = ending.getCount() == 0;
        if (changed.getAndSet(false)) {
          syncOrGiveUp();
        }
        if (last) {
          return;
        }
        work.acquire();
      }
    } catch (InterruptedException e) {
      // The app has ended. What was not sent is still on the disk for the next start.
    }
  }

  private void syncOrGiveUp() throws InterruptedException {
    for (long wait = FIRST_WAIT_MILLIS; ; wait = Math.min(2 * wait, LONGEST_WAIT_MILLIS)) {
      try {
        SaveResult.Outcome outcome = sync.run();
        report(
            outcome,
            outcome == SaveResult.Outcome.SYNCED
                ? ""
                : "The slot '"
                    + slot
                    + "' has changed elsewhere; both copies are kept until Saves.resolve");
        return;
      } catch (RemoteRefusedException e) {
        report(
            SaveResult.Outcome.REFUSED,
            "The slot '" + slot + "' was not synced: " + e.getMessage());
        return;
      } catch (IOException e) {
        if (wait == FIRST_WAIT_MILLIS) {
          SaveLog.warn("The slot '" + slot + "' is not synced yet, and stays queued: " + e);
        }
        if (ending.await(wait, TimeUnit.MILLISECONDS)) {
          return;
        }
      }
    }
  }

  private void report(SaveResult.Outcome outcome, String message) {
    results.accept(new SaveOutcomes.Reported(slot, outcome, message));
  }

  /** Has the thread send what has changed, without trying twice, and then end. */
  void finish() {
    ending.countDown();
    work.release();
  }

  /** Waits for the end until a time of {@link System#nanoTime}, and then cuts it short. */
  void awaitEnd(long deadline) {
    try {
      TimeUnit.NANOSECONDS.timedJoin(thread, deadline - System.nanoTime());
      thread.interrupt();
      thread.join();
    } catch (InterruptedException e) {
      thread.interrupt();
      Thread.currentThread().interrupt();
    }
  }
}
