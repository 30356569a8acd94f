package kinora.engine.ecs.internal.store;

import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.MethodHandles.Lookup;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicReference;

/** A cache of layouts, which are immutable, so that worlds share their compiled code. */
final class ComponentLayouts {
  private static final ClassValue<AtomicReference<ComponentLayout>> MADE =
      new ClassValue<>() {
        @Override
        protected AtomicReference<ComponentLayout> computeValue(Class<?> type) {
          return new AtomicReference<>();
        }
      };

  private ComponentLayouts() {}

  /** Fails unless {@code lookup} can reach the record, whatever other worlds were allowed. */
  static ComponentLayout of(Class<? extends Record> type, Lookup lookup)
      throws ReflectiveOperationException {
    ComponentLayout layout = MADE.get(type).get();
    if (layout == null) {
      layout = new ComponentLayout(type, lookup);
      MADE.get(type).set(layout);
    } else {
      Class<?>[] fields =
          Arrays.stream(type.getRecordComponents())
              .map(RecordComponent::getType)
              .toArray(Class<?>[]::new);
      var unused = lookup.findConstructor(type, methodType(void.class, fields));
    }
    return layout;
  }
}
