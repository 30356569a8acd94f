package kinora.web.record;

import java.util.function.Consumer;
import kinora.engine.api.internal.platform.RecordType;
import kinora.engine.ecs.entity.EcsSystem;
import kinora.engine.ecs.entity.Row;
import kinora.engine.ecs.internal.store.BoundQuery;
import kinora.engine.ecs.internal.store.ComponentTable;
import kinora.engine.ecs.internal.store.EcsPlatform;
import kinora.engine.ecs.internal.store.EntityStore;
import kinora.engine.ecs.internal.store.RowCodec;
import kinora.engine.ecs.internal.store.SystemCursor;

/** The ECS's inner loops as plain code over the generated codecs. */
final class BrowserEcs implements EcsPlatform {
  /** Returns the next value of a row's first component. */
  private interface Step {
    Record next(Object[] a, Object[] b, Object[] c, int row, SystemCursor cursor);
  }

  @Override
  public RowCodec codec(Class<? extends Record> type, RecordType record) {
    return (GeneratedType) record;
  }

  @Override
  public UpdateLoop loop(Object update, ComponentTable[] tables) {
    Step step = step(update, tables);
    RowCodec written = tables[0].layout.codec;
    return (rows, a, b, c, cursor) -> {
      for (int word = 0, words = cursor.filter.words; word < words; word++) {
        for (long bits = rows[word]; bits != 0; bits &= bits - 1) {
          int row = word << 6 | Long.numberOfTrailingZeros(bits);
          cursor.row = row;
          written.write(a, row, cursor.checked(step.next(a, b, c, row, cursor)));
        }
      }
    };
  }

  @SuppressWarnings("unchecked") // The tables are those of the update's own parameters.
  private static Step step(Object update, ComponentTable[] tables) {
    RowCodec first = tables[0].layout.codec;
    if (tables.length == 1) {
      var body = (EcsSystem.Update1<Record>) update;
      return (a, b, c, row, cursor) -> body.next(first.read(a, row), cursor);
    }
    RowCodec second = tables[1].layout.codec;
    if (tables.length == 2) {
      var body = (EcsSystem.Update2<Record, Record>) update;
      return (a, b, c, row, cursor) -> body.next(first.read(a, row), second.read(b, row), cursor);
    }
    RowCodec third = tables[2].layout.codec;
    var body = (EcsSystem.Update3<Record, Record, Record>) update;
    return (a, b, c, row, cursor) ->
        body.next(first.read(a, row), second.read(b, row), third.read(c, row), cursor);
  }

  @Override
  public SystemCursor.Visiting cursor(
      EntityStore store, String system, BoundQuery query, Consumer<? super Row> body) {
    return new SystemCursor.Visiting(store, system, query) {
      @Override
      protected void visitPage() {
        long[] rows = filter.rows;
        for (int word = 0, words = filter.words; word < words; word++) {
          for (long bits = rows[word]; bits != 0; bits &= bits - 1) {
            row = word << 6 | Long.numberOfTrailingZeros(bits);
            body.accept(this);
          }
        }
      }
    };
  }
}
