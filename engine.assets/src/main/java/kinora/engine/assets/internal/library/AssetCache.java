package kinora.engine.assets.internal.library;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import kinora.engine.api.AssetDecoder;
import kinora.engine.assets.internal.source.SearchPath;
import kinora.engine.assets.internal.source.Store.FileStamp;
import org.jspecify.annotations.Nullable;

/**
 * Decoded values and the scopes that hold them. Decoding runs outside the lock, so no load waits
 * for another; when two threads decode one file, both get the value of the first to finish.
 */
final class AssetCache {
  record Key<T>(String path, AssetDecoder<T> decoder, boolean withMods) {}

  final SearchPath files;
  final ModFallback fallback;

  /** An entry comes after those that it referred to when it was first decoded. */
  private final Map<Key<?>, CacheEntry<?>> entries = new LinkedHashMap<>();

  private long added;

  AssetCache(SearchPath files, ModFallback fallback) {
    this.files = files;
    this.fallback = fallback;
  }

  /** Returns the entry for a key, decoding it if need be, and makes the scope hold it. */
  <T> CacheEntry<T> get(Key<T> key, CacheScope scope, @Nullable OpenFile<?> referrer) {
    OpenFile.checkChain(key, referrer);
    CacheEntry<T> cached = held(key, scope);
    if (cached != null) {
      if (referrer != null) {
        referrer.touched.computeIfAbsent(key.path(), files::stamp);
      }
      return cached;
    }
    CacheEntry<T> made = decode(key, scope, referrer);
    CacheEntry<T> winner = null;
    try {
      synchronized (this) {
        scope.checkOpen();
        made.order = added++;
        entries.putIfAbsent(key, made);
        winner = held(key, scope);
        return Objects.requireNonNull(winner);
      }
    } finally {
      if (!made.equals(winner)) {
        made.close();
      }
    }
  }

  private <T> CacheEntry<T> decode(Key<T> key, CacheScope scope, @Nullable OpenFile<?> referrer) {
    Map<String, FileStamp> touched = referrer == null ? new HashMap<>() : referrer.touched;
    touched.put(key.path(), files.stamp(key.path()));
    return fallback.decode(
        key.path(),
        key.withMods(),
        touched.keySet(),
        (copy, withMods) -> new OpenFile<>(key, copy, withMods, scope, referrer, touched).decode());
  }

  @SuppressWarnings("unchecked") // An entry is stored only under its own key.
  private synchronized <T> @Nullable CacheEntry<T> held(Key<T> key, CacheScope scope) {
    scope.checkOpen();
    var entry = (CacheEntry<T>) entries.get(key);
    if (entry != null) {
      entry.hold(scope);
    }
    return entry;
  }

  synchronized List<CacheEntry<?>> entries() {
    return List.copyOf(entries.values());
  }

  /** Forgets and closes what only this scope holds, each value before those that it refers to. */
  void release(CacheScope scope) {
    List<CacheEntry<?>> freed = new ArrayList<>();
    synchronized (this) {
      for (CacheEntry<?> entry : scope.held) {
        if (entry.holders.remove(scope) && entry.holders.isEmpty()) {
          freed.add(entry);
        }
      }
      scope.held.clear();
      freed.sort(Comparator.comparingLong(entry -> entry.order));
      freed.forEach(entry -> entries.remove(entry.key));
    }
    for (int i = freed.size() - 1; i >= 0; i--) {
      freed.get(i).close();
    }
  }
}
