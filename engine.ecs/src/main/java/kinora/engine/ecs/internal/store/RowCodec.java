package kinora.engine.ecs.internal.store;

/** Moves one kind of record to and from a row of columns. */
public abstract class RowCodec {
  public abstract Record read(Object[] columns, int row);

  public abstract void write(Object[] columns, int row, Record value);

  /** Whether a row holds the fields of {@code value}. */
  public abstract boolean matches(Object[] columns, int row, Record value);
}
