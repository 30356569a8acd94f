package kinora.examples.sandbox;

import java.lang.invoke.MethodHandles;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.api.shape.Segment;
import kinora.engine.api.shape.Shape;
import kinora.engine.core.hash.CanonicalWrite;
import kinora.engine.core.hash.StateHasher;
import kinora.engine.ecs.Ecs;
import kinora.engine.ecs.draw.Drawing;
import kinora.engine.ecs.draw.Transform;
import kinora.engine.ecs.entity.Entities;
import kinora.services.physics.Fixture;
import kinora.services.physics.Joint;
import kinora.services.physics.Physics;
import kinora.services.physics.PhysicsConfig;
import kinora.services.physics.RigidBody;
import kinora.services.physics.Simulation;

/** The bodies: a pyramid, a wrecking ball, a paddle wheel, and whatever has been dropped in. */
final class Yard implements CanonicalWrite {
  private static final double FLOOR = -300;
  private static final Point HOOK = Point.at(-190, 270);
  private static final double CHAIN = 450;
  private static final double BLAST_RADIUS = 170;
  private static final int MOST_TOYS = 150;
  private static final Color STEEL = Color.rgb(0x5B6785);

  final Ecs ecs = Ecs.of(MethodHandles.lookup());
  final Simulation physics;
  final long wreckingBall;
  private final Entities entities = ecs.entities();
  private final Deque<Long> toys = new ArrayDeque<>();

  Yard(Physics service) {
    physics = service.simulate(ecs, PhysicsConfig.ofScale(60).withStepRate(120));
    ecs.add(physics.system());
    Rect floor = Rect.of(-800, FLOOR - 200, 800, FLOOR);
    RigidBody walls =
        RigidBody.of(
            RigidBody.Kind.FIXED,
            Fixture.of(floor),
            Fixture.of(Rect.of(-800, FLOOR, -640, 2000)),
            Fixture.of(Rect.of(640, FLOOR, 800, 2000)));
    long ground = add(walls, Node.fill(floor, Color.rgb(0x2B3350)), Point.ORIGIN);

    for (int row = 0; row < 8; row++) {
      for (int column = 0; column < 8 - row; column++) {
        Point at = Point.at(-120 + 46 * column + 23 * row, FLOOR + 21 + 42 * row);
        apply(new Command.Spawn(at, 42, false, 0.02 + 0.018 * row));
      }
    }

    Circle ball = Circle.of(Point.ORIGIN, 44);
    Point start = HOOK.translated(0, -CHAIN).rotated(-1.05, HOOK);
    RigidBody heavy = RigidBody.of(RigidBody.Kind.DYNAMIC, Fixture.of(ball).withDensity(8));
    wreckingBall = add(heavy, look(ball, STEEL), start);
    physics.rope(ground, HOOK, wreckingBall, start, CHAIN);

    Point axle = Point.at(450, -170);
    Rect across = Rect.centered(Point.ORIGIN, 220, 16).rounded(8);
    Rect up = Rect.centered(Point.ORIGIN, 16, 220).rounded(8);
    RigidBody wheel = RigidBody.of(RigidBody.Kind.DYNAMIC, Fixture.of(across), Fixture.of(up));
    Node blades = Node.group(look(across, STEEL), look(up, STEEL));
    physics.hinge(ground, add(wheel, blades, axle), axle).setMotor(1.5, 2e6);
  }

  private long add(RigidBody body, Node look, Point at) {
    return entities.spawn(body, Transform.at(at), new Drawing(look));
  }

  private static Node look(Shape shape, Color color) {
    return Node.group(Node.fill(shape, color), Node.stroke(shape, color.mix(Color.WHITE, 0.4), 2));
  }

  void apply(Command command) {
    if (command instanceof Command.Spawn spawn) {
      spawn(spawn);
    } else if (command instanceof Command.Gravity gravity) {
      physics.setGravity(gravity.x(), gravity.y());
    } else if (command instanceof Command.Blast blast) {
      for (long body : physics.overlapping(Circle.of(blast.at(), BLAST_RADIUS))) {
        double away = blast.at().angleTo(physics.pose(body).position());
        Point push = Point.polar(blast.speed() * Math.min(1, physics.mass(body)), away);
        physics.applyImpulse(body, push.x(), push.y());
      }
    }
  }

  private void spawn(Command.Spawn toy) {
    Shape shape =
        toy.round()
            ? Circle.of(Point.ORIGIN, toy.size() / 2.0)
            : Rect.centered(Point.ORIGIN, toy.size(), toy.size());
    Fixture part = Fixture.of(shape).withRestitution(toy.round() ? 0.55 : 0);
    Color color = Color.hsv(2 * Math.PI * toy.hue(), 0.68, 0.95);
    toys.add(add(RigidBody.of(RigidBody.Kind.DYNAMIC, part), look(shape, color), toy.at()));
    if (toys.size() > MOST_TOYS) {
      entities.despawn(toys.remove());
    }
  }

  int toys() {
    return toys.size();
  }

  Optional<Joint.Grab> grab(Point at) {
    return physics.overlapping(at).stream()
        .filter(body -> physics.mass(body) > 0)
        .findFirst()
        .map(body -> physics.grab(body, at));
  }

  @Override
  public void writeTo(StateHasher hasher) {
    writePose(hasher, wreckingBall);
    hasher.sequence(List.copyOf(toys), this::writePose);
  }

  private void writePose(StateHasher hasher, long body) {
    Transform pose = entities.get(body, Transform.class);
    hasher.f64(pose.x()).f64(pose.y()).f64(pose.rotation());
  }

  Node node() {
    Point ball = entities.get(wreckingBall, Transform.class).position();
    return Node.group(
        Node.stroke(Segment.of(HOOK, ball), STEEL, 4), look(Circle.of(HOOK, 9), STEEL), ecs.node());
  }
}
