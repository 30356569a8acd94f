package kinora.engine.ecs.internal.reconcile;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;
import kinora.engine.ecs.internal.store.ComponentTable;
import org.jspecify.annotations.Nullable;

/**
 * The views of one projection, in parallel arrays with a hash index by key. A view keeps its entry
 * number for life, so reordering moves ints and no references.
 */
final class ViewEntries<T> {
  static final int ABSENT = -1;

  /** In the list. */
  static final byte LIVE = 0;

  /** In the old list, and not yet met in the new one. */
  static final byte UNSEEN = 1;

  static final byte EXITING = 2;

  byte[] states = new byte[0];

  /** {@code NONE} where the game has despawned a view whose key is still there. */
  long[] entities = new long[0];

  /** For each entry, the tables of its rest pose, in the order that its view gave them. */
  ComponentTable[][] shapes = new ComponentTable[0][];

  @Nullable Object[] items = new Object[0];
  private @Nullable Object[] keys = new Object[0];

  /** The {@link #hash} of each key. */
  int[] hashes = new int[0];

  /** Linear probing. A cell is a key's hash above its entry number plus one, or 0. */
  private long[] cells = new long[16];

  /** The lowest free entry is always taken, so that entering views fill memory in order. */
  private final BitSet taken = new BitSet();

  private int firstFree;

  @SuppressWarnings("unchecked") // Only items of T are stored.
  T item(int entry) {
    return (T) Objects.requireNonNull(items[entry]);
  }

  Object key(int entry) {
    return Objects.requireNonNull(keys[entry]);
  }

  @SuppressWarnings("ReferenceEquality") // Objects.equals would share a profile with all callers.
  boolean hasKey(int entry, Object key) {
    return key == keys[entry] || key.equals(keys[entry]);
  }

  int find(Object key) {
    int hash = hash(key);
    for (int i = hash & cells.length - 1; cells[i] != 0; i = i + 1 & cells.length - 1) {
      if ((int) (cells[i] >>> 32) == hash && hasKey((int) cells[i] - 1, key)) {
        return (int) cells[i] - 1;
      }
    }
    return ABSENT;
  }

  long firstCell(int hash) {
    return cells[hash & cells.length - 1];
  }

  /** The first entry whose key has this hash, given its {@link #firstCell}. */
  int candidate(int hash, long firstCell) {
    long cell = firstCell;
    for (int i = hash + 1; cell != 0 && (int) (cell >>> 32) != hash; i++) {
      cell = cells[i & cells.length - 1];
    }
    return (int) cell - 1;
  }

  /** Adds a live entry for a key that has none. */
  int add(Object key, T item) {
    int hash = hash(key);
    int entry = taken.nextClearBit(firstFree);
    if (entry == keys.length) {
      grow();
    }
    taken.set(entry);
    firstFree = entry + 1;
    keys[entry] = key;
    items[entry] = item;
    states[entry] = LIVE;
    hashes[entry] = hash;
    insert((long) hash << 32 | entry + 1);
    return entry;
  }

  void remove(int entry) {
    int mask = cells.length - 1;
    int hole = hashes[entry] & mask;
    while ((int) cells[hole] != entry + 1) {
      hole = hole + 1 & mask;
    }
    // Close the gap with each later cell of the run that may stand there.
    for (int i = hole + 1 & mask; cells[i] != 0; i = i + 1 & mask) {
      if ((i - (int) (cells[i] >>> 32) & mask) >= (i - hole & mask)) {
        cells[hole] = cells[i];
        hole = i;
      }
    }
    cells[hole] = 0;
    keys[entry] = null;
    items[entry] = null;
    taken.clear(entry);
    firstFree = Math.min(firstFree, entry);
  }

  static int hash(Object key) {
    int mixed = key.hashCode() * 0x9E3779B9;
    return mixed ^ mixed >>> 15;
  }

  private void insert(long cell) {
    int i = (int) (cell >>> 32) & cells.length - 1;
    while (cells[i] != 0) {
      i = i + 1 & cells.length - 1;
    }
    cells[i] = cell;
  }

  private void grow() {
    int capacity = Math.max(8, 2 * keys.length);
    states = Arrays.copyOf(states, capacity);
    entities = Arrays.copyOf(entities, capacity);
    shapes = Arrays.copyOf(shapes, capacity);
    items = Arrays.copyOf(items, capacity);
    keys = Arrays.copyOf(keys, capacity);
    hashes = Arrays.copyOf(hashes, capacity);
    long[] old = cells;
    cells = new long[2 * capacity];
    for (long cell : old) {
      if (cell != 0) {
        insert(cell);
      }
    }
  }
}
