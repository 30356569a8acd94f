package kinora.engine.ecs.internal.desktop;

import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import kinora.engine.api.internal.desktop.HandleRecordType;
import kinora.engine.api.internal.platform.RecordType;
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
    return HiddenClasses.copy(
        "RowLoop", UpdateLoop.class, List.of(RowLoops.update(update, tables)));
  }

  @Override
  public SystemCursor.Visiting cursor(
      EntityStore store, String system, BoundQuery filter, Consumer<? super Row> body) {
    List<EachPlan> plan = List.of(EachPlan.of(filter, body));
    return HiddenClasses.copy(
        "EachCursor", SystemCursor.Visiting.class, plan, store, system, filter);
  }
}
