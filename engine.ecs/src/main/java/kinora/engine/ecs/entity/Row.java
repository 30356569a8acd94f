package kinora.engine.ecs.entity;

import java.util.Optional;
import kinora.engine.ecs.internal.store.SystemCursor;

/** The entity that a system is visiting. Valid only during the call that receives it. */
public sealed interface Row extends Tick permits SystemCursor {
  /** The entity's id. */
  long entity();

  /**
   * A component that the query requires.
   *
   * @throws IllegalArgumentException if the query does not require it
   */
  <R extends Record> R get(Class<R> type);

  /**
   * A component that the query has as optional, or requires.
   *
   * @throws IllegalArgumentException if the query does not name it
   */
  <R extends Record> Optional<R> find(Class<R> type);

  /**
   * Overwrites a component, at once.
   *
   * @throws IllegalArgumentException if the query does not have it as {@link Query#mut}
   */
  void set(Record component);
}
