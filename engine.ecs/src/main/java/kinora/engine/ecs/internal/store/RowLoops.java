package kinora.engine.ecs.internal.store;

import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.Collections;
import java.util.List;
import kinora.engine.ecs.entity.EcsSystem;
import kinora.engine.ecs.entity.Row;

/** Makes a private copy of {@link RowLoop} around the body of a system. */
final class RowLoops {
  /** Visits rows, given the columns of up to three components. */
  interface Loop {
    void run(long[] rows, Object[] a, Object[] b, Object[] c, SystemCursor cursor) throws Throwable;
  }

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

  /** A loop that replaces the first table's values with what {@code body} returns. */
  static Loop around(Object body, ComponentTable[] tables) {
    try {
      return HiddenClasses.copy("RowLoop", Loop.class, List.of(update(body, tables)));
    } catch (ReflectiveOperationException impossible) {
      throw new LinkageError(impossible.getMessage(), impossible);
    }
  }

  /** {@code write(a, row, cursor.checked(body.next(read(a, row), read(b, row), ..., cursor)))}. */
  private static MethodHandle update(Object body, ComponentTable[] tables)
      throws ReflectiveOperationException {
    MethodHandles.Lookup lookup = MethodHandles.lookup();
    int arity = tables.length;
    MethodType erased = MethodType.genericMethodType(arity).appendParameterTypes(Row.class);
    MethodType typed =
        methodType(Record.class, Collections.<Class<?>>nCopies(arity, Record.class))
            .appendParameterTypes(SystemCursor.class);
    MethodHandle next =
        lookup.findVirtual(UPDATES.get(arity - 1), "next", erased).bindTo(body).asType(typed);
    int[] sources = new int[2 * arity + 4];
    sources[1] = ROW_INDEX;
    sources[2] = CURSOR;
    sources[sources.length - 1] = CURSOR;
    for (int i = arity - 1; i >= 0; i--) {
      next = MethodHandles.collectArguments(next, i, tables[i].layout.reader);
      sources[3 + 2 * i] = i;
      sources[4 + 2 * i] = ROW_INDEX;
    }
    MethodHandle checked =
        lookup.findVirtual(SystemCursor.class, "checked", methodType(Record.class, Record.class));
    MethodHandle whole =
        MethodHandles.collectArguments(
            tables[0].layout.writer, 2, MethodHandles.collectArguments(checked, 1, next));
    return MethodHandles.permuteArguments(whole, ROW, sources);
  }
}
