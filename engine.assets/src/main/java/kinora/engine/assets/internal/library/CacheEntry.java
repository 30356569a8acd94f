package kinora.engine.assets.internal.library;

import java.lang.System.Logger.Level;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import kinora.engine.assets.internal.source.Store.FileStamp;

/** A cached value, with the entries that its file refers to. It changes under the cache's lock. */
final class CacheEntry<T> {
  final AssetCache.Key<T> key;
  final Set<CacheScope> holders = new HashSet<>();

  /** Counts reloads. */
  final AtomicInteger revision = new AtomicInteger();

  /** Each entry referred to, with the revision that was used. Whoever holds this holds those. */
  volatile Map<CacheEntry<?>, Integer> references;

  /** What its decoder looked for in folders. */
  volatile List<FolderSearch> searches;

  /** Its place among the cache's entries. */
  long order;

  volatile FileStamp stamp;
  volatile T value;

  /** Whether the game has the value itself, and not only another that was made from it. */
  volatile boolean handedOut;

  /** Whether the game has asked for the value since a reload last replaced it with another. */
  volatile boolean taken;

  /** Values that a reload has replaced, which the game may use until it lets go of the entry. */
  private final List<Object> retired = new ArrayList<>();

  CacheEntry(
      AssetCache.Key<T> key,
      T value,
      FileStamp stamp,
      Map<CacheEntry<?>, Integer> references,
      List<FolderSearch> searches) {
    this.key = key;
    this.value = value;
    this.stamp = stamp;
    this.references = references;
    this.searches = searches;
  }

  void hold(CacheScope scope) {
    if (holders.add(scope)) {
      scope.held.add(this);
      references.keySet().forEach(reference -> reference.hold(scope));
    }
  }

  /** Takes on a reloaded value, and returns whether the old object now has its content. */
  boolean reload(CacheEntry<T> fresh) {
    boolean inPlace = key.decoder().refresh(value, fresh.value) || value.equals(fresh.value);
    if (!inPlace) {
      if (value instanceof AutoCloseable) {
        retired.add(value);
      }
      value = fresh.value;
      taken = false;
    }
    stamp = fresh.stamp;
    references = fresh.references;
    searches = fresh.searches;
    revision.incrementAndGet();
    holders.forEach(scope -> references.keySet().forEach(reference -> reference.hold(scope)));
    return inPlace;
  }

  void close() {
    retired.add(value);
    for (Object each : retired) {
      if (each instanceof AutoCloseable closeable) {
        try {
          closeable.close();
        } catch (Exception e) {
          System.getLogger("kinora.assets").log(Level.WARNING, "Cannot close " + key.path(), e);
        }
      }
    }
  }
}
