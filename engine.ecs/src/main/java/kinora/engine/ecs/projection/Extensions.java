package kinora.engine.ecs.projection;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import kinora.engine.api.Registration;
import kinora.engine.ecs.internal.reconcile.ExtensionPoints;

/** What a layer above the ECS, such as a UI or a scene loader, does with projections. */
public sealed interface Extensions permits ExtensionPoints {
  /** A counter that moves when a view joins, starts to exit, returns or is despawned. */
  long membershipVersion();

  /** The components of an entity that tweens are moving, loops apart. */
  Set<Class<? extends Record>> motionsOf(long entity);

  /** A component of an entity's rest pose. */
  <R extends Record> Optional<R> restOf(long entity, Class<R> component);

  /** Replaces the tween engine. Running motions are finished, and loops start again. */
  void setDriver(Driver driver);

  /**
   * A handle on any live entity, through which it can be tweened.
   *
   * @throws IllegalStateException if the entity is dead
   */
  View<?> viewOf(long entity);

  /**
   * Gives an entity that no projection made a rest pose, in place of any that it had. The entity
   * does not move until it is sent {@linkplain View#toRest() to rest}, or a motion of it ends.
   */
  void setRest(long entity, List<? extends Record> pose);

  /**
   * Has {@link Projections#entityOf} and its kin find an entity that no projection made, under a
   * name that no projection has, until it is despawned.
   */
  Registration registerKey(String name, Object key, long entity);

  /** Calls {@code action} each time that a load has been reconciled. */
  Registration onConverged(Runnable action);

  /** Runs every {@code view} again at the next reconcile, and shows the results with no motion. */
  void rerunAll();

  /** Sets the switch that projections read. A build sets it too, each frame. */
  void setSwitch(SceneSwitch sceneSwitch);

  /**
   * Starts to prepare a scene, hidden, while the current one runs. Each frame spawns views until
   * {@code budget} seconds are spent, and at least one. Commits reach the scene meanwhile. If a
   * view or a check throws, the build is discarded.
   *
   * @param from the scene that {@link #commit} will unmount, or an empty string
   * @throws IllegalStateException if a build is under way
   */
  void build(String from, String scene, List<String> projections, double budget);

  /** Whether a build has been started, and neither committed nor discarded. */
  boolean isBuilding();

  /** Whether, as of the last frame, the build has all its views and every check has passed. */
  boolean built();

  /** Seconds left of this frame's budget, which starts at its first use; 0 with no build. */
  double left();

  /**
   * Adds a readiness check, called in every frame of every build. It may do work while there is
   * time {@link #left}.
   */
  Registration onBuild(BooleanSupplier isReady);

  /** Adds an entity to the scene being built: hidden until the commit, and gone with the scene. */
  void adopt(long entity);

  /**
   * Unmounts the old scene and shows the new one, in one frame.
   *
   * @throws IllegalStateException unless it is {@link #built}
   */
  void commit();

  /** Drops the build and its entities, and leaves the old scene as it is. Safe with no build. */
  void discard();

  /**
   * Replaces the clock of budgets, so that a test can tell how much each frame builds. The default
   * is real time, whose readings a recording holds.
   */
  void setBuildClock(LongSupplier nanoseconds);
}
