package kinora.engine.ecs.internal.store;

import java.util.Arrays;
import java.util.Objects;
import kinora.engine.api.internal.hosting.MemberList;
import kinora.engine.ecs.entity.Entities.Listener;
import org.jspecify.annotations.Nullable;

/**
 * All the values of one component in one world.
 *
 * <p>A view's value also has a rest value. Most never leave it, so the two share one row until
 * something other than the projection is about to write it: see {@link #separateRest}.
 */
public final class ComponentTable {
  /** The result of {@link #compare}. */
  public enum Standing {
    /** The slot has the value, as its rest value too. */
    SAME,
    /** The slot has the component, with another rest value. */
    CHANGED,
    /** Anything else: a value is missing, of another kind, or off a rest value that stays. */
    UNSETTLED
  }

  public final ComponentLayout layout;

  /** The position among the world's tables. */
  public final int index;

  final Class<? extends Record> type;
  final MemberList<Listener<Record>> added = new MemberList<>();
  final MemberList<Listener<Record>> removed = new MemberList<>();
  boolean hasListeners;

  /** Whether a system is writing rows that were marked as changed beforehand. */
  boolean isBeingWritten;

  /** The next table that has the same bit in a slot's hints. */
  @Nullable ComponentTable nextWithHint;

  String name;
  @Nullable Record defaults;

  private @Nullable ColumnPage[] pages = new ColumnPage[1];
  private final Object[] spare;
  private final boolean hasReferences;
  private SlotBits[] watchers = {};
  private int gained;
  private int lost;
  private int stagedCount;
  private @Nullable ComponentTable rest;

  ComponentTable(ComponentLayout layout, int index, String name) {
    this.layout = layout;
    type = layout.type;
    hasReferences = layout.referenceFields.length > 0;
    this.index = index;
    this.name = name;
    spare = layout.newColumns(1);
  }

  public String name() {
    return name;
  }

  public int count() {
    return gained - lost;
  }

  /** Moves whenever a slot gains or loses the component. */
  public int version() {
    return gained + lost;
  }

  /** The rest values that are {@linkplain #separateRest separate}. A despawn also clears these. */
  public ComponentTable rest() {
    if (rest == null) {
      rest = new ComponentTable(layout, index, name);
    }
    return rest;
  }

  /** One spare row, overwritten by each user, that holds {@code value}'s fields. */
  public Object[] spread(Record value) {
    layout.codec.write(spare, 0, value);
    return spare;
  }

  /** Whether a slot has a {@linkplain #separateRest separate} rest value. */
  public boolean hasRest(int slot) {
    return rest != null && rest.has(slot);
  }

  public @Nullable ColumnPage page(int index) {
    return index < pages.length ? pages[index] : null;
  }

  public boolean has(int slot) {
    ColumnPage page = page(slot >>> ColumnPage.SHIFT);
    return page != null && page.has(slot);
  }

  public boolean isStaged(int slot) {
    ColumnPage page = page(slot >>> ColumnPage.SHIFT);
    return page != null && (page.staged[ColumnPage.wordOf(slot)] & 1L << slot) != 0;
  }

  /**
   * The columns that hold a slot which has the component. Its row is {@code slot &
   * ColumnPage.MASK}.
   */
  public Object[] columns(int slot) {
    return pageOf(slot).columns;
  }

  private ColumnPage pageOf(int slot) {
    return Objects.requireNonNull(pages[slot >>> ColumnPage.SHIFT]);
  }

  public Record read(int slot) {
    return layout.codec.read(columns(slot), slot & ColumnPage.MASK);
  }

  /** A field that is a reference, of a slot which has the component. */
  public Object object(int slot, int field) {
    return ((Object[]) columns(slot)[field])[slot & ColumnPage.MASK];
  }

  /** Whether a slot has the component with this value. */
  public boolean holds(int slot, Record value) {
    ColumnPage page = page(slot >>> ColumnPage.SHIFT);
    return page != null
        && page.has(slot)
        && page.codec.matches(page.columns, slot & ColumnPage.MASK, value);
  }

  /** Writes a value and makes it present. Returns whether it was absent. */
  public boolean put(int slot, Record value) {
    ColumnPage page = pageFor(slot);
    if (page.has(slot)) {
      write(slot, value);
      return false;
    }
    putNew(page, slot, value);
    return true;
  }

  /** As {@link #put}, for a slot that lacks the component. */
  void putNew(ColumnPage page, int slot, Record value) {
    page.codec.write(page.columns, slot & ColumnPage.MASK, value);
    reveal(page, slot);
    touch(slot);
  }

  /** Gives a slot that lacks the component a value which is also its rest value. */
  void putAtRest(int slot, Record value) {
    ColumnPage page = pageFor(slot);
    putNew(page, slot, value);
    page.shared[ColumnPage.wordOf(slot)] |= 1L << slot;
    page.mayShare = true;
  }

  /** Overwrites a value that is present or staged. */
  public void write(int slot, Record value) {
    ColumnPage page = pageOf(slot);
    if (page.mayShare) {
      separateRest(page, ColumnPage.wordOf(slot), 1L << slot);
    }
    page.codec.write(page.columns, slot & ColumnPage.MASK, value);
    touch(slot);
  }

  /** Overwrites a value that is present, and its rest value. */
  public void writeWithRest(int slot, Record value) {
    ColumnPage page = pageOf(slot);
    if (!page.isShared(slot)) {
      page.codec.write(rest().columns(slot), slot & ColumnPage.MASK, value);
    }
    page.codec.write(page.columns, slot & ColumnPage.MASK, value);
    touch(slot);
  }

  /** How a view's next value stands to what a slot has. */
  public Standing compare(int slot, @Nullable Record next) {
    ColumnPage page = page(slot >>> ColumnPage.SHIFT);
    if (page == null || next == null || next.getClass() != type) {
      return Standing.UNSETTLED;
    }
    int row = slot & ColumnPage.MASK;
    if (page.isShared(slot)) {
      return page.codec.matches(page.columns, row, next) ? Standing.SAME : Standing.CHANGED;
    }
    if (!page.has(slot) || !hasRest(slot)) {
      return Standing.UNSETTLED;
    }
    if (!page.codec.matches(rest().columns(slot), row, next)) {
      return Standing.CHANGED;
    }
    return page.codec.matches(page.columns, row, next) ? Standing.SAME : Standing.UNSETTLED;
  }

  /**
   * Copies a slot's value to {@link #rest}, if it is shared. Call it before using that table, and
   * before writing straight to the columns.
   */
  public void separateRest(int slot) {
    ColumnPage page = page(slot >>> ColumnPage.SHIFT);
    if (page != null && page.mayShare) {
      separateRest(page, ColumnPage.wordOf(slot), 1L << slot);
    }
  }

  private void separateRest(ColumnPage page, int word, long mask) {
    for (long bits = page.shared[word] & mask; bits != 0; bits &= bits - 1) {
      int row = word << 6 | Long.numberOfTrailingZeros(bits);
      ColumnPage copy = rest().pageFor(page.index << ColumnPage.SHIFT);
      for (int field = 0; field < page.columns.length; field++) {
        System.arraycopy(page.columns[field], row, copy.columns[field], row, 1);
      }
      rest().reveal(copy, row);
      page.shared[word] &= ~(1L << row);
    }
  }

  /** Writes a value that stays absent until {@link #unstage}. */
  void stage(int slot, Record value) {
    ColumnPage page = pageFor(slot);
    layout.codec.write(page.columns, slot & ColumnPage.MASK, value);
    page.staged[ColumnPage.wordOf(slot)] |= 1L << slot;
    stagedCount++;
  }

  /** Makes a staged value present. Returns whether the slot gained the component. */
  boolean unstage(int slot) {
    if (!isStaged(slot)) {
      return false;
    }
    ColumnPage page = pageFor(slot);
    page.staged[ColumnPage.wordOf(slot)] &= ~(1L << slot);
    stagedCount--;
    touch(slot);
    if (page.has(slot)) {
      return false;
    }
    reveal(page, slot);
    return true;
  }

  /** Stages some of a word's slots, and returns the columns to write their values in. */
  Object[] stageWord(int word, long mask) {
    ColumnPage page = pageFor(word << 6);
    page.staged[word & ColumnPage.WORDS - 1] |= mask;
    stagedCount += Long.bitCount(mask);
    return page.columns;
  }

  /** Makes present what {@link #stageWord} staged. */
  void unstageWord(int word, long mask) {
    ColumnPage page = pageFor(word << 6);
    int count = Long.bitCount(mask);
    page.staged[word & ColumnPage.WORDS - 1] &= ~mask;
    page.present[word & ColumnPage.WORDS - 1] |= mask;
    page.count += count;
    gained += count;
    stagedCount -= count;
    for (SlotBits watcher : watchers) {
      watcher.addWord(word, mask);
    }
  }

  /** Forgets a slot's value, whether present or staged. Its rest value stays. */
  public void erase(int slot) {
    ColumnPage page = page(slot >>> ColumnPage.SHIFT);
    if (page != null) {
      if (page.mayShare) {
        separateRest(page, ColumnPage.wordOf(slot), 1L << slot);
      }
      erase(page, slot >>> 6, 1L << slot);
    }
  }

  private void erase(ColumnPage page, int word, long mask) {
    int local = word & ColumnPage.WORDS - 1;
    int count = Long.bitCount(page.present[local] & mask);
    for (SlotBits watcher : watchers) {
      watcher.addWord(word, page.present[local] & mask);
    }
    page.present[local] &= ~mask;
    page.count -= count;
    lost += count;
    if (stagedCount > 0) {
      stagedCount -= Long.bitCount(page.staged[local] & mask);
      page.staged[local] &= ~mask;
    }
    for (long bits = hasReferences ? mask : 0; bits != 0; bits &= bits - 1) {
      layout.release(page.columns, local << 6 | Long.numberOfTrailingZeros(bits));
    }
  }

  void eraseWithRest(int word, long mask) {
    ColumnPage page = page(word >>> (ColumnPage.SHIFT - 6));
    if (page != null) {
      erase(page, word, mask);
      if (page.mayShare) {
        page.shared[word & ColumnPage.WORDS - 1] &= ~mask;
      }
    }
    if (rest != null) {
      rest.eraseWithRest(word, mask);
    }
  }

  /** Marks a slot as changed. */
  public void touch(int slot) {
    for (SlotBits watcher : watchers) {
      watcher.add(slot);
    }
  }

  /** Lets a system write the given rows of a page straight to the columns, and marks them. */
  void openForWriting(int index, long[] rows, int words) {
    ColumnPage page = pageOf(index << ColumnPage.SHIFT);
    for (int word = 0; page.mayShare && word < words; word++) {
      separateRest(page, word, rows[word]);
    }
    for (SlotBits watcher : watchers) {
      for (int word = 0; word < words; word++) {
        watcher.addWord(index * ColumnPage.WORDS + word, rows[word]);
      }
    }
  }

  /** A set that collects changed and emptied slots, and starts with all that have the component. */
  SlotBits watch() {
    SlotBits watcher = new SlotBits();
    for (int index = 0; index < pages.length; index++) {
      ColumnPage page = pages[index];
      for (int word = 0; page != null && word < ColumnPage.WORDS; word++) {
        watcher.addWord(index * ColumnPage.WORDS + word, page.present[word]);
      }
    }
    watchers = Arrays.copyOf(watchers, watchers.length + 1);
    watchers[watchers.length - 1] = watcher;
    return watcher;
  }

  void unwatch(SlotBits watcher) {
    watchers =
        Arrays.stream(watchers).filter(other -> !other.equals(watcher)).toArray(SlotBits[]::new);
  }

  private void reveal(ColumnPage page, int slot) {
    page.present[ColumnPage.wordOf(slot)] |= 1L << slot;
    page.count++;
    gained++;
  }

  ColumnPage pageFor(int slot) {
    ColumnPage page = page(slot >>> ColumnPage.SHIFT);
    return page != null ? page : newPage(slot >>> ColumnPage.SHIFT);
  }

  private ColumnPage newPage(int index) {
    if (index >= pages.length) {
      pages = Arrays.copyOf(pages, Math.max(index + 1, 2 * pages.length));
    }
    ColumnPage page = new ColumnPage(this, index);
    pages[index] = page;
    return page;
  }
}
