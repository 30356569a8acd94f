package kinora.engine.ecs.internal.desktop;

import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import kinora.engine.api.internal.desktop.HandleRecordType;
import kinora.engine.api.internal.platform.RecordType;
import kinora.engine.ecs.entity.EcsSystem;
import kinora.engine.ecs.entity.Row;
import kinora.engine.ecs.internal.store.BoundQuery;
import kinora.engine.ecs.internal.store.ComponentTable;
import kinora.engine.ecs.internal.store.EcsPlatform;
import kinora.engine.ecs.internal.store.EntityStore;
import kinora.engine.ecs.internal.store.RowCodec;
import kinora.engine.ecs.internal.store.SystemCursor;

/** Makes the ECS's inner loops from method handles and {@link HiddenClasses}. */
public final class DesktopEcs implements EcsPlatform {
  /** Codecs hold no state, so worlds share them and their compiled code. */
  private static final ClassValue<AtomicReference<RowCodec>> CODECS =
      new ClassValue<>() {
        @Override
        protected AtomicReference<RowCodec> computeValue(Class<?> type) {
          return new AtomicReference<>();
        }
      };

  private static final MethodType ROW =
      methodType(void.class, Object[].class, Object[].class, Object[].class)
          .appendParameterTypes(int.class, SystemCursor.class);
  private static final int ROW_INDEX = 3;
  private static final int CURSOR = 4;
  private static final List<Class<?>> UPDATES =
      List.of(EcsSystem.Update1.class, EcsSystem.Update2.class, EcsSystem.Update3.class);

  @Override
  public RowCodec codec(Class<? extends Record> type, RecordType record) {
    RowCodec codec = CODECS.get(type).get();
    if (codec == null) {
      codec = RecordCodecs.of(type, (HandleRecordType) record);
      CODECS.get(type).set(codec);
    }
    return codec;
  }

  @Override
  public UpdateLoop loop(Object update, ComponentTable[] tables) {
    return HiddenClasses.copy("RowLoop", UpdateLoop.class, List.of(rowStep(update, tables)));
  }

  @Override
  public SystemCursor.Visiting cursor(
      EntityStore store, String system, BoundQuery filter, Consumer<? super Row> body) {
    List<EachPlan> plan = List.of(EachPlan.of(filter, body));
    return HiddenClasses.copy(
        "EachCursor", SystemCursor.Visiting.class, plan, store, system, filter);
  }

  /**
   * The step of a {@link RowLoop}: {@code write(a, row, cursor.checked(body.next(read(a, row),
   * read(b, row), ..., cursor)))}.
   */
  private static MethodHandle rowStep(Object body, ComponentTable[] tables) {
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
      next = MethodHandles.collectArguments(next, i, composable(tables[i]).reader());
      sources[3 + 2 * i] = i;
      sources[4 + 2 * i] = ROW_INDEX;
    }
    MethodHandle checked = HiddenClasses.method(SystemCursor.class, "checked", Record.class);
    MethodHandle whole =
        MethodHandles.collectArguments(
            composable(tables[0]).writer(), 2, MethodHandles.collectArguments(checked, 1, next));
    return MethodHandles.permuteArguments(whole, ROW, sources);
  }

  private static RecordCodecs.Composable composable(ComponentTable table) {
    return (RecordCodecs.Composable) table.layout.codec;
  }
}
