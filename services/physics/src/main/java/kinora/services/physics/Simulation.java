package kinora.services.physics;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import kinora.engine.api.Registration;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Shape;
import kinora.engine.core.collision.ColliderSource;
import kinora.engine.ecs.draw.Transform;
import kinora.engine.ecs.entity.EcsSystem;
import kinora.engine.ecs.entity.Phase;
import kinora.services.physics.internal.simulation.EcsSimulation;

/**
 * The bodies of one ECS. Lengths are model units and points are in the world's space. Gravity is at
 * first 9.8 metres a second squared, downwards. A method that is given an entity with no body
 * throws an {@link IllegalArgumentException}.
 */
public sealed interface Simulation permits EcsSimulation {
  /**
   * Spends some time as whole steps of its own length, and keeps the rest, so the result does not
   * depend on how time is cut up. In an app, pass this method to {@code Context.onPhysics}.
   *
   * @param dt up to 60 seconds
   */
  void step(double dt);

  /** Returns a system that calls {@link #step} in the update phase, for an ECS with no app. */
  default EcsSystem system() {
    return EcsSystem.of("kinora.physics", Phase.UPDATE).run(tick -> step(tick.dt()));
  }

  /** Adds an action that runs before each of the simulation's own steps. */
  Registration beforeEachStep(Runnable action);

  /** Adds a listener, which is called after the step in which a contact began or ended. */
  Registration onContact(Consumer<? super ContactEvent> listener);

  /**
   * Spawns an entity with a fixed body for each source, such as a map's colliders: solid, one-way
   * or a sensor, as its kind says. Sources with an empty shape are left out.
   *
   * @return the source of each new entity, in order, to look up what a contact or a ray has met
   * @throws IllegalArgumentException if a shape cannot be a body; then none is added
   */
  default <T extends ColliderSource> Map<Long, T> addAll(List<T> sources) {
    return addAll(sources, (source, fixture) -> fixture);
  }

  /** As {@link #addAll(List)}, with each fixture changed first: given a friction, say. */
  <T extends ColliderSource> Map<Long, T> addAll(
      List<T> sources, BiFunction<? super T, Fixture, Fixture> material);

  /** Sets gravity in model units a second squared, and wakes every body. */
  void setGravity(double x, double y);

  /** Returns where a body was after the last step, with no interpolation. */
  Transform pose(long entity);

  /** Returns a body's mass, which is 0 unless it is dynamic. */
  double mass(long entity);

  /** Returns whether a body has settled, so that it costs little until it is disturbed. */
  boolean isAsleep(long entity);

  /** Strikes a body at its centre of mass, changing its velocity by the impulse over its mass. */
  void applyImpulse(long entity, double x, double y);

  /** Strikes a body at a point, which may also turn it. */
  void applyImpulse(long entity, double x, double y, Point at);

  /**
   * Returns the first solid part on any layer that lies between two points. A one-way part is hit
   * only on its top.
   */
  default Optional<RayHit> raycast(Point from, Point to) {
    return raycast(from, to, -1);
  }

  /** Returns the first solid part between two points whose layers share a bit with a mask. */
  Optional<RayHit> raycast(Point from, Point to, long mask);

  /** Returns the entities whose bodies overlap a shape, sensors included, oldest first. */
  List<Long> overlapping(Shape shape);

  /** Pins two bodies together at a point about which they can turn. */
  Joint.Driven hinge(long first, long second, Point pivot);

  /** Lets the second body slide, and not turn, along a direction in radians. */
  Joint.Driven slider(long first, long second, double direction);

  /** Makes two bodies move as one. */
  Joint weld(long first, long second);

  /** Keeps a point of each body as far apart as they are now. */
  Joint rod(long first, Point onFirst, long second, Point onSecond);

  /** Keeps a point of each body no further apart than a length. */
  Joint rope(long first, Point onFirst, long second, Point onSecond, double length);

  /**
   * Joins a point of each body by a spring that is at rest now.
   *
   * @param frequency swings a second; above a fifth of the step rate the spring is always damped
   * @param damping from 0, which swings for long, to 1, which does not overshoot
   */
  Joint spring(
      long first, Point onFirst, long second, Point onSecond, double frequency, double damping);

  /** Takes hold of a dynamic body at a point. */
  Joint.Grab grab(long entity, Point at);
}
