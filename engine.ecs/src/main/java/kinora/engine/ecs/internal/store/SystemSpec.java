package kinora.engine.ecs.internal.store;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import kinora.engine.api.internal.check.Require;
import kinora.engine.ecs.entity.Columns;
import kinora.engine.ecs.entity.EcsSystem;
import kinora.engine.ecs.entity.Phase;
import kinora.engine.ecs.entity.Query;
import kinora.engine.ecs.entity.Row;
import kinora.engine.ecs.entity.Tick;
import org.jspecify.annotations.Nullable;

/** A system as a game described it, not yet tied to a world. */
public record SystemSpec(
    String name,
    Phase phase,
    QueryTerms terms,
    List<String> scenes,
    Consumer<? super Tick> resume,
    @Nullable Body body)
    implements EcsSystem {
  /** What a system does. */
  public sealed interface Body {}

  record Once(Consumer<? super Tick> action) implements Body {}

  record Each(Consumer<? super Row> action) implements Body {}

  /** An update of the first of {@code types}. */
  record ByRow(Object function, List<Class<? extends Record>> types) implements Body {}

  record ByColumn(Function<Columns, Columns.Loop> bind) implements Body {}

  public static SystemSpec named(String name, Phase phase) {
    return new SystemSpec(
        Require.named("system", name),
        Objects.requireNonNull(phase, "phase"),
        new QueryTerms(List.of()),
        List.of(),
        tick -> {},
        null);
  }

  @Override
  public EcsSystem where(Query query) {
    return new SystemSpec(name, phase, terms.and((QueryTerms) query), scenes, resume, body);
  }

  @Override
  public EcsSystem inScenes(String... names) {
    return new SystemSpec(name, phase, terms, List.of(names), resume, body);
  }

  @Override
  public EcsSystem onResume(Consumer<? super Tick> action) {
    return new SystemSpec(name, phase, terms, scenes, Objects.requireNonNull(action), body);
  }

  @Override
  public <A extends Record> EcsSystem update(Class<A> a, Update1<A> update) {
    return with(new ByRow(Objects.requireNonNull(update), List.of(a)));
  }

  @Override
  public <A extends Record, B extends Record> EcsSystem update(
      Class<A> a, Class<B> b, Update2<A, B> update) {
    return with(new ByRow(Objects.requireNonNull(update), List.of(a, b)));
  }

  @Override
  public <A extends Record, B extends Record, C extends Record> EcsSystem update(
      Class<A> a, Class<B> b, Class<C> c, Update3<A, B, C> update) {
    return with(new ByRow(Objects.requireNonNull(update), List.of(a, b, c)));
  }

  @Override
  public EcsSystem each(Consumer<? super Row> action) {
    return with(new Each(Objects.requireNonNull(action)));
  }

  @Override
  public EcsSystem columns(Function<Columns, Columns.Loop> bind) {
    return with(new ByColumn(Objects.requireNonNull(bind)));
  }

  @Override
  public EcsSystem run(Consumer<? super Tick> action) {
    return with(new Once(Objects.requireNonNull(action)));
  }

  private EcsSystem with(Body newBody) {
    if (body != null) {
      throw new IllegalStateException(
          "System '" + name + "' already has a body; make a second system for the other");
    }
    return new SystemSpec(name, phase, terms, scenes, resume, newBody);
  }

  @Override
  public String toString() {
    return "system '" + name + "'";
  }
}
