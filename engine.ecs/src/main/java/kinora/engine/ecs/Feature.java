package kinora.engine.ecs;

import java.util.List;
import java.util.stream.Stream;
import kinora.engine.api.internal.check.Require;
import kinora.engine.ecs.entity.EcsSystem;
import kinora.engine.ecs.projection.Projection;

/** Projections and systems that are added to a world, and removed, together. Immutable. */
public final class Feature {
  private final String name;
  final List<Projection<?>> projections;
  final List<EcsSystem> systems;

  private Feature(String name, List<Projection<?>> projections, List<EcsSystem> systems) {
    this.name = name;
    this.projections = projections;
    this.systems = systems;
  }

  /** An empty feature. */
  public static Feature of(String name) {
    return new Feature(Require.named("feature", name), List.of(), List.of());
  }

  /** This feature with more projections. */
  public Feature with(Projection<?>... more) {
    return new Feature(name, joined(projections, List.of(more)), systems);
  }

  /** This feature with more systems, after those that it has. */
  public Feature with(EcsSystem... more) {
    return new Feature(name, projections, joined(systems, List.of(more)));
  }

  /** The name. */
  public String name() {
    return name;
  }

  /** The names of its projections, ready to be mounted. */
  public List<String> projectionNames() {
    return projections.stream().map(Projection::name).toList();
  }

  private static <T> List<T> joined(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
