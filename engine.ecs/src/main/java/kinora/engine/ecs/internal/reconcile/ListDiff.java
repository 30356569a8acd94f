package kinora.engine.ecs.internal.reconcile;

import static kinora.engine.ecs.internal.reconcile.ViewEntries.ABSENT;
import static kinora.engine.ecs.internal.reconcile.ViewEntries.EXITING;
import static kinora.engine.ecs.internal.reconcile.ViewEntries.LIVE;
import static kinora.engine.ecs.internal.reconcile.ViewEntries.UNSEEN;

import java.lang.System.Logger.Level;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Matches a projection's new list against its last one by key, and tells {@link ViewLifecycle} of
 * each difference. An item whose key or view throws is reported and passed over; the rest go on.
 */
final class ListDiff<T> {
  private static final System.Logger LOG = System.getLogger("kinora.ecs");

  /** The live entries in the order of their items. */
  int[] order = new int[0];

  int size;

  /** Whether the last run left new keys out for lack of time. */
  boolean partial;

  private final ViewEntries<T> entries;
  private final ViewLifecycle<T> views;
  private final Lookahead<T> lookahead = new Lookahead<>();
  private int[] spare = new int[0];
  private Set<Object> duplicates = new HashSet<>();
  private Set<Object> warned = new HashSet<>();

  ListDiff(ViewLifecycle<T> views) {
    entries = views.entries;
    this.views = views;
  }

  /** With {@code force}, views run even for the same items. The list must have fast access. */
  void run(List<T> items, boolean force, BooleanSupplier mayAdd) {
    partial = false;
    int kept = updateInPlace(items, force);
    if (kept < items.size() || kept < size) {
      rearrange(items, kept, force, mayAdd);
    }
    Set<Object> recycled = warned;
    warned = duplicates;
    duplicates = recycled;
    duplicates.clear();
  }

  /** Handles the leading items whose keys have not moved, with no hashing. Returns their number. */
  private int updateInPlace(List<T> items, boolean force) {
    int end = Math.min(size, items.size());
    for (int i = 0; i < end; i++) {
      T item = items.get(i);
      int entry = order[i];
      if (force || !isSame(entry, item)) {
        try {
          if (!Objects.equals(views.spec.keyOf(item), entries.key(entry))) {
            return i;
          }
          views.update(entry, item, false);
        } catch (Throwable failure) {
          views.report(entries.key(entry), failure);
        }
      }
    }
    return end;
  }

  private void rearrange(List<T> items, int from, boolean force, BooleanSupplier mayAdd) {
    int[] old = order;
    int oldSize = size;
    for (int i = from; i < oldSize; i++) {
      entries.states[old[i]] = UNSEEN;
    }
    int[] next = spare.length >= items.size() ? spare : new int[items.size() + items.size() / 8];
    System.arraycopy(old, 0, next, 0, from);
    int count = from;
    int unseen = oldSize - from;
    int cursor = from;
    lookahead.reset();
    for (int i = from; i < items.size() && !(partial && unseen == 0); i++) {
      T item = items.get(i);
      // After an insertion or a removal the old order resumes, and spares the hashing.
      while (cursor < oldSize && entries.states[old[cursor]] != UNSEEN) {
        cursor++;
      }
      int entry = ABSENT;
      if (cursor < oldSize && !force) {
        if (isSame(old[cursor], item)) {
          entry = old[cursor];
        } else if (cursor + 1 < oldSize && isSame(old[cursor + 1], item)) {
          entry = old[++cursor];
        }
      }
      if (entry == ABSENT) {
        entry = lookahead.entryOf(items, i, views);
      }
      Object key = null;
      try {
        if (entry == ABSENT) {
          key = views.spec.keyOf(item);
          entry = entries.find(key);
        }
        if (entry == ABSENT) {
          if (!partial && mayAdd.getAsBoolean()) {
            entry = views.enter(Objects.requireNonNull(key), item);
            next[count++] = entry;
          } else {
            partial = true;
          }
        } else if (entries.states[entry] == LIVE) {
          duplicate(entries.key(entry));
        } else if (entries.states[entry] == EXITING) {
          views.update(entry, item, true);
          next[count++] = entry;
        } else {
          entries.states[entry] = LIVE;
          next[count++] = entry;
          unseen--;
          if (force || !isSame(entry, item)) {
            views.update(entry, item, false);
          }
        }
      } catch (Throwable failure) {
        views.report(key == null && entry != ABSENT ? entries.key(entry) : key, failure);
      }
    }
    order = next;
    size = count;
    spare = old;
    for (int i = from; unseen > 0; i++) {
      if (entries.states[old[i]] == UNSEEN) {
        unseen--;
        views.exit(old[i]);
      }
    }
  }

  @SuppressWarnings("ReferenceEquality") // The same immutable object has the same view.
  private boolean isSame(int entry, T item) {
    return entries.items[entry] == item;
  }

  /** Warns once for as long as a key stays duplicated. */
  private void duplicate(Object key) {
    if (duplicates.add(key) && !warned.contains(key)) {
      LOG.log(
          Level.WARNING,
          "The " + views.spec + " has several items with key '" + key + "'; the first is shown");
    }
  }

  /**
   * Finds the entries of a reordered list a block at a time. One look-up is a chain of cache
   * misses, from item to key to cell to entry; taking each link for a whole block lets the misses
   * overlap.
   */
  private static final class Lookahead<T> {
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
      return index < end ? found[index - start] : ABSENT;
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
          if (found[i] != ABSENT && !keyAt(i).equals(entries.key(found[i]))) {
            found[i] = ABSENT;
          }
        }
      } catch (Throwable metAgain) {
        // Each item is then looked up alone, and the failure is reported with its item.
        Arrays.fill(found, ABSENT);
      }
      Arrays.fill(keys, null);
    }

    private Object keyAt(int index) {
      return Objects.requireNonNull(keys[index]);
    }
  }
}
