package kinora.engine.ecs.internal.desktop;

import java.lang.invoke.MethodHandles;
import kinora.engine.ecs.internal.store.BoundQuery;
import kinora.engine.ecs.internal.store.ComponentTable;
import kinora.engine.ecs.internal.store.EntityStore;
import kinora.engine.ecs.internal.store.SystemCursor;

/**
 * The row of an {@code each} system, and one of the {@link HiddenClasses}. Its first four
 * components are constants, so a {@code get} or a {@code set} of one compiles to bare array
 * accesses.
 */
final class EachCursor extends SystemCursor.Visiting {
  private static final EachPlan PLAN =
      HiddenClasses.constant(MethodHandles.lookup(), 0, EachPlan.class);

  private Object[] a = {};
  private Object[] b = {};
  private Object[] c = {};
  private Object[] d = {};

  EachCursor(EntityStore store, String system, BoundQuery filter) {
    super(store, system, filter);
  }

  @Override
  protected void visitPage() {
    ComponentTable[] tables = filter.required;
    a = tables.length > 0 ? columns(tables[0]) : a;
    b = tables.length > 1 ? columns(tables[1]) : b;
    c = tables.length > 2 ? columns(tables[2]) : c;
    d = tables.length > 3 ? columns(tables[3]) : d;
    if (!filter.hasLongRuns()) {
      visitScattered();
      return;
    }
    for (int from = filter.next(0, true); from < filter.end(); ) {
      int to = filter.next(from, false);
      visitRun(from, to);
      from = filter.next(to, true);
    }
  }

  /** A counted loop with nothing else in it, which the JIT compiler can vectorise. */
  private void visitRun(int from, int to) {
    for (int i = from; i < to; i++) {
      row = i;
      PLAN.body().accept(this);
    }
  }

  private void visitScattered() {
    long[] rows = filter.rows;
    for (int word = 0, words = filter.words; word < words; word++) {
      for (long bits = rows[word]; bits != 0; bits &= bits - 1) {
        row = word << 6 | Long.numberOfTrailingZeros(bits);
        PLAN.body().accept(this);
      }
    }
  }

  @Override
  public <R extends Record> R get(Class<R> type) {
    if (type == PLAN.a().type()) {
      return type.cast(PLAN.a().codec().read(a, row));
    } else if (type == PLAN.b().type()) {
      return type.cast(PLAN.b().codec().read(b, row));
    } else if (type == PLAN.c().type()) {
      return type.cast(PLAN.c().codec().read(c, row));
    } else if (type == PLAN.d().type()) {
      return type.cast(PLAN.d().codec().read(d, row));
    }
    return super.get(type);
  }

  @Override
  public void set(Record component) {
    Class<?> type = component.getClass();
    if (type == PLAN.a().writable()) {
      PLAN.a().codec().write(a, row, component);
    } else if (type == PLAN.b().writable()) {
      PLAN.b().codec().write(b, row, component);
    } else if (type == PLAN.c().writable()) {
      PLAN.c().codec().write(c, row, component);
    } else if (type == PLAN.d().writable()) {
      PLAN.d().codec().write(d, row, component);
    } else {
      super.set(component);
    }
  }
}
