package kinora.engine.ecs.entity;

import kinora.engine.ecs.internal.store.ColumnBinder;

/**
 * Gives a system the primitive arrays that hold its components. The system names its columns once,
 * when it is registered, and each of them adds its component to the query.
 */
public sealed interface Columns permits ColumnBinder {
  /**
   * One field of a component.
   *
   * @param <A> the array's type, such as {@code float[]}
   */
  interface Column<A> {
    /** The array for the current call of the {@link Loop}. Another call may get another array. */
    A array();
  }

  /** The body of a system that works on columns. */
  @FunctionalInterface
  interface Loop {
    /**
     * Handles a run of matching entities, from index {@code from} up to but not including {@code
     * to} in every column. The other elements are not this system's.
     */
    void run(int from, int to, Tick tick);
  }

  /**
   * A column to read.
   *
   * @throws IllegalArgumentException if there is no such field, or it is not held in that array
   */
  <A> Column<A> read(Class<? extends Record> component, String field, Class<A> arrayType);

  /** A column to read and write. Its component is marked changed, as by {@link Query#mut}. */
  <A> Column<A> mut(Class<? extends Record> component, String field, Class<A> arrayType);

  /** The entity at an index, during a call of the {@link Loop}. */
  long entity(int index);
}
