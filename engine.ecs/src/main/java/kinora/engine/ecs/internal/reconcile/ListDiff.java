package kinora.engine.ecs.internal.reconcile;

import static kinora.engine.ecs.internal.reconcile.ViewEntries.ABSENT;
import static kinora.engine.ecs.internal.reconcile.ViewEntries.EXITING;
import static kinora.engine.ecs.internal.reconcile.ViewEntries.LIVE;
import static kinora.engine.ecs.internal.reconcile.ViewEntries.UNSEEN;

import java.lang.System.Logger.Level;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BooleanSupplier;

/**
 * Matches a projection's new list against its last one by key, and tells {@link ViewLifecycle} of
 * each difference. An item whose key or view throws is reported and passed over; the rest go on.
 */
final class ListDiff<T> {
  private static final System.Logger LOG = System.getLogger("kinora.ecs");
  private static final int MAX_SKIP = 32;

  /** The live entries in the order of their items. */
  int[] order = new int[0];

  int size;

  /** Whether the last run left new keys out for lack of time. */
  boolean partial;

  private final ViewEntries<T> entries;
  private final ViewLifecycle<T> views;
  private final Lookahead<T> lookahead;
  private int[] spare = new int[0];
  private Set<Object> duplicates = new HashSet<>();
  private Set<Object> warned = new HashSet<>();

  ListDiff(ViewLifecycle<T> views) {
    entries = views.entries;
    this.views = views;
    lookahead = new Lookahead<>(views);
  }

  /** With {@code force}, views run even for the same items. The list must have fast access. */
  void run(List<T> items, boolean force, BooleanSupplier mayAdd) {
    partial = false;
    int kept = updateInPlace(items, force);
    if (kept < items.size() || kept < size) {
      try {
        rearrange(items, kept, force, mayAdd);
      } finally {
        lookahead.forget();
      }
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
      if (!force && isSame(order[i], item)) {
        i = lastSame(items, i, end);
        continue;
      }
      int entry = order[i];
      try {
        if (!entries.hasKey(entry, views.spec.keyOf(item))) {
          return i;
        }
        views.update(entry, item, false);
      } catch (Throwable failure) {
        views.report(entries.key(entry), failure);
      }
    }
    return end;
  }

  /** Where a run of untouched items ends. A loop of its own keeps its arrays in registers. */
  private int lastSame(List<T> items, int from, int end) {
    int i = from + 1;
    while (i < end && isSame(order[i], items.get(i))) {
      i++;
    }
    return i - 1;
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
    for (int i = from, end = items.size(); i < end && !(partial && unseen == 0); i++) {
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
        entry = lookahead.entryOf(items, i, force);
      }
      Object key = null;
      try {
        if (entry == ABSENT) {
          key = views.spec.keyOf(item);
          if (cursor < oldSize && entries.hasKey(old[cursor], key)) {
            entry = old[cursor];
            lookahead.endStreak();
          } else {
            entry = entries.find(key);
            cursor = entry == ABSENT ? cursor : skipTo(entry, old, cursor, oldSize);
          }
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
    exitUnseen(old, from, unseen);
  }

  /** The position of an entry that is a few removals ahead of the cursor, or else the cursor. */
  private static int skipTo(int entry, int[] old, int cursor, int oldSize) {
    for (int i = cursor; i < Math.min(oldSize, cursor + MAX_SKIP); i++) {
      if (old[i] == entry) {
        return i;
      }
    }
    return cursor;
  }

  /** Uses up the old order. */
  private void exitUnseen(int[] old, int from, int count) {
    for (int i = from, found = 0; found < count; i++) {
      int entry = old[i];
      old[found] = entry;
      found += entries.states[entry] == UNSEEN ? 1 : 0;
    }
    for (int i = 0; i < count; i++) {
      if (i % Lookahead.BLOCK == 0) {
        lookahead.beforeExits(old, i, Math.min(count, i + Lookahead.BLOCK));
      }
      views.exit(old[i]);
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
}
