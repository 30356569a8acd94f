package kinora.engine.ecs.internal.desktop;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import kinora.engine.ecs.entity.Row;
import kinora.engine.ecs.internal.store.BoundQuery;
import kinora.engine.ecs.internal.store.ComponentTable;
import kinora.engine.ecs.internal.store.RowCodec;
import org.jspecify.annotations.Nullable;

/** The constants of an {@link EachCursor}. The JIT compiler trusts a record's fields to stay. */
record EachPlan(Consumer<? super Row> body, Part a, Part b, Part c, Part d) {
  /** A component. Its types are {@code void} where there is none to read, or none to write. */
  record Part(Class<?> type, Class<?> writable, @Nullable RowCodec codecOrNull) {
    RowCodec codec() {
      return Objects.requireNonNull(codecOrNull);
    }
  }

  static EachPlan of(BoundQuery filter, Consumer<? super Row> body) {
    Part[] parts = new Part[4];
    Arrays.fill(parts, new Part(void.class, void.class, null));
    for (int i = 0; i < Math.min(parts.length, filter.required.length); i++) {
      ComponentTable table = filter.required[i];
      boolean writable = List.of(filter.mutable).contains(table);
      parts[i] =
          new Part(
              table.layout.type, writable ? table.layout.type : void.class, table.layout.codec);
    }
    return new EachPlan(body, parts[0], parts[1], parts[2], parts[3]);
  }
}
