package kinora.engine.ecs.internal.reconcile;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import kinora.engine.api.internal.check.Require;
import kinora.engine.ecs.entity.Fields;
import kinora.engine.ecs.projection.Layers;
import kinora.engine.ecs.projection.Model;
import kinora.engine.ecs.projection.Projection;
import kinora.engine.ecs.projection.SceneSwitch;
import org.jspecify.annotations.Nullable;

/** A projection as a game described it. Its fields change only while a copy is being made. */
public final class ProjectionSpec<T> implements Projection<T> {
  final String name;
  final Model<?, ?> model;
  final boolean readsSwitch;
  final Function<SceneSwitch, List<T>> from;
  final Map<Class<?>, ChangeHook<T, Record>> changes = new LinkedHashMap<>();
  final List<Fields> initialOnly = new ArrayList<>();
  @Nullable String layer;
  @Nullable String lift;
  @Nullable Function<? super T, ?> key;
  @Nullable Function<? super T, List<? extends Record>> view;
  @Nullable Hook<T> enter;
  @Nullable Hook<T> exit;
  @Nullable Hook<T> loop;

  public ProjectionSpec(
      String name, Model<?, ?> model, boolean readsSwitch, Function<SceneSwitch, List<T>> from) {
    this.name = Require.named("projection", name);
    this.model = Objects.requireNonNull(model, "model");
    this.readsSwitch = readsSwitch;
    this.from = from;
  }

  private Projection<T> with(Consumer<ProjectionSpec<T>> edit) {
    ProjectionSpec<T> copy = new ProjectionSpec<>(name, model, readsSwitch, from);
    copy.changes.putAll(changes);
    copy.initialOnly.addAll(initialOnly);
    copy.layer = layer;
    copy.lift = lift;
    copy.key = key;
    copy.view = view;
    copy.enter = enter;
    copy.exit = exit;
    copy.loop = loop;
    edit.accept(copy);
    return copy;
  }

  /** Refuses a projection that cannot run. */
  void requireComplete() {
    if (key == null || view == null) {
      String missing = key == null ? "key" : "view";
      throw new IllegalArgumentException(
          "The %s has no %s; call %s(item -> ...)".formatted(this, missing, missing));
    }
  }

  void requireLayers(Layers layers) {
    for (String used : Arrays.asList(layer, lift)) {
      if (used != null && !layers.names().contains(used)) {
        throw new IllegalArgumentException(
            "The %s uses layer '%s', but the layers are %s; name it in setLayers"
                .formatted(this, used, layers));
      }
    }
  }

  Object keyOf(T item) {
    if (item == null) {
      throw new NullPointerException("The " + this + " was given a null item");
    }
    Object result = Objects.requireNonNull(key).apply(item);
    if (result == null) {
      throw new NullPointerException("The " + this + " gave a null key for " + item);
    }
    return result;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public Projection<T> layer(String layerName) {
    return with(copy -> copy.layer = Require.named("layer", layerName));
  }

  @Override
  public Projection<T> lift(String layerName) {
    return with(copy -> copy.lift = Require.named("layer", layerName));
  }

  @Override
  public Projection<T> key(Function<? super T, ?> function) {
    return with(copy -> copy.key = Objects.requireNonNull(function, "key"));
  }

  @Override
  public Projection<T> view(Function<? super T, List<? extends Record>> function) {
    return with(copy -> copy.view = Objects.requireNonNull(function, "view"));
  }

  @Override
  public Projection<T> enter(Hook<T> hook) {
    return with(copy -> copy.enter = Objects.requireNonNull(hook, "hook"));
  }

  @Override
  public Projection<T> exit(Hook<T> hook) {
    return with(copy -> copy.exit = Objects.requireNonNull(hook, "hook"));
  }

  @Override
  public <R extends Record> Projection<T> change(Class<R> component, ChangeHook<T, R> hook) {
    Objects.requireNonNull(component, "component");
    Objects.requireNonNull(hook, "hook");
    ChangeHook<T, Record> typed =
        (handle, before, after) -> hook.play(handle, component.cast(before), component.cast(after));
    return with(copy -> copy.changes.put(component, typed));
  }

  @Override
  public Projection<T> loop(Hook<T> hook) {
    return with(copy -> copy.loop = Objects.requireNonNull(hook, "hook"));
  }

  @Override
  public Projection<T> initialOnly(Fields... fields) {
    return with(copy -> copy.initialOnly.addAll(List.of(fields)));
  }

  @Override
  public String toString() {
    return "projection '" + name + "'";
  }
}
