package kinora.engine.app.internal.storage;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import kinora.engine.api.internal.check.Throwables;
import kinora.engine.app.internal.platform.AppLog;
import kinora.engine.app.internal.platform.RemoteLink;
import kinora.engine.app.save.RemoteRefusedException;
import kinora.engine.app.save.SaveResult;
import kinora.engine.app.save.SaveResult.Outcome;

/**
 * Keeps one slot in step with its remote copy, trying again with back-off for as long as it takes.
 * It never blocks: each round of attempts follows the one before.
 */
final class Syncer {
  private static final long FIRST_WAIT_MILLIS = 100;
  private static final long LONGEST_WAIT_MILLIS = 30_000;

  private final String slot;
  private final RemoteLink link;
  private final SlotSync sync;
  private final double timeout;
  private final Consumer<SaveResult> results;

  /** Whether a round has yet to begin, and so will see any change. */
  private final AtomicBoolean queued = new AtomicBoolean();

  private CompletableFuture<Boolean> rounds = completedFuture(true);
  private volatile CompletableFuture<Boolean> pause = completedFuture(true);
  private volatile boolean ending;

  Syncer(
      SaveFolder disk, RemoteLink link, double timeout, String slot, Consumer<SaveResult> results) {
    this.slot = slot;
    this.link = link;
    this.timeout = timeout;
    this.results = results;
    sync = new SlotSync(disk, link, disk.files(slot));
  }

  /** Has the two copies compared, since the app has started or the local one has changed. */
  synchronized void wake() {
    if (!queued.getAndSet(true)) {
      rounds =
          rounds.thenCompose(
              earlier -> {
                queued.set(false);
                return attempt(FIRST_WAIT_MILLIS);
              });
    }
  }

  /** Returns whether the round has come to a result. */
  private CompletableFuture<Boolean> attempt(long wait) {
    String conflict = "has changed elsewhere; both copies are kept until Saves.resolve";
    return sync.run()
        .thenApply(outcome -> report(outcome, outcome == Outcome.SYNCED ? "" : about(conflict)))
        .exceptionallyCompose(failure -> retry(Throwables.unwrapped(failure), wait));
  }

  private CompletableFuture<Boolean> retry(Throwable failure, long wait) {
    if (failure instanceof RemoteRefusedException) {
      return completedFuture(
          report(Outcome.REFUSED, about("was not synced: " + failure.getMessage())));
    }
    if (wait == FIRST_WAIT_MILLIS && !(failure instanceof CancellationException)) {
      Object why =
          failure instanceof TimeoutException
              ? "no answer came in " + timeout + " seconds"
              : failure;
      AppLog.warn(about("is not synced yet, and stays queued: " + why));
    }
    CompletableFuture<Boolean> next = link.pause(wait);
    pause = next;
    if (ending) {
      next.complete(false);
    }
    // What is not sent by the end is still on the disk for the next start.
    return next.thenCompose(
        again -> again ? attempt(Math.min(2 * wait, LONGEST_WAIT_MILLIS)) : completedFuture(false));
  }

  private boolean report(Outcome outcome, String message) {
    results.accept(new SaveOutcomes.Reported(slot, outcome, message));
    return true;
  }

  private String about(String what) {
    return "The slot '" + slot + "' " + what;
  }

  /** Sends what has changed, without trying twice. The future completes after that. */
  synchronized CompletableFuture<?> finish() {
    ending = true;
    pause.complete(false);
    return rounds;
  }
}
