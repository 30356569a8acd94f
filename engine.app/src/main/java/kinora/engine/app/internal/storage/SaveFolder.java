package kinora.engine.app.internal.storage;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import kinora.engine.api.internal.check.Throwables;
import kinora.engine.app.internal.AppSeam;
import kinora.engine.app.internal.platform.AppLog;
import kinora.engine.app.internal.platform.SaveStorage;
import kinora.engine.app.internal.platform.SaveWorker;
import kinora.engine.app.save.LoadStatus;
import kinora.engine.app.save.SaveResult;

/** The folder of saves, and the worker that alone touches it. */
final class SaveFolder implements AutoCloseable {
  private final Path folder;
  private final long appStarted;
  private final SaveStorage storage;
  private final SaveWorker worker = AppSeam.PLATFORM.worker();

  /** The latest value that waits for each slot. */
  private final Map<String, PendingWrite> waiting = new ConcurrentHashMap<>();

  /** The slots that the game has read or written, which must not change behind its back. */
  private final Map<String, SlotKeeper> known = new ConcurrentHashMap<>();

  SaveFolder(String bundleId, Path folder, long appStarted) {
    storage = AppSeam.PLATFORM.storage(bundleId, folder);
    this.folder = folder;
    this.appStarted = appStarted;
  }

  boolean isKnownToGame(String slot) {
    return known.containsKey(slot);
  }

  /** Works on a slot under its lock, after the writes that wait. */
  <T> CompletableFuture<T> locked(SlotFiles files, SaveStorage.Job<T> job) {
    return worker
        .submit(() -> files.locked(job))
        .thenCompose(result -> storage.whenKept().thenApply(kept -> result));
  }

  /** Does a job after the writes that wait, and returns its result or what stands for a failure. */
  private <T> T call(SaveStorage.Job<T> job, Function<Throwable, T> otherwise) {
    CompletableFuture<T> result = worker.submit(job).exceptionally(otherwise);
    worker.await();
    return requireNonNull(result.getNow(null));
  }

  void awaitWrites() {
    worker.await();
  }

  SlotFiles files(String slot) {
    return new SlotFiles(storage, folder, slot);
  }

  private SlotKeeper keeper(String slot) {
    return known.computeIfAbsent(slot, name -> new SlotKeeper(files(name), appStarted));
  }

  SlotFiles.Content read(String slot, boolean conflict) {
    SlotKeeper keeper = keeper(slot);
    Path file = conflict ? files(slot).conflict : files(slot).current;
    return call(
        conflict ? keeper::readConflict : keeper::read,
        failure ->
            SlotFiles.Content.none(
                LoadStatus.UNREADABLE, file + " cannot be read: " + SaveOutcomes.causeOf(failure)));
  }

  /** Does something to a slot's keeper, before any later write. */
  void tell(String slot, Consumer<SlotKeeper> news) {
    SlotKeeper keeper = keeper(slot);
    call(
        () -> {
          news.accept(keeper);
          return true;
        },
        failure -> {
          throw Throwables.unchanged(failure);
        });
  }

  List<String> names() {
    return call(
        this::list,
        failure -> {
          AppLog.warn("The saves in " + folder + " cannot be listed: " + failure);
          return List.of();
        });
  }

  private List<String> list() throws IOException {
    return storage.list(folder).stream()
        .filter(name -> name.endsWith(".json"))
        .map(name -> name.substring(0, name.length() - ".json".length()))
        .filter(name -> SlotFiles.isName(name) && !files(name).isEmptied())
        .sorted()
        .toList();
  }

  /**
   * Queues a write. The listener is called once it is kept or has failed, before the future
   * completes, unless an autosave has nothing to add.
   */
  @SuppressWarnings("FutureReturnValueIgnored") // The job's own future is the result.
  CompletableFuture<?> write(PendingWrite write, Consumer<SaveResult> listener) {
    String slot = write.slot.name();
    SlotKeeper keeper = keeper(slot);
    write.listeners.add(listener);
    waiting.merge(slot, write, (earlier, later) -> later.superseding(earlier));
    return worker.submit(() -> flush(slot, keeper)).thenCompose(reported -> reported);
  }

  private CompletableFuture<?> flush(String slot, SlotKeeper keeper) {
    PendingWrite next = waiting.remove(slot);
    CompletableFuture<?> kept;
    try {
      if (next == null || !keeper.write(next)) {
        return SaveStore.DONE;
      }
      kept = storage.whenKept().whenComplete((done, failure) -> keeper.settle(failure == null));
    } catch (IOException | RuntimeException | OutOfMemoryError e) {
      kept = CompletableFuture.failedFuture(e);
    }
    return kept.handle(
        (done, failure) -> {
          SaveResult result =
              failure == null
                  ? new SaveOutcomes.Reported(slot, SaveResult.Outcome.SAVED, "")
                  : SaveOutcomes.failed(slot, SaveOutcomes.causeOf(Throwables.unwrapped(failure)));
          requireNonNull(next).listeners.forEach(listener -> listener.accept(result));
          return result;
        });
  }

  @Override
  public void close() {
    worker.close();
  }
}
