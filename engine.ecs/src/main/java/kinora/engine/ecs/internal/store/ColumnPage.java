package kinora.engine.ecs.internal.store;

/** One component's values for a range of slots. */
public final class ColumnPage {
  public static final int SHIFT = 14;
  public static final int SIZE = 1 << SHIFT;
  public static final int MASK = SIZE - 1;
  public static final int WORDS = SIZE / Long.SIZE;

  final ComponentTable table;

  /** The position among the table's pages. */
  final int index;

  // The table's own, kept here to spare each operation on one entity two loads.
  final Class<? extends Record> type;
  final RowCodec codec;

  /** An array for each field. */
  final Object[] columns;

  /** The rows that have the component. */
  public final long[] present = new long[WORDS];

  /** The rows whose value is written, and which a queued command will make present. */
  final long[] staged = new long[WORDS];

  /** How many rows have the component. */
  int count;

  /** The present rows whose value is their rest value too, and has no second copy. */
  final long[] shared = new long[WORDS];

  /** Whether any row has ever been {@link #shared}. */
  boolean mayShare;

  ColumnPage(ComponentTable table, int index) {
    this.table = table;
    this.index = index;
    type = table.type;
    codec = table.layout.codec;
    columns = table.layout.newColumns(SIZE);
  }

  boolean has(int slot) {
    return (present[wordOf(slot)] & 1L << slot) != 0;
  }

  boolean isShared(int slot) {
    return (shared[wordOf(slot)] & 1L << slot) != 0;
  }

  static int wordOf(int slot) {
    return slot >>> 6 & WORDS - 1;
  }
}
