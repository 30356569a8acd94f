package kinora.engine.ecs.entity;

import java.util.Objects;
import java.util.function.Supplier;
import kinora.engine.ecs.internal.store.NamedResource;

/**
 * The key of a value that each world has one of. Keep it in a constant. The names {@code Now},
 * {@code Pointer}, {@code AnimPlayer} and {@code UiCounters} are the engine's.
 *
 * @param <T> the value's type
 */
public sealed interface Resource<T> permits NamedResource {
  /** A resource that starts in every world as {@code initial}, which must be immutable. */
  static <T> Resource<T> of(String name, T initial) {
    Objects.requireNonNull(initial, "initial");
    return madeBy(name, () -> initial);
  }

  /** A resource that the factory makes once for each world, so it may be mutable. */
  static <T> Resource<T> madeBy(String name, Supplier<? extends T> factory) {
    return new NamedResource<>(NamedResource.unreserved("resource", name), factory);
  }

  /** The name, for messages and the inspector. */
  String name();
}
