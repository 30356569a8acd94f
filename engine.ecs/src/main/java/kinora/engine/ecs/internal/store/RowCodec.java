package kinora.engine.ecs.internal.store;

/** Moves one kind of record to and from a row of columns. */
abstract class RowCodec {
  abstract Record read(Object[] columns, int row);

  abstract void write(Object[] columns, int row, Record value);

  abstract boolean matches(Object[] columns, int row, Record value);
}
