package kinora.engine.ecs.internal.store;

import java.util.List;
import kinora.engine.ecs.entity.Columns;
import kinora.engine.ecs.entity.Fields;
import kinora.engine.ecs.internal.store.QueryTerms.Role;
import org.jspecify.annotations.Nullable;

/** Collects the columns that a system names, and later finds their arrays. */
public final class ColumnBinder implements Columns {
  private final ComponentTables tables;
  private final String system;
  QueryTerms terms = new QueryTerms(List.of());

  /** Set once the columns are all named. */
  @Nullable SystemCursor cursor;

  ColumnBinder(ComponentTables tables, String system) {
    this.tables = tables;
    this.system = system;
  }

  @Override
  public <A> Column<A> read(Class<? extends Record> component, String field, Class<A> arrayType) {
    return bind(Role.WITH, Fields.of(component, field), arrayType);
  }

  @Override
  public <A> Column<A> mut(Class<? extends Record> component, String field, Class<A> arrayType) {
    return bind(Role.MUT, Fields.of(component, field), arrayType);
  }

  @Override
  public long entity(int index) {
    return running().entityAt(index);
  }

  private <A> Column<A> bind(Role role, Fields field, Class<A> arrayType) {
    if (cursor != null) {
      throw new IllegalStateException(
          "System '%s' names column %s in its loop; name it before".formatted(system, field));
    }
    ComponentTable table = tables.of(field.component());
    int index = table.layout.names.indexOf(field.names().get(0));
    Class<?> actual = table.layout.arrayType(index);
    if (actual != arrayType) {
      throw new IllegalArgumentException(
          "Column %s is a %s, not a %s"
              .formatted(field, actual.getSimpleName(), arrayType.getSimpleName()));
    }
    terms = terms.and(role, field.component());
    return () -> arrayType.cast(running().columns(table)[index]);
  }

  private SystemCursor running() {
    if (cursor == null) {
      throw new IllegalStateException(
          "System '" + system + "' uses a column before its loop runs; use it inside the loop");
    }
    return cursor;
  }
}
