package kinora.services.physics.internal.simulation;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import kinora.engine.api.shape.Point;
import kinora.engine.ecs.entity.Entities;
import kinora.services.physics.Fixture;
import kinora.services.physics.Force;
import kinora.services.physics.RigidBody;
import kinora.services.physics.Velocity;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Vector2;
import org.jspecify.annotations.Nullable;

/**
 * An entity's body, and its {@link RigidBody}, {@link Velocity} and {@link Force} as they were last
 * seen or written. Any difference is the game's doing.
 */
final class BodyMirror {
  final SimulatedBody body;

  private final BodyWorld world;
  private RigidBody definition;
  private List<List<Convex>> outlines;
  private @Nullable EntitySpace frame;
  private @Nullable Velocity velocity;
  private @Nullable Force push;
  private Vector2 ownVelocity = new Vector2();
  private double ownSpin;

  BodyMirror(SimulatedBody body, RigidBody definition, BodyWorld world) {
    this.body = body;
    this.definition = definition;
    this.world = world;
    outlines = outlines(definition);
  }

  private static List<List<Convex>> outlines(RigidBody definition) {
    return definition.fixtures().stream().map(part -> Convexes.of(part.shape())).toList();
  }

  /** Takes over the components, and the place and size that the entity has. */
  void read(Entities entities, EntitySpace placed) {
    RigidBody wanted = entities.get(body.entity, RigidBody.class);
    if (!wanted.equals(definition)) {
      outlines = outlines(wanted);
      frame = null;
    }
    definition = wanted;
    teleport(placed);
    Velocity given = entities.find(body.entity, Velocity.class).orElse(null);
    if (given != null && !given.equals(velocity) && wanted.kind() != RigidBody.Kind.FIXED) {
      body.setVelocity(world.units.metres(given.x(), given.y()), given.spin());
      body.setAtRest(false);
    }
    velocity = given;
    Force force = entities.find(body.entity, Force.class).orElse(null);
    if (!Objects.equals(force, push)) {
      push = force;
      Force acting = force == null ? new Force(0, 0, 0) : force;
      body.setPush(world.units.force(acting.x(), acting.y()), world.units.torque(acting.torque()));
    }
  }

  void teleport(EntitySpace to) {
    EntitySpace from = frame;
    if (to.equals(from)) {
      return;
    }
    put(to);
    if (from == null || !to.stretch().equals(from.stretch())) {
      world.define(body, definition, pieces(to.stretch()));
    } else {
      world.teleported(body);
    }
  }

  /** Takes it along with its carrier, which disturbs nothing that its velocity has not. */
  void carry(EntitySpace to) {
    if (frame != null && frame.stretch().equals(to.stretch())) {
      put(to);
      world.broadphase.update(body);
    } else {
      teleport(to);
    }
  }

  private void put(EntitySpace to) {
    frame = to;
    Vector2 at = world.units.metres(to.x(), to.y());
    body.getTransform().place(new Vector2(), at.x, at.y, to.angle());
  }

  private List<List<ConvexPiece>> pieces(ShapeStretch stretch) {
    List<List<ConvexPiece>> parts = new ArrayList<>();
    for (int i = 0; i < outlines.size(); i++) {
      Fixture part = definition.fixtures().get(i);
      List<Convex> shapes = Convexes.stretched(outlines.get(i), stretch, world.units.scale());
      parts.add(shapes.stream().map(shape -> new ConvexPiece(body, part, shape)).toList());
    }
    return parts;
  }

  /** Adds a carrier's velocity for one step, so that what touches this body feels it. */
  void beforeStep(@Nullable SimulatedBody ancestor) {
    SimulatedBody carrier = body.isDynamic() ? null : ancestor;
    body.carrier = carrier;
    if (carrier != null) {
      ownVelocity = body.getLinearVelocity().copy();
      ownSpin = body.getAngularVelocity();
      body.getLinearVelocity().add(carrier.getLinearVelocity(body.getWorldCenter()));
      body.setAngularVelocity(ownSpin + carrier.getAngularVelocity());
      body.setAtRest(false);
    }
  }

  /** Returns where its own motion in the step has taken it from a place. */
  EntitySpace afterStep(EntitySpace from) {
    if (body.carrier != null) {
      double dt = world.getTimeStep().getDeltaTime();
      body.setVelocity(ownVelocity, ownSpin);
      put(from);
      body.shift(ownVelocity.product(dt), ownSpin * dt);
    }
    if (body.isStatic()) {
      return from;
    }
    StrictTransform pose = body.getTransform();
    Point at = world.units.point(pose.getTranslation());
    var to = new EntitySpace(at.x(), at.y(), pose.angle(), from.stretch());
    frame = to;
    return to;
  }

  void writeVelocity(Entities entities) {
    if (velocity != null) {
      Point speed = world.units.point(body.getLinearVelocity());
      var now = new Velocity(speed.x(), speed.y(), body.getAngularVelocity());
      if (!now.equals(velocity)) {
        velocity = now;
        entities.set(body.entity, now);
      }
    }
  }
}
