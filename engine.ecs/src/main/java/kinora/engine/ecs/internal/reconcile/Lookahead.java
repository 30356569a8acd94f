package kinora.engine.ecs.internal.reconcile;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds the entries of a reordered list a block at a time. One look-up is a chain of cache misses,
 * from item to key to cell to entry; taking each link for a whole block lets the misses overlap.
 */
final class Lookahead<T> {
  private static final int BLOCK = 256;

  /** A list counts as reordered once this many items in a row were not where they had been. */
  private static final int STREAK = 8;

  private final @Nullable Object[] keys = new Object[BLOCK];
  private final int[] hashes = new int[BLOCK];
  private final long[] cells = new long[BLOCK];
  private final int[] found = new int[BLOCK];
  private int start;
  private int end;
  private int streak;
  private int last;

  /** The entry of an item that is out of place, or {@code ABSENT} if it is not known here. */
  int entryOf(List<T> items, int index, ViewLifecycle<T> views) {
    if (index >= end) {
      streak = index == last + 1 ? streak + 1 : 0;
      if (streak >= STREAK) {
        fetch(items, index, views);
      }
    }
    last = index;
    return index < end ? found[index - start] : ViewEntries.ABSENT;
  }

  /** Forgets the list. */
  void reset() {
    end = 0;
    streak = 0;
  }

  private void fetch(List<T> items, int from, ViewLifecycle<T> views) {
    ViewEntries<T> entries = views.entries;
    int count = Math.min(BLOCK, items.size() - from);
    start = from;
    end = from + count;
    try {
      for (int i = 0; i < count; i++) {
        keys[i] = views.spec.keyOf(items.get(from + i));
      }
      for (int i = 0; i < count; i++) {
        hashes[i] = ViewEntries.hash(keyAt(i));
      }
      for (int i = 0; i < count; i++) {
        cells[i] = entries.firstCell(hashes[i]);
      }
      for (int i = 0; i < count; i++) {
        found[i] = entries.candidate(hashes[i], cells[i]);
      }
      for (int i = 0; i < count; i++) {
        if (found[i] != ViewEntries.ABSENT && !keyAt(i).equals(entries.key(found[i]))) {
          found[i] = ViewEntries.ABSENT;
        }
      }
    } catch (Throwable metAgain) {
      // Each item is then looked up alone, and the failure is reported with its item.
      Arrays.fill(found, ViewEntries.ABSENT);
    }
    Arrays.fill(keys, null);
  }

  private Object keyAt(int index) {
    return Objects.requireNonNull(keys[index]);
  }
}
