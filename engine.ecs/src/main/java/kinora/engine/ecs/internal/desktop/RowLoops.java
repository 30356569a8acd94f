package kinora.engine.ecs.internal.desktop;

import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.Collections;
import java.util.List;
import kinora.engine.ecs.entity.EcsSystem;
import kinora.engine.ecs.entity.Row;
import kinora.engine.ecs.internal.store.ComponentTable;
import kinora.engine.ecs.internal.store.SystemCursor;

/** Composes the step that a {@link RowLoop} takes for each row. */
final class RowLoops {
  private static final MethodType ROW =
      methodType(
          void.class,
          Object[].class,
          Object[].class,
          Object[].class,
          int.class,
          SystemCursor.class);
  private static final int ROW_INDEX = 3;
  private static final int CURSOR = 4;
  private static final List<Class<?>> UPDATES =
      List.of(EcsSystem.Update1.class, EcsSystem.Update2.class, EcsSystem.Update3.class);

  private RowLoops() {}

  /** {@code write(a, row, cursor.checked(body.next(read(a, row), read(b, row), ..., cursor)))}. */
  static MethodHandle update(Object body, ComponentTable[] tables) {
    int arity = tables.length;
    MethodType erased = MethodType.genericMethodType(arity).appendParameterTypes(Row.class);
    MethodType typed =
        methodType(Record.class, Collections.<Class<?>>nCopies(arity, Record.class))
            .appendParameterTypes(SystemCursor.class);
    MethodHandle next =
        HiddenClasses.method(UPDATES.get(arity - 1), "next", erased.parameterArray())
            .bindTo(body)
            .asType(typed);
    int[] sources = new int[2 * arity + 4];
    sources[1] = ROW_INDEX;
    sources[2] = CURSOR;
    sources[sources.length - 1] = CURSOR;
    for (int i = arity - 1; i >= 0; i--) {
      next = MethodHandles.collectArguments(next, i, codec(tables[i]).reader());
      sources[3 + 2 * i] = i;
      sources[4 + 2 * i] = ROW_INDEX;
    }
    MethodHandle checked = HiddenClasses.method(SystemCursor.class, "checked", Record.class);
    MethodHandle whole =
        MethodHandles.collectArguments(
            codec(tables[0]).writer(), 2, MethodHandles.collectArguments(checked, 1, next));
    return MethodHandles.permuteArguments(whole, ROW, sources);
  }

  private static RecordCodecs.Composable codec(ComponentTable table) {
    return (RecordCodecs.Composable) table.layout.codec;
  }
}
