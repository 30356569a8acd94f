package kinora.engine.ecs.entity;

import java.util.List;
import kinora.engine.ecs.internal.store.QueryTerms;
import kinora.engine.ecs.internal.store.QueryTerms.Role;

/**
 * Which entities to visit. Immutable. The order of a visit depends only on the operations that the
 * world has seen, so it is the same in every run.
 */
public sealed interface Query permits QueryTerms {
  /** Entities that have all of these components; every entity if there is none. */
  @SafeVarargs
  static Query of(Class<? extends Record>... types) {
    QueryTerms terms = new QueryTerms(List.of());
    for (Class<? extends Record> type : types) {
      terms = terms.and(Role.WITH, type);
    }
    return terms;
  }

  /** Also requires this component. */
  Query with(Class<? extends Record> type);

  /** Leaves out entities that have this component. */
  Query without(Class<? extends Record> type);

  /** Lets a row {@linkplain Row#find read} this component where it is present. */
  Query optional(Class<? extends Record> type);

  /**
   * Requires this component and lets a row {@linkplain Row#set write} it. A system marks it changed
   * in every row that it visits.
   */
  Query mut(Class<? extends Record> type);

  /**
   * Requires that this component was added, set or visited as {@link #mut} since the system last
   * ran. The system's own writes do not count, and its first run sees every entity.
   */
  Query changed(Class<? extends Record> type);
}
