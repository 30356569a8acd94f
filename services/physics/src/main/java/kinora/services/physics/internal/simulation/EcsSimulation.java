package kinora.services.physics.internal.simulation;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import kinora.engine.api.Registration;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.internal.hosting.MemberList;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Shape;
import kinora.engine.core.collision.ColliderSource;
import kinora.engine.ecs.draw.Transform;
import kinora.engine.ecs.entity.Entities;
import kinora.services.physics.ContactEvent;
import kinora.services.physics.Fixture;
import kinora.services.physics.Joint;
import kinora.services.physics.PhysicsConfig;
import kinora.services.physics.RayHit;
import kinora.services.physics.RigidBody;
import kinora.services.physics.Simulation;
import kinora.services.physics.internal.simulation.ContactTracker.Touch;
import org.dyn4j.dynamics.joint.PinJoint;
import org.dyn4j.geometry.Vector2;

/** A dyn4j world that is kept in step with an ECS. */
public final class EcsSimulation implements Simulation {
  /** Keeps the rounding of many short frames from costing a step. */
  private static final double SLACK_STEPS = 1e-6;

  final BodyWorld world;

  private final MemberList<Runnable> actions = new MemberList<>();
  private final MemberList<Consumer<? super ContactEvent>> listeners = new MemberList<>();
  private final Entities entities;
  private final PhysicsConfig config;
  private final Units units;
  private final EntityProxies proxies;
  private final Queries queries;
  private double owedSteps;

  EcsSimulation(Entities entities, PhysicsConfig config) {
    this.entities = entities;
    this.config = config;
    world = new BodyWorld(config);
    units = world.units;
    proxies = new EntityProxies(entities, world);
    queries = new Queries(world);
  }

  @Override
  public void step(double dt) {
    Require.between("dt", dt, 0, 60);
    owedSteps += dt * config.stepRate();
    while (owedSteps >= 1 - SLACK_STEPS) {
      owedSteps--;
      if (!actions.isEmpty()) {
        proxies.show(0);
        actions.forEachRemaining(Runnable::run);
      }
      List<Touch> changes = proxies.step();
      if (!changes.isEmpty() && !listeners.isEmpty()) {
        proxies.show(0);
        changes.forEach(change -> listeners.forEachRemaining(each -> each.accept(change)));
      }
    }
    proxies.show(config.isInterpolated() ? 1 - Math.max(0, owedSteps) : 0);
  }

  private BodyMirror mirror(long entity) {
    return Objects.requireNonNull(proxies.of(entity).mirror);
  }

  private SimulatedBody body(long entity) {
    return mirror(entity).body;
  }

  /** Returns the second body of a joint. */
  private SimulatedBody partner(long first, long second) {
    if (first == second) {
      throw new IllegalArgumentException(
          "A joint needs two bodies, but was given entity " + first + " twice");
    }
    return body(second);
  }

  @Override
  public Registration beforeEachStep(Runnable action) {
    return actions.add(Objects.requireNonNull(action, "action"));
  }

  @Override
  public Registration onContact(Consumer<? super ContactEvent> listener) {
    return listeners.add(Objects.requireNonNull(listener, "listener"));
  }

  @Override
  public <T extends ColliderSource> Map<Long, T> addAll(
      List<T> sources, BiFunction<? super T, Fixture, Fixture> material) {
    List<T> kept = sources.stream().filter(source -> !source.shape().isEmpty()).toList();
    List<RigidBody> bodies =
        kept.stream()
            .map(each -> SourceBodies.of(each, part -> material.apply(each, part)))
            .toList();
    Map<Long, T> added = new LinkedHashMap<>();
    for (int i = 0; i < kept.size(); i++) {
      added.put(entities.spawn(bodies.get(i), Transform.IDENTITY), kept.get(i));
    }
    return Collections.unmodifiableMap(added);
  }

  @Override
  public void setGravity(double x, double y) {
    world.setGravity(units.metres(x, y));
    world.wakeAll();
  }

  @Override
  public Transform pose(long entity) {
    return proxies.of(entity).frame.toTransform();
  }

  @Override
  public double mass(long entity) {
    return body(entity).getMass().getMass() / Units.MASS;
  }

  @Override
  public boolean isAsleep(long entity) {
    SimulatedBody body = body(entity);
    return body.isAtRest() || body.isStatic();
  }

  @Override
  public void applyImpulse(long entity, double x, double y) {
    BodyMirror mirror = mirror(entity);
    mirror.body.applyImpulse(units.force(x, y));
    mirror.writeVelocity(entities);
  }

  @Override
  public void applyImpulse(long entity, double x, double y, Point at) {
    BodyMirror mirror = mirror(entity);
    mirror.body.applyImpulse(units.force(x, y), units.metres(at));
    mirror.writeVelocity(entities);
  }

  @Override
  public Optional<RayHit> raycast(Point from, Point to, long mask) {
    proxies.readShapes();
    return queries.raycast(from, to, mask);
  }

  @Override
  public List<Long> overlapping(Shape shape) {
    proxies.readShapes();
    return queries.overlapping(shape);
  }

  @Override
  public Joint.Driven hinge(long first, long second, Point pivot) {
    return new WorldJoint.Axis(
        world, new Hinge(body(first), partner(first, second), units.metres(pivot)));
  }

  @Override
  public Joint.Driven slider(long first, long second, double direction) {
    Point unit = Point.polar(1, direction);
    var slider =
        new SlidingJoint(body(first), partner(first, second), new Vector2(unit.x(), unit.y()));
    return new WorldJoint.Axis(world, slider);
  }

  @Override
  public Joint weld(long first, long second) {
    return new WorldJoint(world, new Weld(body(first), partner(first, second)));
  }

  private Rod between(long first, Point onFirst, long second, Point onSecond) {
    return new Rod(
        body(first), units.metres(onFirst), partner(first, second), units.metres(onSecond));
  }

  @Override
  public Joint rod(long first, Point onFirst, long second, Point onSecond) {
    // A rod of no length has no direction in which to hold.
    return onFirst.equals(onSecond)
        ? hinge(first, second, onFirst)
        : new WorldJoint(world, between(first, onFirst, second, onSecond));
  }

  @Override
  public Joint rope(long first, Point onFirst, long second, Point onSecond, double length) {
    double metres = Require.positive("length", length) / units.scale();
    return new WorldJoint(world, between(first, onFirst, second, onSecond).asRope(metres));
  }

  @Override
  public Joint spring(
      long first, Point onFirst, long second, Point onSecond, double frequency, double damping) {
    return new WorldJoint(
        world,
        new Spring(
            body(first),
            units.metres(onFirst),
            partner(first, second),
            units.metres(onSecond),
            Require.positive("frequency", frequency),
            Require.fraction("damping", damping)));
  }

  @Override
  public Joint.Grab grab(long entity, Point at) {
    Require.positive("a grabbed body's mass", mass(entity));
    return new WorldJoint.Pull(world, new PinJoint<>(body(entity), units.metres(at)));
  }
}
