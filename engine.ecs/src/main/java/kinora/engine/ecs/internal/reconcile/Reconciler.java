package kinora.engine.ecs.internal.reconcile;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import kinora.engine.api.Registration;
import kinora.engine.ecs.entity.Entities;
import kinora.engine.ecs.entity.Fields;
import kinora.engine.ecs.entity.Mode;
import kinora.engine.ecs.internal.motion.LiveView;
import kinora.engine.ecs.internal.motion.MovingViews;
import kinora.engine.ecs.internal.reconcile.MountedProjection.Presence;
import kinora.engine.ecs.internal.reconcile.ScenePresence.State;
import kinora.engine.ecs.internal.store.EntitySlots;
import kinora.engine.ecs.internal.store.EntityStore;
import kinora.engine.ecs.internal.store.EntityStructure;
import kinora.engine.ecs.projection.Layer;
import kinora.engine.ecs.projection.Layers;
import kinora.engine.ecs.projection.Projection;
import kinora.engine.ecs.projection.Projections;
import kinora.engine.ecs.projection.SceneSwitch;
import org.jspecify.annotations.Nullable;

/** A world's projections: their registry, their place in the frame, and a game's operations. */
public final class Reconciler implements Projections {
  public final ExtensionPoints extensions;
  public final MovingViews motions;

  final EntityStore store;
  final EntityStructure structure;
  final ViewDirectory directory = new ViewDirectory();
  final UnprojectedEntities unprojected = new UnprojectedEntities(directory);
  final ScenePresence scenes;

  /** Copied on write, since a hook may add a projection. A removed one stays until it is empty. */
  final List<MountedProjection<?>> mounts = new CopyOnWriteArrayList<>();

  SceneSwitch sceneSwitch = SceneSwitch.NONE;
  private final Map<String, MountedProjection<?>> byName = new LinkedHashMap<>();
  private Layers layers = Layers.of();
  private Mode mode = Mode.LIVE;
  private boolean loopsMayRun = true;

  public Reconciler(EntityStore store) {
    this.store = store;
    structure = store.structure;
    motions = new MovingViews(structure);
    scenes = new ScenePresence(store, mounts);
    extensions = new ExtensionPoints(this);
    structure.beforeDespawn(this::forget);
  }

  private void forget(long entity) {
    motions.forget(entity);
    ViewLifecycle<?> home = directory.homeOf(entity);
    if (home != null) {
      home.lost(entity);
    } else {
      unprojected.forget(entity);
    }
  }

  public Mode mode() {
    return mode;
  }

  public void setMode(Mode mode) {
    this.mode = Objects.requireNonNull(mode, "mode");
    loopsMayRun |= mode == Mode.LIVE;
  }

  public Registration add(Projection<?> projection) {
    ProjectionSpec<?> spec = (ProjectionSpec<?>) projection;
    spec.requireComplete();
    if (byName.containsKey(spec.name) || !unprojected.named(spec.name).isEmpty()) {
      throw new IllegalArgumentException(
          "There is already a " + spec + "; use another name, or Projections.replace");
    }
    MountedProjection<?> mount = new MountedProjection<>(spec, motions, directory);
    byName.put(spec.name, mount);
    mounts.add(mount);
    extensions.watch(spec.model);
    return () -> {
      if (byName.remove(spec.name, mount)) {
        edit(() -> scenes.forget(mount));
      }
    };
  }

  /** The frame's reconcile. */
  public void reconcile() {
    structure.enter();
    try {
      if (mode == Mode.LIVE) {
        mounts.forEach(MountedProjection::startOwedLoops);
      }
      extensions.beforeReconcile();
      reconcile(false);
      extensions.afterReconcile();
    } finally {
      structure.leave();
    }
  }

  private void reconcile(boolean onlyDue) {
    for (MountedProjection<?> mount : mounts) {
      if ((!onlyDue || mount.isDue()) && !extensions.paces(mount)) {
        mount.reconcile(mode == Mode.LIVE, sceneSwitch, MountedProjection.UNLIMITED);
      }
    }
    if (mode == Mode.FAST) {
      endMotions();
    }
    sweep();
  }

  /** Finishes every motion and takes the loops off until the next live frame. */
  void endMotions() {
    motions.finish(home -> true);
    if (loopsMayRun) {
      loopsMayRun = mode == Mode.LIVE;
      mounts.forEach(MountedProjection::stopLoops);
    }
  }

  /** Moves the tweens on, and despawns the views whose exits have ended. */
  public void animate(double dt) {
    structure.enter();
    try {
      motions.advance(dt);
      sweep();
    } finally {
      structure.leave();
    }
  }

  private void sweep() {
    motions.sweep();
    scenes.tidy();
    if (mounts.size() > byName.size()) {
      mounts.removeIf(mount -> !mount.equals(byName.get(mount.spec().name)) && !mount.isLeaving());
      extensions.dropUnusedModels();
    }
  }

  /** Makes a change, and outside a phase brings about its effects at once. */
  void edit(Runnable change) {
    boolean now = !structure.isDeferring();
    structure.enter();
    try {
      change.run();
      if (now) {
        reconcile(true);
      }
    } finally {
      structure.leave();
    }
  }

  @Override
  public void setLayers(Layers next) {
    for (MountedProjection<?> mount : mounts) {
      if (mount.wanted != Presence.ABSENT || mount.isLeaving()) {
        mount.spec().requireLayers(next);
      }
    }
    layers = Objects.requireNonNull(next, "layers");
  }

  @Override
  public Layers layers() {
    return layers;
  }

  /** The named projections, if all of them can be mounted. */
  List<MountedProjection<?>> mountable(List<String> names) {
    List<MountedProjection<?>> found = new ArrayList<>();
    for (String name : names) {
      MountedProjection<?> mount = named(name);
      mount.spec().requireLayers(layers);
      found.add(mount);
    }
    return found;
  }

  boolean has(String name) {
    return byName.containsKey(name);
  }

  private MountedProjection<?> named(String name) {
    MountedProjection<?> mount = byName.get(name);
    if (mount == null) {
      throw new IllegalArgumentException(
          "There is no projection '%s'; those added are %s".formatted(name, byName.keySet()));
    }
    return mount;
  }

  @Override
  public void mount(String scene, List<String> projections) {
    extensions.requireNotBuilding(scene);
    edit(() -> scenes.add(scene, mountable(projections), State.SHOWN));
  }

  @Override
  public void unmount(String scene) {
    extensions.requireNotBuilding(scene);
    edit(() -> scenes.remove(scene));
  }

  @Override
  public void hold(String scene, List<String> projections) {
    extensions.requireNotBuilding(scene);
    if (scenes.is(scene, State.SHOWN)) {
      throw new IllegalStateException(
          "Scene '" + scene + "' is shown; unmount it before holding it");
    }
    edit(() -> scenes.add(scene, mountable(projections), State.HELD));
  }

  @Override
  public void show(String scene) {
    extensions.requireNotBuilding(scene);
    edit(() -> scenes.show(scene));
  }

  @Override
  public boolean isActive(String scene) {
    return scenes.is(scene, State.SHOWN) || scenes.is(scene, State.LEAVING);
  }

  @Override
  public OptionalLong entityOf(String projection, Object key) {
    long entity = Entities.NONE;
    if (isSetOfKeys(projection)) {
      entity = unprojected.named(projection).getOrDefault(key, entity);
    } else {
      ViewEntries<?> entries = named(projection).views.entries;
      int entry = entries.find(key);
      if (entry != ViewEntries.ABSENT && entries.states[entry] != ViewEntries.EXITING) {
        entity = entries.entities[entry];
      }
    }
    return entity == Entities.NONE ? OptionalLong.empty() : OptionalLong.of(entity);
  }

  private boolean isSetOfKeys(String name) {
    return !has(name) && unprojected.knows(name);
  }

  @Nullable ViewLifecycle<?> homeOf(long entity) {
    return store.isAlive(entity) ? directory.homeOf(entity) : null;
  }

  @Override
  public Optional<Object> keyOf(long entity) {
    ViewLifecycle<?> home = homeOf(entity);
    return home == null ? unprojected.keyOf(entity) : Optional.of(home.keyOf(entity));
  }

  @Override
  @SuppressWarnings("unchecked") // The views of a projection hold its items.
  public <T> Optional<T> itemOf(Projection<T> projection, long entity) {
    ViewLifecycle<?> home = homeOf(entity);
    return home != null && home.spec.name.equals(projection.name())
        ? Optional.of((T) home.itemOf(entity))
        : Optional.empty();
  }

  @Override
  public long[] entitiesOf(String projection) {
    return isSetOfKeys(projection)
        ? unprojected.named(projection).values().stream().mapToLong(Long::longValue).toArray()
        : named(projection).entities();
  }

  LiveView<?> viewOf(long entity) {
    requireAlive(entity);
    ViewLifecycle<?> home = directory.homeOf(entity);
    return home == null ? motions.viewOf(unprojected, entity) : home.viewOf(entity);
  }

  void requireAlive(long entity) {
    if (!store.isAlive(entity)) {
      throw new IllegalStateException(
          "Cannot use " + EntitySlots.describe(entity) + ", which is dead; check with isAlive");
    }
  }

  @Override
  public Registration mute(long entity, Fields... fields) {
    LiveView<?> view = viewOf(entity);
    if (fields.length == 0) {
      throw new IllegalArgumentException("Name the fields of " + view + " to mute");
    }
    Runnable unmute = view.mute(List.of(fields));
    AtomicBoolean held = new AtomicBoolean(true);
    return () -> {
      if (held.getAndSet(false) && store.isAlive(entity)) {
        edit(
            () -> {
              unmute.run();
              ViewLifecycle<?> home = directory.homeOf(entity);
              if (home == null || !home.isExiting(entity)) {
                view.settle(mode == Mode.LIVE && (home == null || !home.hidden));
              }
            });
      }
    };
  }

  @Override
  public void lift(long entity, boolean lifted) {
    if (!store.isAlive(entity)) {
      return;
    }
    ViewLifecycle<?> home = directory.homeOf(entity);
    if (home == null || home.spec.lift == null) {
      throw new IllegalArgumentException(
          "Cannot lift %s; that needs a projection with a lift layer"
              .formatted(home == null ? EntitySlots.describe(entity) : home.describe(entity)));
    }
    LiveView<?> view = home.viewOf(entity);
    view.lifted = lifted;
    edit(
        () -> {
          if (lifted) {
            store.add(entity, new Layer(Objects.requireNonNull(home.spec.lift)));
          } else {
            motions.watch(view);
          }
        });
  }

  @Override
  public void replace(Projection<?> projection) {
    ProjectionSpec<?> spec = (ProjectionSpec<?>) projection;
    spec.requireComplete();
    MountedProjection<?> mount = named(spec.name);
    if (mount.wanted != Presence.ABSENT) {
      spec.requireLayers(layers);
    }
    extensions.watch(spec.model);
    edit(
        () -> {
          mount.replace(spec);
          extensions.dropUnusedModels();
        });
  }

  /** Adds the projections, scenes and layers to an inspector's snapshot. */
  public void describe(Map<String, Object> description) {
    Map<String, String> states = new LinkedHashMap<>();
    byName.forEach((name, mount) -> states.put(name, mount.toString()));
    description.put("projections", states);
    description.put("scenes", scenes.describe());
    description.put("layers", layers.names());
  }
}
