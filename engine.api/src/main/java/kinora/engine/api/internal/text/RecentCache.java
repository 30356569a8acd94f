package kinora.engine.api.internal.text;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the values that were used last, up to a budget of memory that follows the need. A game asks
 * for the same texts in every frame, so a budget that is a little too small would drop each just
 * before its turn. The budget therefore grows when something dropped is asked for again, and
 * shrinks as things arrive that are new. Any thread may call it.
 */
final class RecentCache<K, V> {
  private static final long LEAST_BYTES = 4 << 20;
  private static final long MOST_BYTES = 64 << 20;
  private static final int DROPPED_BITS = 16;

  private record Entry<V>(V value, long bytes) {}

  private final Map<K, Entry<V>> entries = new LinkedHashMap<>(16, 0.75f, true);

  /** The hashes of keys that were dropped lately. */
  private int @Nullable [] dropped;

  private long budget = LEAST_BYTES;
  private long held;

  synchronized @Nullable V get(K key) {
    Entry<V> entry = entries.get(key);
    return entry == null ? null : entry.value;
  }

  /** Adds a value of about a size. It stays until the next is added, however large it is. */
  synchronized void put(K key, V value, long bytes) {
    int hash = key.hashCode();
    boolean missed = dropped != null && dropped[slot(hash)] == hash;
    budget =
        Math.max(LEAST_BYTES, Math.min(MOST_BYTES, budget + (missed ? 2 * bytes : -bytes / 4)));
    Entry<V> replaced = entries.put(key, new Entry<>(value, bytes));
    held += bytes - (replaced == null ? 0 : replaced.bytes);
    while (held > budget && entries.size() > 1) {
      dropOldest();
    }
  }

  private void dropOldest() {
    Iterator<Map.Entry<K, Entry<V>>> oldestFirst = entries.entrySet().iterator();
    Map.Entry<K, Entry<V>> oldest = oldestFirst.next();
    int hash = oldest.getKey().hashCode();
    held -= oldest.getValue().bytes;
    oldestFirst.remove();
    if (dropped == null) {
      dropped = new int[1 << DROPPED_BITS];
    }
    dropped[slot(hash)] = hash;
  }

  private static int slot(int hash) {
    return hash * 0x9E3779B9 >>> (Integer.SIZE - DROPPED_BITS);
  }
}
