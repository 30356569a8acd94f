package kinora.engine.ecs.internal.reconcile;

import static kinora.engine.ecs.internal.reconcile.ViewEntries.ABSENT;

import java.util.Arrays;
import java.util.List;

/**
 * Finds the entries of a reordered list a block at a time. One look-up is a chain of cache misses,
 * from item to key to cell to entry; taking each link for a whole block, in a short loop, lets the
 * misses overlap.
 */
final class Lookahead<T> {
  static final int BLOCK = 256;

  /** A list counts as reordered once this many items in a row were not where they had been. */
  private static final int STREAK = 8;

  private static final Object[] NOTHING = {};

  private final ViewLifecycle<T> views;
  private final ViewEntries<T> entries;
  private final int[] hashes = new int[BLOCK];
  private final long[] cells = new long[BLOCK];
  private final int[] found = new int[BLOCK];

  // New for each list, since G1 puts a fence after each reference stored in an old array.
  private Object[] block = NOTHING;
  private Object[] keys = NOTHING;

  private int start;
  private int end;
  private int streak;
  private int last;

  /** Depends on what was read only to be cached, so that the JIT compiler keeps the reads. */
  long checksum;

  Lookahead(ViewLifecycle<T> views) {
    this.views = views;
    entries = views.entries;
  }

  /**
   * The entry of an item that is out of place, or {@code ABSENT} if it is not known here. With
   * {@code force}, the same item may have another key.
   */
  int entryOf(List<T> items, int index, boolean force) {
    if (index >= end) {
      streak = index == last + 1 ? streak + 1 : 0;
      if (streak >= STREAK) {
        fetch(items, index, force);
      }
    }
    last = index;
    return index < end ? found[index - start] : ABSENT;
  }

  /** Hears that the last item was in its place after all. */
  void endStreak() {
    streak = 0;
  }

  /** Forgets the list. */
  void forget() {
    block = NOTHING;
    keys = NOTHING;
    end = 0;
    streak = 0;
  }

  /** Brings into the cache what the removal of some entries will read. */
  void beforeExits(int[] leaving, int from, int to) {
    long sum = 0;
    for (int i = from; i < to; i++) {
      sum += entries.entities[leaving[i]] + entries.firstCell(entries.hashes[leaving[i]]);
    }
    checksum = sum;
  }

  @SuppressWarnings({"unchecked", "ReferenceEquality"}) // An immutable item keeps its key.
  private void fetch(List<T> items, int from, boolean force) {
    int count = Math.min(BLOCK, items.size() - from);
    if (block.length < count) {
      block = new Object[count];
      keys = new Object[count];
    }
    start = from;
    end = from + count;
    try {
      for (int i = 0; i < count; i++) {
        block[i] = items.get(from + i);
      }
      cache(block, count);
      for (int i = 0; i < count; i++) {
        keys[i] = views.spec.keyOf((T) block[i]);
      }
      cache(keys, count);
      for (int i = 0; i < count; i++) {
        hashes[i] = ViewEntries.hash(keys[i]);
      }
      for (int i = 0; i < count; i++) {
        cells[i] = entries.firstCell(hashes[i]);
      }
      for (int i = 0; i < count; i++) {
        found[i] = entries.candidate(hashes[i], cells[i]);
      }
      for (int i = 0; i < count; i++) {
        int entry = found[i];
        if (entry != ABSENT
            && (force || entries.items[entry] != block[i])
            && !entries.hasKey(entry, keys[i])) {
          found[i] = ABSENT;
        }
      }
    } catch (Throwable metAgain) {
      // Each item is then looked up alone, and the failure is reported with its item.
      Arrays.fill(found, ABSENT);
    }
  }

  /** Reads each object's header, with no call in between. */
  private void cache(Object[] objects, int count) {
    int strings = 0;
    for (int i = 0; i < count; i++) {
      strings += objects[i] instanceof String ? 1 : 0;
    }
    checksum = strings;
  }
}
