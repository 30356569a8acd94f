package kinora.services.lua.internal.value;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * The entries of a table that are not in its list, in the order in which they came. A removed entry
 * keeps its key and its place until room is needed, so that {@code next} can go on from it.
 */
final class HashPart {
  private static final int OVERHEAD = 64;
  private static final int ENTRY_SIZE = 48;

  /** How far a search goes along a chain before it costs extra. */
  private static final int FREE_STEPS = 6;

  /** Keys and values by turns. */
  private @Nullable Object[] entries;

  /** Each bucket's first entry, then each entry's successor; from 1, with 0 for none. */
  private int[] links;

  private int capacity;
  private int used;
  private int live;

  HashPart(int room) {
    capacity = room <= 1 ? 1 : Integer.highestOneBit(room - 1) << 1;
    entries = new Object[2 * capacity];
    links = new int[2 * capacity];
  }

  long size() {
    return OVERHEAD + (long) ENTRY_SIZE * capacity;
  }

  /** Returns the number of entries, with the removed ones. */
  int used() {
    return used;
  }

  boolean isEmpty() {
    return live == 0;
  }

  @Nullable Object key(int entry) {
    return entries[2 * entry];
  }

  @Nullable Object value(int entry) {
    return entries[2 * entry + 1];
  }

  /** Returns a key's entry, which may be a removed one, or -1. */
  int find(Object key, Meter meter) {
    int steps = 0;
    for (int e = links[bucket(key)] - 1; e >= 0; e = links[capacity + e] - 1) {
      if (Types.same(key, entries[2 * e], meter)) {
        return e;
      } else if (++steps > FREE_STEPS) {
        meter.owe(1);
      }
    }
    return -1;
  }

  private int bucket(Object key) {
    if (key instanceof LuaString text) {
      return text.hash() & (capacity - 1);
    }
    long bits;
    if (key instanceof Double number) {
      bits = Double.doubleToLongBits(number + 0.0); // The sum makes -0 into 0.
    } else {
      bits = key instanceof Reference reference ? reference.id : key.hashCode();
    }
    bits = (bits ^ bits >>> 32) * 0x9E3779B97F4A7C15L;
    bits = (bits ^ bits >>> 32) * 0x9E3779B97F4A7C15L;
    return (int) (bits >>> 32) & (capacity - 1);
  }

  void setValue(int entry, @Nullable Object value) {
    live += (value == null ? 0 : 1) - (value(entry) == null ? 0 : 1);
    entries[2 * entry + 1] = value;
  }

  /** Removes an entry along with its key. */
  void forget(int entry) {
    setValue(entry, null);
    entries[2 * entry] = null;
  }

  /** Adds a key that has no entry. */
  void add(Object key, Object value) {
    if (used == capacity) {
      rebuild();
    }
    int bucket = bucket(key);
    entries[2 * used] = key;
    entries[2 * used + 1] = value;
    links[capacity + used] = links[bucket];
    links[bucket] = ++used;
    live++;
  }

  private void rebuild() {
    var fresh = new HashPart(live + live / 2 + 1);
    for (int e = 0; e < used; e++) {
      Object value = value(e);
      if (value != null) {
        fresh.add(requireNonNull(key(e)), value);
      }
    }
    entries = fresh.entries;
    links = fresh.links;
    capacity = fresh.capacity;
    used = fresh.used;
  }

  void showTo(MemoryCensus census, boolean weakKeys, boolean weakValues) {
    for (int e = 0; e < used; e++) {
      Object value = value(e);
      census.reach(key(e), weakKeys || value == null);
      if (weakKeys && !weakValues && value != null) {
        census.reachWithKey(value, key(e));
      } else {
        census.reach(value, weakValues);
      }
    }
    if (weakKeys || weakValues || live < used) {
      census.sweepLater(() -> sweep(census));
    }
  }

  private void sweep(MemoryCensus census) {
    for (int e = 0; e < used; e++) {
      if (census.isUnreached(key(e))) {
        forget(e);
      } else if (census.isUnreached(value(e))) {
        setValue(e, null);
      }
    }
  }
}
