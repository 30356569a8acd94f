package kinora.services.physics.internal.simulation;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import kinora.engine.api.Registration;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Shape;
import kinora.engine.ecs.draw.Transform;
import kinora.engine.ecs.entity.Entities;
import kinora.services.physics.ContactEvent;
import kinora.services.physics.Joint;
import kinora.services.physics.PhysicsConfig;
import kinora.services.physics.RayHit;
import kinora.services.physics.Simulation;
import org.dyn4j.dynamics.joint.PinJoint;
import org.dyn4j.geometry.Vector2;

/** A dyn4j world that is kept in step with an ECS. */
public final class Space implements Simulation {
  /** Keeps the rounding of many short frames from costing a step. */
  private static final double SLACK_STEPS = 1e-6;

  private final Listeners<Space> actions = new Listeners<>();
  private final Listeners<ContactEvent> listeners = new Listeners<>();
  private final Entities entities;
  private final PhysicsConfig config;
  private final Units units;
  private final Touches touches;
  private final BodyWorld world;
  private final Proxies proxies;
  private final Queries queries;
  private double owedSteps;

  Space(Entities entities, PhysicsConfig config) {
    this.entities = entities;
    this.config = config;
    units = new Units(config.scale());
    touches = new Touches(units);
    world = new BodyWorld(config, touches);
    proxies = new Proxies(entities, world, units);
    queries = new Queries(world, units);
  }

  int size() {
    return world.size();
  }

  @Override
  public void step(double dt) {
    Require.between("dt", dt, 0, 60);
    owedSteps += dt * config.stepRate();
    while (owedSteps >= 1 - SLACK_STEPS) {
      owedSteps--;
      if (!actions.isEmpty()) {
        show(0);
        actions.tell(this);
      }
      List<Touch> changes = stepOnce();
      if (!changes.isEmpty() && !listeners.isEmpty()) {
        show(0);
        changes.forEach(listeners::tell);
      }
    }
    show(config.isInterpolated() ? 1 - Math.max(0, owedSteps) : 0);
  }

  private List<Touch> stepOnce() {
    proxies.readAll();
    proxies.beforeStep();
    world.advance();
    proxies.afterStep();
    touches.beforeLastSearch();
    world.findContacts();
    return touches.changes();
  }

  private void show(double lag) {
    proxies.readAll();
    proxies.writeAll(lag);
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
    Objects.requireNonNull(action, "action");
    return actions.add(space -> action.run());
  }

  @Override
  public Registration onContact(Consumer<? super ContactEvent> listener) {
    return listeners.add(listener);
  }

  @Override
  public void setGravity(double x, double y) {
    world.setGravity(units.metres(x, y));
    world.wakeAll();
  }

  @Override
  public Transform pose(long entity) {
    return proxies.of(entity).frame().toTransform();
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
    var hinge = new Hinge(body(first), partner(first, second), units.metres(pivot));
    return new Link.Axis(world, hinge, units);
  }

  @Override
  public Joint.Driven slider(long first, long second, double direction) {
    Point unit = Point.polar(1, direction);
    var slider =
        new SlidingJoint(body(first), partner(first, second), new Vector2(unit.x(), unit.y()));
    return new Link.Axis(world, slider, units);
  }

  @Override
  public Joint weld(long first, long second) {
    return new Link(world, new Weld(body(first), partner(first, second)));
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
        : new Link(world, between(first, onFirst, second, onSecond));
  }

  @Override
  public Joint rope(long first, Point onFirst, long second, Point onSecond, double length) {
    double metres = Require.positive("length", length) / units.scale();
    return new Link(world, between(first, onFirst, second, onSecond).asRope(metres));
  }

  @Override
  public Joint spring(
      long first, Point onFirst, long second, Point onSecond, double frequency, double damping) {
    return new Link(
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
    return new Link.Pull(world, new PinJoint<>(body(entity), units.metres(at)), units);
  }
}
