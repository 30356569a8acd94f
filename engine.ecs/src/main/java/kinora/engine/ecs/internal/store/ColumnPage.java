package kinora.engine.ecs.internal.store;

/** One component's values for a range of slots. */
public final class ColumnPage {
  public static final int SHIFT = 14;
  public static final int SIZE = 1 << SHIFT;
  public static final int MASK = SIZE - 1;
  public static final int WORDS = SIZE / Long.SIZE;

  /** An array for each field. */
  final Object[] columns;

  /** The rows that have the component. */
  public final long[] present = new long[WORDS];

  /** The rows whose value is written, and which a queued command will make present. */
  final long[] staged = new long[WORDS];

  /** How many rows have the component. */
  int count;

  ColumnPage(Object[] columns) {
    this.columns = columns;
  }

  static int wordOf(int slot) {
    return slot >>> 6 & WORDS - 1;
  }
}
