package kinora.engine.ecs.store;

import java.util.Arrays;
import java.util.Objects;
import kinora.engine.ecs.entity.Entities.Listener;
import org.jspecify.annotations.Nullable;

/** All the values of one component in one world. */
public final class Table {
  public final Layout layout;

  /** The position among the world's tables. */
  public final int index;

  final Class<? extends Record> type;
  final Roster<Listener<Record>> added = new Roster<>();
  final Roster<Listener<Record>> removed = new Roster<>();
  boolean hasListeners;

  /** Whether a system is writing rows that were marked as changed beforehand. */
  boolean isBeingWritten;

  String name;
  @Nullable Record defaults;

  private @Nullable Page[] pages = new Page[1];
  private final Object[] spare;
  private final boolean hasReferences;
  private Bits[] watchers = {};
  private int gained;
  private int lost;
  private int stagedCount;
  private @Nullable Table rest;

  Table(Layout layout, int index, String name) {
    this.layout = layout;
    type = layout.type;
    hasReferences = layout.hasReferences();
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
  public Table rest() {
    if (rest == null) {
      rest = new Table(layout, index, name);
    }
    return rest;
  }

  /** One spare row, overwritten by each user, that holds {@code value}'s fields. */
  public Object[] spread(Record value) {
    layout.write(spare, 0, value);
    return spare;
  }

  public boolean hasRest(int slot) {
    return rest != null && rest.has(slot);
  }

  public @Nullable Page page(int index) {
    return index < pages.length ? pages[index] : null;
  }

  public boolean has(int slot) {
    Page page = page(slot >>> Page.SHIFT);
    return page != null && (page.present[Page.wordOf(slot)] & 1L << slot) != 0;
  }

  public boolean isStaged(int slot) {
    Page page = page(slot >>> Page.SHIFT);
    return page != null && (page.staged[Page.wordOf(slot)] & 1L << slot) != 0;
  }

  /** The columns that hold a slot which has the component. Its row is {@code slot & Page.MASK}. */
  public Object[] columns(int slot) {
    return Objects.requireNonNull(pages[slot >>> Page.SHIFT]).columns;
  }

  public Record read(int slot) {
    return layout.read(columns(slot), slot & Page.MASK);
  }

  /** Whether a slot has the component with this value. */
  public boolean holds(int slot, Record value) {
    Page page = page(slot >>> Page.SHIFT);
    return page != null
        && (page.present[Page.wordOf(slot)] & 1L << slot) != 0
        && layout.matches(page.columns, slot & Page.MASK, value);
  }

  /** Writes a value and makes it present. Returns whether it was absent. */
  public boolean put(int slot, Record value) {
    Page page = pageFor(slot);
    layout.write(page.columns, slot & Page.MASK, value);
    touch(slot);
    return reveal(page, slot);
  }

  /** Overwrites a value that is present or staged. */
  public void write(int slot, Record value) {
    layout.write(columns(slot), slot & Page.MASK, value);
    touch(slot);
  }

  /** Overwrites a value that is present, and its rest value. */
  public void writeWithRest(int slot, Record value) {
    layout.write(rest().columns(slot), slot & Page.MASK, value);
    write(slot, value);
  }

  /** Writes a value that stays absent until {@link #unstage}. */
  void stage(int slot, Record value) {
    Page page = pageFor(slot);
    layout.write(page.columns, slot & Page.MASK, value);
    page.staged[Page.wordOf(slot)] |= 1L << slot;
    stagedCount++;
  }

  /** Makes a staged value present. Returns whether the slot gained the component. */
  boolean unstage(int slot) {
    if (!isStaged(slot)) {
      return false;
    }
    Page page = pageFor(slot);
    page.staged[Page.wordOf(slot)] &= ~(1L << slot);
    stagedCount--;
    touch(slot);
    return reveal(page, slot);
  }

  /** Stages some of a word's slots, and returns the columns to write their values in. */
  Object[] stageWord(int word, long mask) {
    Page page = pageFor(word << 6);
    page.staged[word & Page.WORDS - 1] |= mask;
    stagedCount += Long.bitCount(mask);
    return page.columns;
  }

  /** Makes present what {@link #stageWord} staged. */
  void unstageWord(int word, long mask) {
    Page page = pageFor(word << 6);
    int count = Long.bitCount(mask);
    page.staged[word & Page.WORDS - 1] &= ~mask;
    page.present[word & Page.WORDS - 1] |= mask;
    page.count += count;
    gained += count;
    stagedCount -= count;
    for (Bits watcher : watchers) {
      watcher.addWord(word, mask);
    }
  }

  /** Forgets a slot's value, whether present or staged. */
  public void erase(int slot) {
    erase(slot >>> 6, 1L << slot);
  }

  private void erase(int word, long mask) {
    Page page = page(word >>> (Page.SHIFT - 6));
    if (page == null) {
      return;
    }
    int local = word & Page.WORDS - 1;
    int count = Long.bitCount(page.present[local] & mask);
    for (Bits watcher : watchers) {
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
    for (Bits watcher : watchers) {
      watcher.add(slot);
    }
  }

  /** Marks the given rows of a page as changed. */
  void touch(int page, long[] rows, int words) {
    for (Bits watcher : watchers) {
      for (int word = 0; word < words; word++) {
        watcher.addWord(page * Page.WORDS + word, rows[word]);
      }
    }
  }

  /** A set that collects changed and emptied slots, and starts with all that have the component. */
  Bits watch() {
    Bits watcher = new Bits();
    for (int index = 0; index < pages.length; index++) {
      Page page = pages[index];
      for (int word = 0; page != null && word < Page.WORDS; word++) {
        watcher.addWord(index * Page.WORDS + word, page.present[word]);
      }
    }
    watchers = Arrays.copyOf(watchers, watchers.length + 1);
    watchers[watchers.length - 1] = watcher;
    return watcher;
  }

  void unwatch(Bits watcher) {
    watchers = Arrays.stream(watchers).filter(other -> !other.equals(watcher)).toArray(Bits[]::new);
  }

  private boolean reveal(Page page, int slot) {
    int word = Page.wordOf(slot);
    long before = page.present[word];
    if ((before & 1L << slot) != 0) {
      return false;
    }
    page.present[word] = before | 1L << slot;
    gained++;
    page.count++;
    return true;
  }

  private Page pageFor(int slot) {
    Page page = page(slot >>> Page.SHIFT);
    return page != null ? page : newPage(slot >>> Page.SHIFT);
  }

  private Page newPage(int index) {
    if (index >= pages.length) {
      pages = Arrays.copyOf(pages, Math.max(index + 1, 2 * pages.length));
    }
    Page page = new Page(layout.newColumns(Page.SIZE));
    pages[index] = page;
    return page;
  }
}
