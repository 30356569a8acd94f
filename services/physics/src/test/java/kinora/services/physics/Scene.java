package kinora.services.physics;

import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.List;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.ecs.Ecs;
import kinora.engine.ecs.draw.Transform;
import kinora.engine.ecs.entity.Entities;
import kinora.services.physics.RigidBody.Kind;
import kinora.services.physics.internal.simulation.Simulations;

/** A simulation with no game around it, at 60 steps a second. */
final class Scene {
  static final double DT = 1.0 / 60;

  final Ecs ecs = Ecs.of(MethodHandles.lookup());
  final Entities entities = ecs.entities();
  final List<ContactEvent> contacts = new ArrayList<>();
  final Simulation physics;

  Scene(PhysicsConfig config, double gravity) {
    physics = new Simulations().simulate(ecs, config);
    physics.setGravity(0, -gravity);
    physics.onContact(contacts::add);
  }

  Scene(double scale, double gravity) {
    this(PhysicsConfig.ofScale(scale), gravity);
  }

  static Fixture disc(double radius) {
    return Fixture.of(Circle.of(Point.ORIGIN, radius));
  }

  static Fixture box(double width, double height) {
    return Fixture.of(Rect.centered(Point.ORIGIN, width, height));
  }

  static Fixture slab(double minX, double minY, double maxX, double maxY) {
    return Fixture.of(Rect.of(minX, minY, maxX, maxY));
  }

  static RigidBody dynamic(Fixture... parts) {
    return RigidBody.of(Kind.DYNAMIC, parts);
  }

  long fixed(Fixture... parts) {
    return entities.spawn(RigidBody.of(Kind.FIXED, parts), Transform.IDENTITY);
  }

  long add(RigidBody body, double x, double y) {
    return add(body, x, y, Velocity.ZERO);
  }

  long add(RigidBody body, double x, double y, Velocity velocity) {
    return entities.spawn(body, Transform.at(x, y), velocity);
  }

  void run(double seconds) {
    physics.step(seconds);
  }

  double x(long body) {
    return physics.pose(body).x();
  }

  double y(long body) {
    return physics.pose(body).y();
  }

  double angle(long body) {
    return physics.pose(body).rotation();
  }

  Velocity velocity(long body) {
    return entities.get(body, Velocity.class);
  }
}
