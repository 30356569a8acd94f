package kinora.engine.ecs.internal.store;

import java.util.Optional;
import kinora.engine.ecs.entity.Entities;
import kinora.engine.ecs.entity.Now;
import kinora.engine.ecs.entity.Row;
import org.jspecify.annotations.Nullable;

/** Where one system is in its run. */
public non-sealed class SystemCursor implements Row {
  /** A cursor that has its system's body, and moves by itself. */
  public abstract static class Visiting extends SystemCursor {
    protected Visiting(EntityStore store, String system, BoundQuery filter) {
      super(store, system, filter);
    }

    protected abstract void visitPage();
  }

  public final BoundQuery filter;
  double dt;
  int page;
  public int row;

  private final EntityStore store;
  private final String system;

  SystemCursor(EntityStore store, String system, BoundQuery filter) {
    this.store = store;
    this.system = system;
    this.filter = filter;
  }

  @Override
  public double dt() {
    return dt;
  }

  @Override
  public Now now() {
    return store.resource(Now.RESOURCE);
  }

  @Override
  public Entities entities() {
    return store;
  }

  @Override
  public long entity() {
    return entityAt(row);
  }

  long entityAt(int index) {
    return store.structure.slots.idAt(page << ColumnPage.SHIFT | index);
  }

  protected Object[] columns(ComponentTable table) {
    return table.columns(page << ColumnPage.SHIFT);
  }

  @Override
  public <R extends Record> R get(Class<R> type) {
    ComponentTable table = among(filter.required, type);
    if (table == null) {
      throw undeclared("gets", type, "with");
    }
    return type.cast(table.layout.codec.read(columns(table), row));
  }

  @Override
  public <R extends Record> Optional<R> find(Class<R> type) {
    if (among(filter.optional, type) == null && among(filter.required, type) == null) {
      throw undeclared("finds", type, "optional");
    }
    return store.find(entity(), type);
  }

  @Override
  public void set(Record component) {
    ComponentTable table = among(filter.mutable, component.getClass());
    if (table == null) {
      throw undeclared("sets", component.getClass(), "mut");
    }
    table.layout.codec.write(columns(table), row, component);
  }

  /** Passes on what an update returned, unless it is null. */
  public Record checked(@Nullable Record next) {
    if (next == null) {
      throw new NullPointerException(
          "System '%s' returned null for %s; return the component, changed or not"
              .formatted(system, EntitySlots.describe(entity())));
    }
    return next;
  }

  private static @Nullable ComponentTable among(ComponentTable[] tables, Class<?> type) {
    for (ComponentTable table : tables) {
      if (table.layout.type == type) {
        return table;
      }
    }
    return null;
  }

  private IllegalArgumentException undeclared(String verb, Class<?> type, String term) {
    String name = type.getSimpleName();
    return new IllegalArgumentException(
        "System '%s' %s %s, which its query does not allow; add %s(%s.class)"
            .formatted(system, verb, name, term, name));
  }
}
