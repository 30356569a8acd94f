package kinora.engine.app.internal.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.lang.invoke.MethodHandles;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import kinora.engine.api.Inbox;
import kinora.engine.api.internal.hosting.HostInterfaces.OpenHost;
import kinora.engine.app.internal.AppSeam;
import kinora.engine.app.internal.clock.TimerQueue;
import kinora.engine.app.internal.platform.AppLog;
import kinora.engine.app.internal.platform.RemoteLink;
import kinora.engine.app.internal.storage.PendingWrite.Reason;
import kinora.engine.app.save.Loaded;
import kinora.engine.app.save.RemotePolicy;
import kinora.engine.app.save.SaveResult;
import kinora.engine.app.save.SaveSlot;
import kinora.engine.app.save.Saves;
import kinora.engine.assets.internal.data.TooLarge;
import org.jspecify.annotations.Nullable;

/**
 * The frame thread's side of saving. All that it learns from the disk or the provider passes
 * through the host's inbox, so a replay has no use for either.
 */
public final class SaveStore implements Saves, AutoCloseable {
  private static final long QUIT_PATIENCE_MILLIS = 2000;
  private static final int NOBODY = -1;
  static final CompletableFuture<?> DONE = CompletableFuture.completedFuture(true);

  private final OpenHost host;
  private final String bundleId;
  private final Supplier<Path> dataPath;
  private final Consumer<Object> events;
  private final SaveRecords records;
  private final Inbox.Channel results;
  private final Queue<String> arrived = new ArrayDeque<>();
  private final Map<Integer, Consumer<SaveResult>> callbacks = new HashMap<>();
  private final Map<String, Syncer> syncers = new ConcurrentHashMap<>();
  private final Set<String> awaited = new HashSet<>();
  private final Map<String, Set<Autosave>> autosaves = new HashMap<>();
  private final long started = System.currentTimeMillis();
  private final double startTimeout;
  private @Nullable SaveFolder disk;
  private @Nullable RemoteLink link;
  private int writes;
  private boolean failed;

  public SaveStore(
      OpenHost host,
      String bundleId,
      MethodHandles.Lookup lookup,
      Supplier<Path> dataPath,
      @Nullable RemotePolicy remote,
      Consumer<Object> events) {
    this.host = host;
    this.bundleId = bundleId;
    this.dataPath = dataPath;
    this.events = events;
    records = new SaveRecords(lookup);
    results = host.inbox().open("saves", message -> arrived.add(new String(message, UTF_8)));
    startTimeout = remote == null ? 0 : remote.startTimeout();
    if (remote != null) {
      awaited.addAll(remote.slots());
      if (!host.isReplaying()) {
        startSyncing(remote);
      }
    }
  }

  private void startSyncing(RemotePolicy remote) {
    link = AppSeam.PLATFORM.link(remote);
    for (String slot : remote.slots()) {
      var syncer =
          new Syncer(disk(), link, remote.attemptTimeout(), slot, result -> post(NOBODY, result));
      syncers.put(slot, syncer);
      syncer.wake();
    }
  }

  private SaveFolder disk() {
    if (disk == null) {
      disk = new SaveFolder(bundleId, dataPath.get().resolve("saves"), started);
    }
    return disk;
  }

  /** Returns whether the first scene may start, having waited so many seconds. */
  public boolean isReadyAfter(double seconds) {
    return awaited.isEmpty() || seconds + TimerQueue.SLACK >= startTimeout;
  }

  private void post(int write, SaveResult result) {
    if (!result.isOk()) {
      AppLog.warn(result.message());
    }
    results.send(
        String.join("\n", "" + write, result.slot(), result.outcome().name(), result.message())
            .getBytes(UTF_8));
  }

  /** Gives the game the results that have arrived. */
  public void report() {
    for (String message = arrived.poll(); message != null; message = arrived.poll()) {
      String[] parts = message.split("\n", 4);
      var result =
          new SaveOutcomes.Reported(parts[1], SaveResult.Outcome.valueOf(parts[2]), parts[3]);
      events.accept(result);
      Consumer<SaveResult> callback = callbacks.remove(Integer.valueOf(parts[0]));
      if (callback == null) {
        awaited.remove(result.slot());
      } else {
        callback.accept(result);
      }
    }
  }

  @Override
  public <T extends Record> Loaded<T> load(SaveSlot<T> slot) {
    return load(slot, false);
  }

  @Override
  public <T extends Record> Loaded<T> loadConflict(SaveSlot<T> slot) {
    return load(slot, true);
  }

  private <T extends Record> Loaded<T> load(SaveSlot<T> slot, boolean conflict) {
    String name = slot.name();
    byte[] packed =
        host.inbox().read("save " + name, () -> SaveLoader.pack(disk().read(name, conflict)));
    Consumer<Consumer<SlotKeeper>> keeper =
        conflict || host.isReplaying() ? news -> {} : news -> disk().tell(name, news);
    Loaded<T> loaded = new SaveLoader<>(slot, records, keeper).load(packed);
    if (!loaded.message().isEmpty()) {
      AppLog.warn(loaded.message());
    }
    return loaded;
  }

  @Override
  public <T extends Record> void save(SaveSlot<T> slot, T value, Consumer<SaveResult> done) {
    ask(slot, requireNonNull(value, "value"), Reason.ASKED, requireNonNull(done, "done"));
  }

  @Override
  public <T extends Record> void resolve(SaveSlot<T> slot, T value) {
    ask(slot, requireNonNull(value, "value"), Reason.RESOLVES_CONFLICT, result -> {});
  }

  @Override
  public void delete(SaveSlot<?> slot) {
    ask(slot, null, Reason.ASKED, result -> {});
  }

  private void ask(
      SaveSlot<?> slot, @Nullable Record value, Reason reason, Consumer<SaveResult> done) {
    CompletableFuture<?> work = write(slot, value, reason, writes);
    callbacks.put(writes, done);
    number(work);
    overrule(slot, value, null);
  }

  /** Starts to keep a value in a slot. The caller turns the autosave, and ends it. */
  public Autosave autosave(SaveSlot<?> slot, Supplier<? extends Record> value) {
    var autosave = new Autosave(this, slot, value);
    autosaves.computeIfAbsent(slot.name(), name -> new LinkedHashSet<>()).add(autosave);
    return autosave;
  }

  void forget(Autosave autosave) {
    Set<Autosave> ofSlot = autosaves.get(autosave.slot.name());
    if (ofSlot != null && ofSlot.remove(autosave) && ofSlot.isEmpty()) {
      autosaves.remove(autosave.slot.name());
    }
  }

  boolean isLatest(Autosave autosave) {
    Set<Autosave> ofSlot = autosaves.getOrDefault(autosave.slot.name(), Set.of());
    return ofSlot.stream().reduce((first, next) -> next).filter(autosave::equals).isPresent();
  }

  /** Writes for an autosave, and returns the work, which is not yet the inbox's. */
  CompletableFuture<?> write(Autosave by, Record value) {
    CompletableFuture<?> work = write(by.slot, value, Reason.AUTOSAVE, NOBODY);
    overrule(by.slot, value, by);
    return work;
  }

  /** Makes a write the inbox's work, which a recording numbers and a headless test can wait for. */
  void number(CompletableFuture<?> work) {
    writes++;
    host.inbox().whenDone(work, ended -> {}, failure -> AppLog.warn("Saving failed: " + failure));
  }

  /** Lets a headless test wait for a write that a recording does not number. */
  void include(CompletableFuture<?> work) {
    host.inbox().include(work);
  }

  private void overrule(SaveSlot<?> slot, @Nullable Record value, @Nullable Autosave writer) {
    Set<Autosave> ofSlot = hasFailed() ? Set.of() : autosaves.getOrDefault(slot.name(), Set.of());
    for (Autosave autosave : List.copyOf(ofSlot)) {
      if (!autosave.equals(writer)) {
        autosave.overruledBy(value);
      }
    }
  }

  /** Returns a text that two values share if they would be saved alike. */
  String checksumOf(SaveSlot<?> slot, Record value) throws TooLarge {
    return SaveFile.of(slot.version(), records.write(value)).checksum();
  }

  private CompletableFuture<?> write(
      SaveSlot<?> slot, @Nullable Record value, Reason reason, int number) {
    if (hasFailed()) {
      return refuse(slot, number, "the game has thrown, so its state may be half changed");
    }
    PendingWrite write;
    try {
      write = new PendingWrite(slot, records, value == null ? null : records.write(value), reason);
    } catch (TooLarge | OutOfMemoryError e) {
      return refuse(slot, number, SaveOutcomes.causeOf(e));
    }
    if (host.isReplaying()) {
      return DONE;
    }
    Syncer syncer = syncers.get(slot.name());
    return disk()
        .write(
            write,
            result -> {
              post(number, result);
              if (syncer != null && result.isOk()) {
                syncer.wake();
              }
            });
  }

  private CompletableFuture<?> refuse(SaveSlot<?> slot, int number, String cause) {
    post(number, SaveOutcomes.failed(slot.name(), cause));
    return DONE;
  }

  /** Refuses all later writes, since the first scene has thrown as it was made. */
  public void fail() {
    failed = true;
  }

  boolean hasFailed() {
    return failed || host.hasWorldFailed();
  }

  @Override
  public List<String> names() {
    byte[] names =
        host.inbox().read("save names", () -> String.join("\n", disk().names()).getBytes(UTF_8));
    return new String(names, UTF_8).lines().filter(name -> !name.startsWith("kinora-")).toList();
  }

  /** Waits for the disk, and briefly for the provider. */
  @Override
  public void close() {
    if (disk != null) {
      disk.awaitWrites();
      if (link != null) {
        var last =
            syncers.values().stream().map(Syncer::finish).toArray(CompletableFuture<?>[]::new);
        link.close(CompletableFuture.allOf(last), QUIT_PATIENCE_MILLIS);
      }
      disk.close();
      disk = null;
    }
    results.close();
  }
}
