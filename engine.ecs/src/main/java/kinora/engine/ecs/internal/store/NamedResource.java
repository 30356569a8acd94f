package kinora.engine.ecs.internal.store;

import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import kinora.engine.api.internal.check.Require;
import kinora.engine.ecs.entity.Resource;

/** A resource's key. The engine makes those with reserved names through the constructor. */
public final class NamedResource<T> implements Resource<T> {
  private static final List<String> RESERVED =
      List.of("Now", "Pointer", "AnimPlayer", "UiCounters");

  private final String name;
  private final Supplier<? extends T> factory;

  public NamedResource(String name, Supplier<? extends T> factory) {
    this.name = name;
    this.factory = Objects.requireNonNull(factory, "factory");
  }

  /** Returns {@code name} if a game may give it to this kind of thing. */
  public static String unreserved(String kind, String name) {
    if (RESERVED.contains(Require.named(kind, name))) {
      throw new IllegalArgumentException(
          "The name '%s' is the engine's; give the %s a name other than %s"
              .formatted(name, kind, RESERVED));
    }
    return name;
  }

  T make() {
    return Objects.requireNonNull(
        factory.get(), () -> "The factory of resource '" + name + "' returned null");
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public String toString() {
    return "resource '" + name + "'";
  }
}
