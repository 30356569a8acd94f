package kinora.engine.ecs.internal.store;

import java.util.Arrays;

/**
 * Hands out entity ids. An id is a generation above a slot, and a generation is odd while its slot
 * is in use. The lowest free slot is always taken, which keeps the columns dense.
 */
public final class EntitySlots {
  private int[] generations = new int[Long.SIZE];
  private long[] taken = new long[1];

  /** For each slot, bit {@code index % 64} of every table that may hold something of it. */
  private long[] tableHints = new long[Long.SIZE];

  private long[] births = new long[Long.SIZE];

  /** Taken slots that queries do not see: those whose spawn is queued, and worn-out ones. */
  private long[] unborn = new long[1];

  private int unbornCount;
  private int takenCount;
  private long birthCount;
  private int firstOpenWord;
  private int limit;

  public static int slotOf(long entity) {
    return (int) entity;
  }

  /** An id as people read it: the slot, then how many times the slot has been used. */
  public static String describe(long entity) {
    return "entity " + slotOf(entity) + "v" + ((entity >>> 32) + 1) / 2;
  }

  public long idAt(int slot) {
    return (long) generations[slot] << 32 | slot;
  }

  /** Grows with each spawn, so it orders entities by age. */
  public long birthOf(int slot) {
    return births[slot];
  }

  /** One more than the highest slot ever used. */
  public int limit() {
    return limit;
  }

  public int pageCount() {
    return (limit + ColumnPage.MASK) >>> ColumnPage.SHIFT;
  }

  boolean isAlive(long entity) {
    int slot = slotOf(entity);
    int generation = (int) (entity >>> 32);
    return slot >= 0
        && slot < generations.length
        && generations[slot] == generation
        && (generation & 1) == 1;
  }

  /** How many entities queries see. */
  int size() {
    return takenCount - unbornCount;
  }

  long bornWord(int word) {
    return taken[word] & ~unborn[word];
  }

  boolean isUnborn(int slot) {
    return unbornCount > 0 && (unborn[slot >>> 6] & 1L << slot) != 0;
  }

  /** Hides some of a word's taken slots from queries. */
  void conceal(int word, long mask) {
    unborn[word] |= mask;
    unbornCount += Long.bitCount(mask);
  }

  void reveal(int word, long mask) {
    unbornCount -= Long.bitCount(unborn[word] & mask);
    unborn[word] &= ~mask;
  }

  /**
   * Takes free slots of one word, concealed, for as many ids as fit from {@code from} on. Returns
   * their bits.
   */
  long takeUnborn(long[] ids, int from, long hints) {
    int word = nextOpenWord();
    long open = ~taken[word];
    long bits = open;
    long birth = birthCount;
    for (int i = from; bits != 0 && i < ids.length; i++, bits &= bits - 1) {
      int slot = word << 6 | Long.numberOfTrailingZeros(bits);
      births[slot] = birth++;
      tableHints[slot] = hints;
      ids[i] = (long) ++generations[slot] << 32 | slot;
    }
    long mask = open ^ bits;
    birthCount = birth;
    taken[word] |= mask;
    takenCount += Long.bitCount(mask);
    limit = Math.max(limit, ((word + 1) << 6) - Long.numberOfLeadingZeros(mask));
    conceal(word, mask);
    return mask;
  }

  long take() {
    int word = firstOpenWord;
    long bits = taken[word];
    if (bits == -1) {
      word = nextOpenWord();
      bits = taken[word];
    }
    taken[word] = bits | bits + 1;
    takenCount++;
    int slot = word << 6 | Long.numberOfTrailingZeros(~bits);
    births[slot] = birthCount++;
    if (slot >= limit) {
      limit = slot + 1;
    }
    return (long) ++generations[slot] << 32 | slot;
  }

  private int nextOpenWord() {
    while (taken[firstOpenWord] == -1) {
      if (++firstOpenWord == taken.length) {
        grow();
      }
    }
    return firstOpenWord;
  }

  /** Frees some of a word's slots, and returns their hints. */
  long free(int word, long mask) {
    long hints = 0;
    long wornOut = 0;
    for (long bits = mask; bits != 0; bits &= bits - 1) {
      int slot = word << 6 | Long.numberOfTrailingZeros(bits);
      hints |= tableHints[slot];
      tableHints[slot] = 0;
      if (++generations[slot] == 0) {
        wornOut |= 1L << slot;
      }
    }
    reopen(word, mask, wornOut);
    return hints;
  }

  /** Frees a slot, and returns its hints. */
  long free(int slot) {
    long hints = tableHints[slot];
    tableHints[slot] = 0;
    reopen(slot >>> 6, 1L << slot, ++generations[slot] == 0 ? 1L << slot : 0);
    return hints;
  }

  private void reopen(int word, long mask, long wornOut) {
    if (unbornCount > 0) {
      reveal(word, mask);
    }
    if (wornOut != 0) {
      // A slot whose generation wraps stays taken, or its first ids would come back to life.
      conceal(word, wornOut);
    }
    long freed = mask ^ wornOut;
    taken[word] &= ~freed;
    takenCount -= Long.bitCount(freed);
    if (word < firstOpenWord) {
      firstOpenWord = word;
    }
  }

  void hint(int slot, ComponentTable table) {
    tableHints[slot] |= 1L << table.index;
  }

  private void grow() {
    taken = Arrays.copyOf(taken, taken.length + taken.length / 2 + 1);
    unborn = Arrays.copyOf(unborn, taken.length);
    int capacity = Math.multiplyExact(taken.length, Long.SIZE);
    generations = Arrays.copyOf(generations, capacity);
    tableHints = Arrays.copyOf(tableHints, capacity);
    births = Arrays.copyOf(births, capacity);
  }
}
