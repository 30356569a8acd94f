package kinora.engine.ecs.internal.reconcile;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import kinora.engine.api.Registration;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.internal.hosting.MemberList;
import kinora.engine.api.internal.hosting.RealTime;
import kinora.engine.ecs.internal.motion.LiveView;
import kinora.engine.ecs.internal.reconcile.ScenePresence.State;
import kinora.engine.ecs.internal.store.ComponentTable;
import kinora.engine.ecs.internal.store.EntitySlots;
import kinora.engine.ecs.projection.Driver;
import kinora.engine.ecs.projection.Extensions;
import kinora.engine.ecs.projection.Model;
import kinora.engine.ecs.projection.SceneSwitch;
import kinora.engine.ecs.projection.View;
import org.jspecify.annotations.Nullable;

/** The operations for extensions, the staged build among them. */
public final class ExtensionPoints implements Extensions {
  private static final class WatchedModel {
    final Model<?, ?> model;
    long loads;

    WatchedModel(Model<?, ?> model) {
      this.model = model;
      loads = model.loads();
    }
  }

  private final Reconciler world;
  private final List<WatchedModel> models = new ArrayList<>();
  private final MemberList<Runnable> convergedActions = new MemberList<>();
  private final MemberList<BooleanSupplier> checks = new MemberList<>();
  private LongSupplier clock = RealTime::nanos;
  private @Nullable StagedBuild build;
  private boolean loaded;

  ExtensionPoints(Reconciler world) {
    this.world = world;
  }

  void watch(Model<?, ?> model) {
    if (models.stream().noneMatch(watched -> watched.model.equals(model))) {
      models.add(new WatchedModel(model));
    }
  }

  /** Lets go of the models that no projection reads any longer. */
  void dropUnusedModels() {
    Set<Model<?, ?>> used = new HashSet<>();
    world.mounts.forEach(mount -> used.add(mount.spec().model));
    models.removeIf(watched -> !used.contains(watched.model));
  }

  public void newFrame() {
    if (build != null) {
      build.newFrame();
    }
  }

  /** Notes any load, and builds first so that a loading bar shows this frame's progress. */
  void beforeReconcile() {
    for (int i = 0; i < models.size(); i++) {
      WatchedModel watched = models.get(i);
      loaded |= watched.loads != watched.model.loads();
      watched.loads = watched.model.loads();
    }
    StagedBuild current = build;
    if (current != null) {
      if (!current.step(checks.members(), world.structure.failures, clock)) {
        discard();
      } else if (current.equals(build)) {
        world.sceneSwitch = current.sceneSwitch();
      }
    }
  }

  void afterReconcile() {
    if (loaded) {
      loaded = false;
      for (Runnable action : convergedActions.members()) {
        try {
          action.run();
        } catch (Throwable failure) {
          world.structure.failures.report("an onConverged action", failure);
        }
      }
    }
  }

  boolean paces(MountedProjection<?> mount) {
    return build != null && build.paces(mount);
  }

  void requireNotBuilding(String scene) {
    if (build != null && build.scene.equals(scene)) {
      throw new IllegalStateException(
          "Scene '" + scene + "' is being built; commit or discard the build");
    }
  }

  @Override
  public long membershipVersion() {
    return world.directory.membership;
  }

  @Override
  public Set<Class<? extends Record>> motionsOf(long entity) {
    LiveView<?> view = world.store.isAlive(entity) ? world.motions.existing(entity) : null;
    return view == null ? Set.of() : Collections.unmodifiableSet(view.movingComponents());
  }

  @Override
  public <R extends Record> Optional<R> restOf(long entity, Class<R> component) {
    ComponentTable table = world.structure.tables.existing(component);
    int slot = EntitySlots.slotOf(entity);
    if (table == null || !world.store.isAlive(entity)) {
      return Optional.empty();
    }
    table.separateRest(slot);
    return table.hasRest(slot)
        ? Optional.of(component.cast(table.rest().read(slot)))
        : Optional.empty();
  }

  @Override
  public void setDriver(Driver driver) {
    Objects.requireNonNull(driver, "driver");
    world.edit(
        () -> {
          world.endMotions();
          world.motions.setDriver(driver);
        });
  }

  @Override
  public View<?> viewOf(long entity) {
    return world.viewOf(entity);
  }

  @Override
  public void setRest(long entity, List<? extends Record> pose) {
    requireUnprojected(entity);
    int slot = EntitySlots.slotOf(entity);
    List<ComponentTable> tables =
        pose.stream().map(each -> world.structure.tables.of(each.getClass())).toList();
    for (ComponentTable table : world.structure.tables.all()) {
      if (table.hasRest(slot)) {
        table.rest().erase(slot);
      }
    }
    for (int i = 0; i < tables.size(); i++) {
      world.structure.putRest(tables.get(i), slot, pose.get(i));
    }
  }

  @Override
  public Registration registerKey(String name, Object key, long entity) {
    requireUnprojected(entity);
    if (world.has(Require.named("set of keys", name))) {
      throw new IllegalArgumentException(
          "The projection '%s' owns its keys; register key '%s' under another name"
              .formatted(name, key));
    }
    return world.unprojected.register(name, Objects.requireNonNull(key, "key"), entity);
  }

  private void requireUnprojected(long entity) {
    world.requireAlive(entity);
    ViewLifecycle<?> home = world.homeOf(entity);
    if (home != null) {
      throw new IllegalArgumentException(
          "That entity belongs to " + home.describe(entity) + "; commit to the model to change it");
    }
  }

  @Override
  public Registration onConverged(Runnable action) {
    return convergedActions.add(Objects.requireNonNull(action, "action"));
  }

  @Override
  public void rerunAll() {
    world.mounts.forEach(mount -> mount.rerun = true);
  }

  @Override
  public void setSwitch(SceneSwitch sceneSwitch) {
    world.sceneSwitch = Objects.requireNonNull(sceneSwitch, "sceneSwitch");
  }

  @Override
  public void build(String from, String scene, List<String> projections, double budget) {
    Require.nonNegative("The budget of scene '" + scene + "'", budget);
    if (build != null) {
      throw new IllegalStateException(
          "Cannot build scene '%s' while '%s' is being built; commit or discard that first"
              .formatted(scene, build.scene));
    }
    if (world.scenes.is(scene, State.SHOWN) || world.scenes.is(scene, State.HELD)) {
      throw new IllegalArgumentException(
          "Scene '" + scene + "' is mounted; build the next one under another name");
    }
    if (!from.isEmpty() && !world.scenes.is(from, State.SHOWN)) {
      throw new IllegalArgumentException(
          "Scene '" + from + "' is not shown, so it cannot be replaced; pass \"\" for none");
    }
    List<MountedProjection<?>> mounts = world.mountable(projections);
    world.edit(
        () -> {
          world.scenes.add(scene, mounts, State.HELD);
          build = new StagedBuild(from, scene, mounts, budget);
          world.sceneSwitch = build.sceneSwitch();
        });
  }

  @Override
  public boolean isBuilding() {
    return build != null;
  }

  @Override
  public boolean built() {
    return build != null && build.built;
  }

  @Override
  public double left() {
    return build == null ? 0 : build.left(clock);
  }

  @Override
  public Registration onBuild(BooleanSupplier isReady) {
    if (build != null) {
      build.built = false;
    }
    return checks.add(Objects.requireNonNull(isReady, "isReady"));
  }

  @Override
  public void adopt(long entity) {
    requireUnprojected(entity);
    world.scenes.adopt(current("adopt an entity").scene, entity);
  }

  @Override
  public void commit() {
    StagedBuild done = current("commit");
    if (!done.built) {
      throw new IllegalStateException(
          "Scene '" + done.scene + "' is not built yet; wait until built() is true");
    }
    end(
        () -> {
          world.scenes.show(done.scene);
          if (world.scenes.is(done.from, State.SHOWN)) {
            world.scenes.remove(done.from);
          }
        });
  }

  @Override
  public void discard() {
    StagedBuild dropped = build;
    if (dropped != null) {
      end(() -> world.scenes.remove(dropped.scene));
    }
  }

  private void end(Runnable change) {
    build = null;
    world.sceneSwitch = SceneSwitch.NONE;
    world.edit(change);
  }

  private StagedBuild current(String action) {
    if (build == null) {
      throw new IllegalStateException("Cannot " + action + ": no scene is being built; call build");
    }
    return build;
  }

  @Override
  public void setBuildClock(LongSupplier nanoseconds) {
    clock = Objects.requireNonNull(nanoseconds, "nanoseconds");
  }
}
