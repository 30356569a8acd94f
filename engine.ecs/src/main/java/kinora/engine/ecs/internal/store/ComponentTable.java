package kinora.engine.ecs.internal.store;

import java.util.Arrays;
import java.util.Objects;
import kinora.engine.api.internal.hosting.MemberList;
import kinora.engine.ecs.entity.Entities.Listener;
import org.jspecify.annotations.Nullable;

/** All the values of one component in one world. */
public final class ComponentTable {
  public final ComponentLayout layout;

  /** The position among the world's tables. */
  public final int index;

  final Class<? extends Record> type;
  final MemberList<Listener<Record>> added = new MemberList<>();
  final MemberList<Listener<Record>> removed = new MemberList<>();
  boolean hasListeners;

  /** Whether a system is writing rows that were marked as changed beforehand. */
  boolean isBeingWritten;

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

  /** A second set of values for the same slots, which a despawn also clears: the rest poses. */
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

  public boolean hasRest(int slot) {
    return rest != null && rest.has(slot);
  }

  public @Nullable ColumnPage page(int index) {
    return index < pages.length ? pages[index] : null;
  }

  public boolean has(int slot) {
    ColumnPage page = page(slot >>> ColumnPage.SHIFT);
    return page != null && (page.present[ColumnPage.wordOf(slot)] & 1L << slot) != 0;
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
    return Objects.requireNonNull(pages[slot >>> ColumnPage.SHIFT]).columns;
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
        && (page.present[ColumnPage.wordOf(slot)] & 1L << slot) != 0
        && layout.codec.matches(page.columns, slot & ColumnPage.MASK, value);
  }

  /** Writes a value and makes it present. Returns whether it was absent. */
  public boolean put(int slot, Record value) {
    ColumnPage page = pageFor(slot);
    layout.codec.write(page.columns, slot & ColumnPage.MASK, value);
    touch(slot);
    return reveal(page, slot);
  }

  /** Overwrites a value that is present or staged. */
  public void write(int slot, Record value) {
    layout.codec.write(columns(slot), slot & ColumnPage.MASK, value);
    touch(slot);
  }

  /** Overwrites a value that is present, and its rest value. */
  public void writeWithRest(int slot, Record value) {
    layout.codec.write(rest().columns(slot), slot & ColumnPage.MASK, value);
    write(slot, value);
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
    return reveal(page, slot);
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

  /** Forgets a slot's value, whether present or staged. */
  public void erase(int slot) {
    erase(slot >>> 6, 1L << slot);
  }

  private void erase(int word, long mask) {
    ColumnPage page = page(word >>> (ColumnPage.SHIFT - 6));
    if (page == null) {
      return;
    }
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
    erase(word, mask);
    if (rest != null) {
      rest.erase(word, mask);
    }
  }

  /** Marks a slot as changed. */
  public void touch(int slot) {
    for (SlotBits watcher : watchers) {
      watcher.add(slot);
    }
  }

  /** Marks the given rows of a page as changed. */
  void touch(int page, long[] rows, int words) {
    for (SlotBits watcher : watchers) {
      for (int word = 0; word < words; word++) {
        watcher.addWord(page * ColumnPage.WORDS + word, rows[word]);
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

  private boolean reveal(ColumnPage page, int slot) {
    int word = ColumnPage.wordOf(slot);
    long before = page.present[word];
    if ((before & 1L << slot) != 0) {
      return false;
    }
    page.present[word] = before | 1L << slot;
    gained++;
    page.count++;
    return true;
  }

  private ColumnPage pageFor(int slot) {
    ColumnPage page = page(slot >>> ColumnPage.SHIFT);
    return page != null ? page : newPage(slot >>> ColumnPage.SHIFT);
  }

  private ColumnPage newPage(int index) {
    if (index >= pages.length) {
      pages = Arrays.copyOf(pages, Math.max(index + 1, 2 * pages.length));
    }
    ColumnPage page = new ColumnPage(layout.newColumns(ColumnPage.SIZE));
    pages[index] = page;
    return page;
  }
}
