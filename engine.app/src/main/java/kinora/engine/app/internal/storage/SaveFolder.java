package kinora.engine.app.internal.storage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import kinora.engine.app.save.LoadStatus;
import kinora.engine.app.save.SaveResult;

/** The folder of saves, and the one thread that works on it. */
final class SaveFolder implements AutoCloseable {
  /** A slot that has been emptied takes far fewer bytes, however it has been reformatted. */
  private static final int LARGEST_EMPTY_SLOT = 4096;

  /** The latest value that waits for a slot, and all who wait for the result. */
  private record Waiting(PendingWrite write, List<Consumer<SaveResult>> listeners) {}

  private final Path folder;
  private final Instant appStarted;
  private final BackgroundWorker worker = new BackgroundWorker("kinora-saves");
  private final Map<String, Waiting> waiting = new ConcurrentHashMap<>();

  /** The slots that the game has read or written, which must not change behind its back. */
  private final Map<String, SlotKeeper> known = new ConcurrentHashMap<>();

  SaveFolder(Path folder, Instant appStarted) {
    this.folder = folder;
    this.appStarted = appStarted;
  }

  boolean isKnownToGame(String slot) {
    return known.containsKey(slot);
  }

  /** Works on a slot under its lock, after the writes that wait. */
  <T> T locked(SlotFiles files, SlotFiles.Job<T> job) throws IOException {
    return worker.call(() -> files.locked(job));
  }

  void awaitWrites() {
    worker.await();
  }

  SlotFiles files(String slot) {
    return new SlotFiles(folder, slot);
  }

  private SlotKeeper keeper(String slot) {
    return known.computeIfAbsent(slot, name -> new SlotKeeper(files(name), appStarted));
  }

  SlotFiles.Content read(String slot, boolean conflict) {
    SlotKeeper keeper = keeper(slot);
    try {
      return worker.call(conflict ? keeper::readConflict : keeper::read);
    } catch (IOException e) {
      Path file = conflict ? files(slot).conflict : files(slot).current;
      return SlotFiles.Content.none(
          LoadStatus.UNREADABLE, file + " cannot be read: " + SaveOutcomes.causeOf(e));
    }
  }

  /** Does something to a slot's keeper, before any later write. */
  void tell(String slot, Consumer<SlotKeeper> news) {
    SlotKeeper keeper = keeper(slot);
    worker.run(() -> news.accept(keeper)).join();
  }

  List<String> names() {
    try {
      return worker.call(this::list);
    } catch (IOException e) {
      SaveLog.warn("The saves in " + folder + " cannot be listed: " + e);
      return List.of();
    }
  }

  private List<String> list() throws IOException {
    if (!Files.exists(folder)) {
      return List.of();
    }
    try (Stream<Path> all = Files.list(folder)) {
      return all.map(file -> String.valueOf(file.getFileName()))
          .filter(name -> name.endsWith(".json"))
          .map(name -> name.substring(0, name.length() - ".json".length()))
          .filter(name -> SlotFiles.isName(name) && !isEmptied(files(name).current))
          .sorted()
          .toList();
    }
  }

  private static boolean isEmptied(Path file) {
    try {
      return Files.size(file) <= LARGEST_EMPTY_SLOT
          && SaveFile.parse(SlotFiles.bytesOf(file).orElse(new byte[0]))
              .filter(SaveFile::isEmptied)
              .isPresent();
    } catch (IOException e) {
      return false;
    }
  }

  /**
   * Queues a write. The listener is called on the disk's thread, before the future completes,
   * unless an autosave has nothing to add.
   */
  CompletableFuture<Void> write(PendingWrite write, Consumer<SaveResult> listener) {
    String slot = write.slot.name();
    SlotKeeper keeper = keeper(slot);
    waiting.compute(
        slot,
        (name, earlier) -> {
          var next = new Waiting(write, earlier == null ? new ArrayList<>() : earlier.listeners);
          if (earlier != null) {
            write.supersede(earlier.write);
          }
          next.listeners.add(listener);
          return next;
        });
    return worker.run(() -> flush(slot, keeper));
  }

  private void flush(String slot, SlotKeeper keeper) {
    Waiting next = waiting.remove(slot);
    if (next == null) {
      return;
    }
    SaveResult result;
    try {
      if (!keeper.write(next.write)) {
        return;
      }
      result = new SaveOutcomes.Reported(slot, SaveResult.Outcome.SAVED, "");
    } catch (IOException | RuntimeException | OutOfMemoryError e) {
      result = SaveOutcomes.failed(slot, SaveOutcomes.causeOf(e));
    }
    for (Consumer<SaveResult> listener : next.listeners) {
      listener.accept(result);
    }
  }

  @Override
  public void close() {
    worker.close();
  }
}
