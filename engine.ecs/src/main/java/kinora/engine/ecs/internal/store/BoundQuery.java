package kinora.engine.ecs.internal.store;

import java.util.Arrays;
import java.util.function.Predicate;
import kinora.engine.ecs.internal.store.QueryTerms.Role;

/** A query bound to one world's tables. It finds the matching rows a page at a time. */
public final class BoundQuery {
  /** The mean length from which a loop for each run beats stepping from bit to bit. */
  private static final int LONG_RUN = 32;

  public final ComponentTable[] required;
  final ComponentTable[] optional;
  public final ComponentTable[] mutable;

  /** The result of the last {@link #match}. */
  public final long[] rows = new long[ColumnPage.WORDS];

  /** How many words of {@link #rows} count. Slots beyond them have never been used. */
  public int words;

  private final EntityStructure structure;
  private final ComponentTable[] excluded;
  private final ComponentTable[] watched;
  private final SlotBits[] changes;

  /** Whether every bit of {@link #rows} is set. */
  private boolean isWhole;

  BoundQuery(EntityStructure structure, QueryTerms terms) {
    this.structure = structure;
    required = tables(terms, Role::requires);
    optional = tables(terms, role -> role == Role.OPTIONAL);
    mutable = tables(terms, role -> role == Role.MUT);
    excluded = tables(terms, role -> role == Role.WITHOUT);
    watched = tables(terms, role -> role == Role.CHANGED);
    for (ComponentTable table : excluded) {
      if (Arrays.asList(required).contains(table)) {
        throw new IllegalArgumentException(
            "The query both requires and excludes " + table.name + ", so it matches nothing");
      }
    }
    changes = Arrays.stream(watched).map(ComponentTable::watch).toArray(SlotBits[]::new);
  }

  static BoundQuery outsideSystem(EntityStructure structure, QueryTerms terms) {
    for (QueryTerms.Term term : terms.list()) {
      if (term.role() == Role.CHANGED) {
        throw new IllegalArgumentException(
            "changed(%s) means since a system last ran, so it works only in a system's query"
                .formatted(term.type().getSimpleName()));
      }
    }
    return new BoundQuery(structure, terms);
  }

  private ComponentTable[] tables(QueryTerms terms, Predicate<Role> wanted) {
    return terms.list().stream()
        .filter(term -> wanted.test(term.role()))
        .map(term -> structure.tables.of(term.type()))
        .distinct()
        .toArray(ComponentTable[]::new);
  }

  boolean hasEmptyTerm() {
    for (ComponentTable table : required) {
      if (table.count() == 0) {
        return true;
      }
    }
    return false;
  }

  /** Puts the matching rows of a page in {@link #rows}, unless it returns false. */
  boolean match(int index) {
    int firstWord = index * ColumnPage.WORDS;
    int used = Math.min(ColumnPage.WORDS, ((structure.slots.limit() + 63) >>> 6) - firstWord);
    words = used;
    if (!isWhole) {
      Arrays.fill(rows, 0, used, -1);
    }
    // Until a term narrows them, the rows are all ones, and the next page finds them so.
    isWhole = used == ColumnPage.WORDS;
    for (ComponentTable table : required) {
      ColumnPage page = table.page(index);
      if (page == null || page.count == 0) {
        return false;
      }
      if (page.count < ColumnPage.SIZE) {
        isWhole = false;
        for (int word = 0; word < used; word++) {
          rows[word] &= page.present[word];
        }
      }
    }
    isWhole &= required.length > 0 && changes.length == 0;
    for (int word = 0; required.length == 0 && word < used; word++) {
      rows[word] = structure.slots.bornWord(firstWord + word);
    }
    for (ComponentTable table : excluded) {
      ColumnPage page = table.page(index);
      if (page != null && page.count > 0) {
        isWhole = false;
        for (int word = 0; word < used; word++) {
          rows[word] &= ~page.present[word];
        }
      }
    }
    for (SlotBits changed : changes) {
      keep(changed, firstWord);
    }
    return true;
  }

  private void keep(SlotBits slots, int firstWord) {
    for (int word = 0; word < words; word++) {
      rows[word] &= slots.word(firstWord + word);
    }
  }

  /** Whether the matching rows lie in runs that are long enough to be worth a loop each. */
  public boolean hasLongRuns() {
    if (isWhole) {
      return true;
    }
    int matches = 0;
    int runs = 0;
    long before = 0;
    for (int word = 0; word < words; word++) {
      long bits = rows[word];
      matches += Long.bitCount(bits);
      runs += Long.bitCount(bits & ~(bits << 1 | before >>> 63));
      before = bits;
    }
    return matches >= LONG_RUN * runs;
  }

  public int end() {
    return words << 6;
  }

  /** The first row at or after {@code row} that matches, or does not; {@link #end} if none. */
  public int next(int row, boolean matching) {
    if (isWhole) {
      return matching ? row : ColumnPage.SIZE;
    }
    long flip = matching ? 0 : -1;
    long wanted = -1L << row;
    for (int word = row >>> 6; word < words; word++, wanted = -1) {
      long bits = (rows[word] ^ flip) & wanted;
      if (bits != 0) {
        return word << 6 | Long.numberOfTrailingZeros(bits);
      }
    }
    return end();
  }

  int count() {
    int count = 0;
    for (int page = 0; page < structure.slots.pageCount(); page++) {
      if (match(page)) {
        for (int word = 0; word < words; word++) {
          count += Long.bitCount(rows[word]);
        }
      }
    }
    return count;
  }

  long[] select() {
    long[] entities = new long[count()];
    int size = 0;
    for (int page = 0; size < entities.length; page++) {
      if (match(page)) {
        for (int row = next(0, true); row < end(); row = next(row + 1, true)) {
          entities[size++] = structure.slots.idAt(page << ColumnPage.SHIFT | row);
        }
      }
    }
    return entities;
  }

  void forgetChanges() {
    for (SlotBits changed : changes) {
      changed.clear();
    }
  }

  void close() {
    for (int i = 0; i < watched.length; i++) {
      watched[i].unwatch(changes[i]);
    }
  }
}
