package kinora.engine.ecs.internal.store;

import java.util.function.Consumer;
import kinora.engine.api.internal.platform.RecordType;
import kinora.engine.ecs.entity.Row;

/** Supplies the code between records and columns, which each platform makes fast in its own way. */
public interface EcsPlatform {
  /** Visits the matching rows of a cursor's page, given the columns of up to three components. */
  interface UpdateLoop {
    void run(long[] rows, Object[] a, Object[] b, Object[] c, SystemCursor cursor) throws Throwable;
  }

  RowCodec codec(Class<? extends Record> type, RecordType record);

  /** A loop that replaces the first table's values with what an {@code update} system returns. */
  UpdateLoop loop(Object update, ComponentTable[] tables);

  /** A cursor that hands each of its rows to the body of an {@code each} system. */
  SystemCursor.Visiting cursor(
      EntityStore store, String system, BoundQuery filter, Consumer<? super Row> body);
}
