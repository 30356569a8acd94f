package kinora.engine.ecs.internal.store;

import java.util.Objects;
import kinora.engine.ecs.entity.Columns;
import kinora.engine.ecs.internal.store.QueryTerms.Role;

/** A system checked against one world and ready to run. */
final class BoundSystem {
  private interface Action {
    void run() throws Throwable;
  }

  private static final Object[] NO_COLUMNS = {};

  final SystemSpec spec;
  final SystemCursor cursor;
  boolean skipped;
  boolean removed;
  long nanos;

  private final EntitySlots slots;
  private final Action action;

  BoundSystem(EntityStore store, SystemSpec spec) {
    this.spec = spec;
    slots = store.structure.slots;
    ComponentTables tables = store.structure.tables;
    if (spec.body() instanceof SystemSpec.Once once) {
      cursor = cursor(store, spec.terms());
      action = () -> once.action().accept(cursor);
    } else if (spec.body() instanceof SystemSpec.Each each) {
      SystemCursor.Visiting visiting =
          tables.platform.cursor(
              store, spec.name(), new BoundQuery(store.structure, spec.terms()), each.action());
      cursor = visiting;
      action = eachPage(visiting::visitPage);
    } else if (spec.body() instanceof SystemSpec.ByRow byRow) {
      ComponentTable[] used = byRow.types().stream().map(tables::of).toArray(ComponentTable[]::new);
      QueryTerms terms = spec.terms();
      for (int i = 0; i < used.length; i++) {
        terms = terms.and(i == 0 ? Role.MUT : Role.WITH, used[i].layout.type);
      }
      EcsPlatform.UpdateLoop loop = tables.platform.loop(byRow.function(), used);
      cursor = cursor(store, terms);
      action =
          eachPage(
              () ->
                  loop.run(
                      cursor.filter.rows,
                      columns(used, 0),
                      columns(used, 1),
                      columns(used, 2),
                      cursor));
    } else if (spec.body() instanceof SystemSpec.ByColumn byColumn) {
      ColumnBinder binder = new ColumnBinder(tables, spec.name());
      Columns.Loop loop =
          Objects.requireNonNull(byColumn.bind().apply(binder), () -> spec + " returned no loop");
      cursor = cursor(store, spec.terms().and(binder.terms));
      binder.cursor = cursor;
      action = eachPage(() -> eachRun(loop));
    } else {
      throw new IllegalArgumentException("It has no body; call update, each, columns or run");
    }
  }

  private SystemCursor cursor(EntityStore store, QueryTerms terms) {
    return new SystemCursor(store, spec.name(), new BoundQuery(store.structure, terms));
  }

  private Object[] columns(ComponentTable[] used, int index) {
    return index < used.length ? cursor.columns(used[index]) : NO_COLUMNS;
  }

  private Action eachPage(Action onPage) {
    return () -> {
      BoundQuery filter = cursor.filter;
      for (int page = 0, pages = slots.pageCount(); page < pages; page++) {
        if (filter.match(page)) {
          for (ComponentTable table : filter.mutable) {
            table.openForWriting(page, filter.rows, filter.words);
          }
          cursor.page = page;
          onPage.run();
        }
      }
    };
  }

  private void eachRun(Columns.Loop loop) {
    BoundQuery filter = cursor.filter;
    for (int from = filter.next(0, true); from < filter.end(); ) {
      int to = filter.next(from, false);
      loop.run(from, to, cursor);
      from = filter.next(to, true);
    }
  }

  void run(double dt) throws Throwable {
    cursor.dt = dt;
    if (skipped) {
      skipped = false;
      spec.resume().accept(cursor);
    }
    setWriting(true);
    try {
      action.run();
    } finally {
      setWriting(false);
    }
    cursor.filter.forgetChanges();
  }

  private void setWriting(boolean writing) {
    for (ComponentTable table : cursor.filter.mutable) {
      table.isBeingWritten = writing;
    }
  }

  void close() {
    removed = true;
    cursor.filter.close();
  }
}
