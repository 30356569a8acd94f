package kinora.engine.assets.internal.library;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import kinora.engine.api.AssetException;
import kinora.engine.assets.internal.source.Store.FileStamp;

/**
 * Decodes again what has changed on disk. A watcher's thread calls {@link #poll}, the frame thread
 * applies the swaps, and only then may the watcher poll again. A change reaches the files that
 * refer to it one step with each poll.
 */
public final class Reloader {
  /**
   * A good new value for a file, which has not yet taken the old one's place.
   *
   * @param awaited whether the game still holds the file, and has not loaded it since the swap
   */
  public record Swap(String path, BooleanSupplier action, BooleanSupplier awaited) {
    /** Makes the swap, and returns false if the game must load the file again to see it. */
    public boolean apply() {
      return action.getAsBoolean();
    }
  }

  /** A failed reload, with the files that it read and the revisions of the entries it might use. */
  private record Failure(
      String message,
      Map<String, FileStamp> touched,
      List<FolderSearch> searches,
      long revisions) {}

  private final AssetCache cache;
  private final CacheScope root;
  private final Map<CacheEntry<?>, Failure> failures = new HashMap<>();
  private Map<String, FileStamp> earlier = Map.of();
  private Map<String, FileStamp> latest = new HashMap<>();

  Reloader(AssetCache cache, CacheScope root) {
    this.cache = cache;
    this.root = root;
  }

  /** Looks at every loaded file, and returns a swap for each that has changed and decodes. */
  public List<Swap> poll() {
    earlier = latest;
    latest = new HashMap<>();
    List<CacheEntry<?>> entries = cache.entries();
    failures.keySet().retainAll(Set.copyOf(entries));
    long revisions = entries.stream().mapToLong(entry -> entry.revision.get()).sum();
    List<Swap> swaps = new ArrayList<>();
    for (CacheEntry<?> entry : entries) {
      if (isDue(entry, revisions)) {
        decode(entry, revisions, swaps);
      }
    }
    return swaps;
  }

  /** Returns the errors of the files whose newest content could not be loaded. */
  public List<String> errors() {
    if (failures.isEmpty()) {
      return List.of();
    }
    // A scope goes on holding a file that nothing refers to any more, which may well be deleted.
    Set<CacheEntry<?>> used = new HashSet<>();
    cache.entries().stream().filter(entry -> entry.handedOut).forEach(entry -> use(entry, used));
    return failures.entrySet().stream()
        .filter(failure -> used.contains(failure.getKey()))
        .map(failure -> failure.getValue().message)
        .distinct()
        .sorted()
        .toList();
  }

  private static void use(CacheEntry<?> entry, Set<CacheEntry<?>> used) {
    if (used.add(entry)) {
      entry.references.keySet().forEach(reference -> use(reference, used));
    }
  }

  private boolean isDue(CacheEntry<?> entry, long revisions) {
    Failure failure = failures.get(entry);
    if (failure != null) {
      return failure.revisions != revisions
          || failure.searches.stream().anyMatch(FolderSearch::hasChanged)
          || failure.touched.entrySet().stream()
              .anyMatch(each -> hasChanged(each.getKey(), each.getValue()));
    }
    return hasChanged(entry.key.path(), entry.stamp)
        || entry.searches.stream().anyMatch(FolderSearch::hasChanged)
        || entry.references.entrySet().stream()
            .anyMatch(each -> each.getKey().revision.get() != each.getValue());
  }

  /** A change counts once two polls agree on it, so that a file is not read half written. */
  private boolean hasChanged(String path, FileStamp known) {
    FileStamp now = latest.computeIfAbsent(path, cache.files::stamp);
    return !now.equals(known) && now.equals(earlier.get(path));
  }

  private <T> void decode(CacheEntry<T> entry, long revisions, List<Swap> swaps) {
    // This scope holds what the new content refers to until the entry's own holders do.
    CacheScope keeper = root.child();
    Map<String, FileStamp> touched = new HashMap<>();
    AssetCache.Key<T> key = entry.key;
    touched.put(key.path(), cache.files.stamp(key.path()));
    List<FolderSearch> searches = List.of();
    try {
      // A mod's broken edit does not fall back to the game's file: its author is to see the error.
      var copy = cache.files.require(key.path(), key.withMods());
      var file = new OpenFile<>(key, copy, key.withMods(), keeper, null, touched);
      searches = file.allSearches;
      CacheEntry<T> fresh = file.decode();
      failures.remove(entry);
      swaps.add(new Swap(key.path(), () -> apply(entry, fresh, keeper), () -> isAwaited(entry)));
    } catch (AssetException e) {
      failures.put(
          entry, new Failure(String.valueOf(e.getMessage()), touched, searches, revisions));
      keeper.close();
    }
  }

  private boolean isAwaited(CacheEntry<?> entry) {
    synchronized (cache) {
      return !entry.taken && !entry.holders.isEmpty();
    }
  }

  private <T> boolean apply(CacheEntry<T> entry, CacheEntry<T> fresh, CacheScope keeper) {
    try (keeper) {
      synchronized (cache) {
        if (!entry.holders.isEmpty()) {
          return entry.reload(fresh) || !entry.handedOut;
        }
      }
      fresh.close();
      return true;
    }
  }
}
