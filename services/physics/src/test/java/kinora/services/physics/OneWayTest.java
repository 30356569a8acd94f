package kinora.services.physics;

import static kinora.services.physics.Scene.box;
import static kinora.services.physics.Scene.disc;
import static kinora.services.physics.Scene.dynamic;
import static kinora.services.physics.Scene.slab;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.api.shape.Segment;
import kinora.engine.core.collision.Collider;
import kinora.engine.core.collision.ColliderSource;
import kinora.engine.core.random.Rng;
import kinora.engine.ecs.draw.Transform;
import org.junit.jupiter.api.Test;

class OneWayTest {
  private static final Fixture PLANK = slab(-50, -0.2, 50, 0).asOneWay();

  private final Scene scene = new Scene(1, 10);

  private record Piece(Figure shape, Collider.Kind kind) implements ColliderSource {}

  private static Velocity velocity(double x, double y) {
    return new Velocity(x, y, 0);
  }

  @Test
  void atAnySpeedABodyPassesUpUntouchedAndLandsOnTop() {
    Rng rng = Rng.seeded(1);
    for (int i = 0; i < 60; i++) {
      Scene world = new Scene(1, 10);
      Segment wire = Segment.of(Point.at(-50, 0), Point.at(50, 0));
      world.fixed(rng.chance(0.5) ? PLANK : Fixture.of(wire).asOneWay());
      RigidBody kind = dynamic(rng.chance(0.5) ? disc(0.25) : box(0.5, 0.5));
      double speed = 6 * StrictMath.pow(10, rng.nextDouble(2));
      long body = world.add(kind, 0, -rng.nextDouble(0.5, 1), velocity(0, speed));
      world.run(0.5);
      assertEquals(speed - 5, world.velocity(body).y(), 1e-6, "throw " + i);
      assertEquals(List.of(), world.contacts, "throw " + i);
      world.entities.set(body, velocity(0, -speed));
      world.run(1.5);
      assertEquals(0.25, world.y(body), 0.01, "throw " + i);
    }
  }

  @Test
  void aJumpThatFallsShortDropsBackAndOneFromTheSidePasses() {
    scene.fixed(PLANK);
    long jumper = scene.add(dynamic(box(1, 1)), 0, -1, velocity(0, 5.2));
    long flier = scene.add(dynamic(box(1, 1)).withGravityScale(0), -52, 0.3, velocity(4, 0));
    scene.run(2);
    assertTrue(scene.y(jumper) < -5);
    assertEquals(-44, scene.x(flier), 1e-6);
    assertEquals(List.of(), scene.contacts);
  }

  @Test
  void aBodySlidesOverTilesSleepsUnderALoadAndDropsThroughByItsFilter() {
    for (int i = -1; i < 30; i++) {
      scene.fixed(slab(i, -0.2, i + 1, 0).asOneWay().withFriction(0).withFilter(2, -1));
    }
    long slider = scene.add(dynamic(box(0.8, 1)).asUpright(), 3, 0.5, velocity(5, 0));
    long bottom = scene.add(dynamic(box(1, 1)), 0, 0.5);
    scene.add(dynamic(box(1, 1).withDensity(20)), 0, 3);
    scene.run(4);
    assertEquals(23, scene.x(slider), 0.01);
    assertEquals(0.5, scene.y(slider), 0.02);
    assertEquals(0.5, scene.y(bottom), 0.02);
    scene.entities.set(slider, dynamic(box(0.8, 1).withFilter(1, ~2L)).asUpright());
    scene.run(0.25);
    scene.entities.set(slider, dynamic(box(0.8, 1)).asUpright());
    scene.run(0.75);
    assertTrue(scene.y(slider) < -3);
  }

  @Test
  void aLiftCarriesUpWhatItMeetsAndATurnedPlatformFacesThatWay() {
    RigidBody lift = RigidBody.of(RigidBody.Kind.KINEMATIC, slab(-1, -0.2, 1, 0).asOneWay());
    scene.add(lift, 0, 0, velocity(0, 4));
    long rider = scene.add(dynamic(box(1, 1)), 0, 3);
    RigidBody gate = RigidBody.of(RigidBody.Kind.FIXED, slab(-5, -0.2, 5, 0).asOneWay());
    scene.entities.spawn(gate, Transform.at(20, 0).withRotation(Math.PI / 2));
    RigidBody ball = dynamic(disc(0.5)).withGravityScale(0);
    long stopped = scene.add(ball, 17, 2, velocity(3, 0));
    long through = scene.add(ball, 23, -2, velocity(-3, 0));
    scene.run(2);
    assertEquals(8.5, scene.y(rider), 0.02);
    assertEquals(19.5, scene.x(stopped), 0.02);
    assertEquals(17, scene.x(through), 1e-6);
  }

  @Test
  void aRayHitsOnlyTheTop() {
    scene.fixed(PLANK);
    assertTrue(scene.physics.raycast(Point.at(0, 1), Point.at(0, -1)).isPresent());
    assertFalse(scene.physics.raycast(Point.at(0, -1), Point.at(0, 1)).isPresent());
    assertTrue(PLANK.isOneWay());
    assertNotEquals(slab(-50, -0.2, 50, 0), PLANK);
  }

  @Test
  void sourcesBecomeFixedBodiesOfTheirKindInOneCall() {
    List<Piece> pieces =
        List.of(
            new Piece(Rect.of(-5, -1, 5, 0), Collider.Kind.SOLID),
            new Piece(Rect.of(-5, 2, 5, 2), Collider.Kind.ONE_WAY),
            new Piece(
                Rect.of(-1, 3, 1, 4).rounded(0.5).rotated(0.1, Point.ORIGIN),
                Collider.Kind.SENSOR));
    Map<Long, Piece> added = scene.physics.addAll(pieces, (piece, part) -> part.withFriction(0));
    assertEquals(pieces, List.copyOf(added.values()));
    long ball = scene.add(dynamic(box(0.5, 0.5)), 0, 0.5, velocity(0.1, 8));
    scene.run(3);
    assertEquals(2.25, scene.y(ball), 0.01);
    assertEquals(0.3, scene.x(ball), 0.01);
    assertEquals(pieces.get(2), added.get(scene.contacts.get(0).other(ball)));

    Piece far = new Piece(Rect.of(50, 0, 51, 1), Collider.Kind.SOLID);
    List<Piece> bad = List.of(far, new Piece(Point.ORIGIN, Collider.Kind.SOLID));
    assertThrows(IllegalArgumentException.class, () -> scene.physics.addAll(bad));
    assertEquals(List.of(), scene.physics.overlapping(far.shape()));
  }
}
