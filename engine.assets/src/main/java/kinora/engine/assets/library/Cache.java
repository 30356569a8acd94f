package kinora.engine.assets.library;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import kinora.engine.api.AssetDecoder;
import kinora.engine.api.AssetException;
import kinora.engine.assets.source.SearchPath;
import org.jspecify.annotations.Nullable;

/**
 * Decoded values and the scopes that hold them. Decoding runs outside the lock, so no load waits
 * for another; when two threads decode one file, both get the value of the first to finish.
 */
final class Cache {
  record Key<T>(String path, AssetDecoder<T> decoder, boolean withMods) {}

  final SearchPath files;
  final Fallback fallback;

  /** An entry comes after those that it referred to when it was first decoded. */
  private final Map<Key<?>, Entry<?>> entries = new LinkedHashMap<>();

  private long added;

  Cache(SearchPath files, Fallback fallback) {
    this.files = files;
    this.fallback = fallback;
  }

  /** Returns the entry for a key, decoding it if need be, and makes the scope hold it. */
  <T> Entry<T> get(Key<T> key, Scope scope, @Nullable OpenFile referrer) {
    OpenFile.checkChain(key, referrer);
    Entry<T> cached = held(key, scope);
    if (cached != null) {
      if (referrer != null) {
        referrer.touched.computeIfAbsent(key.path(), path -> Stamp.of(files, path));
      }
      return cached;
    }
    Map<String, Stamp> touched = referrer == null ? new HashMap<>() : referrer.touched;
    Entry<T> made = decode(key, scope, referrer, touched);
    Entry<T> winner = null;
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

  private <T> Entry<T> decode(
      Key<T> key, Scope scope, @Nullable OpenFile referrer, Map<String, Stamp> touched) {
    String path = key.path();
    touched.put(path, Stamp.of(files, path));
    try {
      return fallback.firstSound(
          path,
          key.withMods(),
          copy -> OpenFile.decode(this, key, copy, key.withMods(), scope, referrer, touched));
    } catch (AssetException e) {
      if (!key.withMods() || !fallback.mayBlameMods(path, touched)) {
        throw e;
      }
      Entry<T> plain =
          OpenFile.decode(this, key, files.require(path, false), false, scope, referrer, touched);
      fallback.blameMods(path, e);
      return plain;
    }
  }

  @SuppressWarnings("unchecked") // An entry is stored only under its own key.
  private synchronized <T> @Nullable Entry<T> held(Key<T> key, Scope scope) {
    scope.checkOpen();
    var entry = (Entry<T>) entries.get(key);
    if (entry != null) {
      entry.hold(scope);
    }
    return entry;
  }

  synchronized List<Entry<?>> entries() {
    return List.copyOf(entries.values());
  }

  /** Forgets and closes what only this scope holds, each value before those that it refers to. */
  void release(Scope scope) {
    List<Entry<?>> freed = new ArrayList<>();
    synchronized (this) {
      for (Entry<?> entry : scope.held) {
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
