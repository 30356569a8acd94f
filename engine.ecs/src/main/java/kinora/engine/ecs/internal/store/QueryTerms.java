package kinora.engine.ecs.internal.store;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import kinora.engine.ecs.entity.Query;

/** A query as a list of components, each with its role. */
public record QueryTerms(List<Term> list) implements Query {
  /** What a query asks of a component. */
  public enum Role {
    WITH,
    WITHOUT,
    OPTIONAL,
    MUT,
    CHANGED;

    boolean requires() {
      return this != WITHOUT && this != OPTIONAL;
    }
  }

  /** One component of a query. */
  public record Term(Role role, Class<? extends Record> type) {}

  public QueryTerms and(Role role, Class<? extends Record> type) {
    return and(new QueryTerms(List.of(new Term(role, Objects.requireNonNull(type, "type")))));
  }

  QueryTerms and(QueryTerms other) {
    return new QueryTerms(Stream.concat(list.stream(), other.list.stream()).toList());
  }

  @Override
  public Query with(Class<? extends Record> type) {
    return and(Role.WITH, type);
  }

  @Override
  public Query without(Class<? extends Record> type) {
    return and(Role.WITHOUT, type);
  }

  @Override
  public Query optional(Class<? extends Record> type) {
    return and(Role.OPTIONAL, type);
  }

  @Override
  public Query mut(Class<? extends Record> type) {
    return and(Role.MUT, type);
  }

  @Override
  public Query changed(Class<? extends Record> type) {
    return and(Role.CHANGED, type);
  }
}
