package kinora.engine.assets.internal.library;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import kinora.engine.api.AssetDecoder;
import kinora.engine.api.AssetLoad;
import kinora.engine.api.AssetScope;
import kinora.engine.assets.AssetSource;
import kinora.engine.assets.internal.AssetSeam;
import kinora.engine.assets.internal.mod.ModOrder;
import kinora.engine.assets.internal.pack.PackStore;
import kinora.engine.assets.internal.platform.LoadQueue;
import kinora.engine.assets.internal.source.SearchPath;
import kinora.engine.assets.internal.source.SourceKind;

/** One game's sources, cache and background loads, as the loop drives them. */
public final class AssetLibrary implements AutoCloseable {
  private static final int[] NONE = {};

  final SearchPath files = new SearchPath();
  final AssetCache cache =
      new AssetCache(files, new ModFallback(files, line -> AssetLibrary.this.mods.report(line)));
  final LoadQueue queue = AssetSeam.PLATFORM.newLoadQueue();
  public final ModOrder mods;
  private final CacheScope root;

  /** Whether a loop delivers background loads. If not, each is delivered as it ends. */
  private final boolean framed;

  /** The undelivered background loads by their numbers. They change under this object's lock. */
  private final Map<Integer, PendingLoad<?>> waiting = new TreeMap<>();

  private int started;

  private AssetLibrary(List<AssetSource> sources, boolean framed) {
    this.framed = framed;
    root = new CacheScope(this, null);
    try {
      List<Path> modPlaces = new ArrayList<>();
      for (AssetSource source : sources) {
        if (source instanceof SourceKind.Stores stores) {
          stores.opener().get().forEach(store -> files.add(stores.rank(), store));
        } else if (source instanceof SourceKind.Mods more) {
          modPlaces.addAll(more.places().get());
        }
      }
      mods = new ModOrder(modPlaces);
      mods.mount(files);
    } catch (RuntimeException e) {
      files.close();
      throw e;
    }
  }

  /** Opens the sources for a loop, which must deliver background loads before each frame. */
  public static AssetLibrary open(List<AssetSource> sources) {
    return new AssetLibrary(sources, true);
  }

  /** Opens the sources for use without a loop. Closing the scope closes them. */
  public static AssetScope standalone(List<AssetSource> sources) {
    return new AssetLibrary(sources, false).root;
  }

  /** Returns the library behind a scope. */
  public static AssetLibrary of(AssetScope scope) {
    return ((CacheScope) scope).library;
  }

  /** Opens a pack as a background load of a scope, and adds it to the sources on arrival. */
  public static AssetLoad<List<String>> mount(AssetScope scope, Path pack) {
    var opened = new AtomicReference<PackStore>();
    return ((CacheScope) scope)
        .start(
            pack.toString(),
            () -> {
              PackStore store = PackStore.open(pack);
              opened.set(store);
              return store.list("");
            },
            paths ->
                of(scope).files.add(SourceKind.Rank.PACK, Objects.requireNonNull(opened.get())));
  }

  /** Loads the game's own copy of a file, whatever mods replace it, if the game has one. */
  public static <T> Optional<T> loadWithoutMods(
      AssetScope scope, String path, AssetDecoder<T> decoder) {
    return of(scope).files.find(path, false, null) == null
        ? Optional.empty()
        : Optional.of(((CacheScope) scope).load(new AssetCache.Key<>(path, decoder, false)));
  }

  /** Logs what is wrong with a mod, and lists it among what has been skipped. */
  public void reportSkipped(String line) {
    mods.report(line);
  }

  /** Returns a new means to reload what changes on disk. */
  public Reloader reloader() {
    return new Reloader(cache, root);
  }

  /** Returns the scope that the game is given. */
  public AssetScope root() {
    return root;
  }

  synchronized void start(PendingLoad<?> load) {
    if (framed) {
      waiting.put(started++, load);
    }
    queue.add(framed ? load::run : load::runAndDeliver, load.result);
  }

  /** Returns the undelivered background loads that have ended, numbered as they were started. */
  public int[] ended() {
    return numbers(load -> load.result.isDone());
  }

  /** Returns the numbers of all undelivered background loads. */
  public int[] started() {
    return numbers(load -> true);
  }

  private synchronized int[] numbers(Predicate<PendingLoad<?>> test) {
    if (waiting.isEmpty()) {
      return NONE;
    }
    return waiting.keySet().stream()
        .filter(n -> test.test(waiting.get(n)))
        .mapToInt(n -> n)
        .toArray();
  }

  /** Returns whether a background load has been started and not delivered. */
  public synchronized boolean isWaiting(int number) {
    return waiting.containsKey(number);
  }

  /** Waits for a background load, makes it done and runs its callbacks on this thread. */
  public void deliver(int number) {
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

  /** Forgets the callbacks of undelivered loads, as the world that gave them is discarded. */
  public synchronized void dropCallbacks() {
    waiting.values().forEach(PendingLoad::dropCallbacks);
  }

  /** Closes every scope and source. */
  @Override
  public void close() {
    root.close();
  }

  void rootClosed() {
    queue.close();
    files.close();
  }
}
