package kinora.services.physics;

import static kinora.services.physics.Scene.DT;
import static kinora.services.physics.Scene.box;
import static kinora.services.physics.Scene.disc;
import static kinora.services.physics.Scene.dynamic;
import static kinora.services.physics.Scene.slab;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Polyline;
import kinora.engine.api.shape.Segment;
import kinora.services.physics.RigidBody.Kind;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** No speed takes a body through anything. */
class SweepTest {
  @ParameterizedTest
  @ValueSource(doubles = {1, 50, 1000})
  void thinSensorsAreReportedInTheOrderPassed(double scale) {
    var scene = new Scene(scale, 0);
    long far = scene.fixed(Fixture.of(Segment.of(Point.at(70, -9), Point.at(70, 9))).asSensor());
    long near = scene.fixed(slab(30, -9, 31, 9).asSensor());
    scene.fixed(slab(100, -50, 101, 50));
    scene.fixed(slab(110, -9, 111, 9).asSensor(), slab(50, 2.1, 51, 9).asSensor());
    long shot = scene.add(dynamic(disc(2)), 0, 0, new Velocity(9000, 0, 0));
    scene.run(0.5);
    List<ContactEvent> sensed = scene.contacts.stream().filter(ContactEvent::isSensor).toList();
    assertEquals(
        List.of(List.of(near, true), List.of(far, true), List.of(near, false), List.of(far, false)),
        sensed.stream().map(each -> List.of(each.other(shot), each.began())).toList());
    assertEquals(9000, sensed.get(0).speed(), 1e-6);
    assertEquals(30, sensed.get(0).point().x(), 0.1);
    assertEquals(98, scene.x(shot), 0.1);
  }

  @ParameterizedTest
  @CsvSource({"DYNAMIC", "KINEMATIC"})
  void aQuickSensorReportsAWallAndFliesOn(Kind kind) {
    var scene = new Scene(50, 0);
    scene.fixed(slab(30, -9, 31, 9));
    RigidBody probe = RigidBody.of(kind, disc(2).asSensor()).asFast();
    long shot = scene.add(probe, 0, 0, new Velocity(6000, 0, 0));
    scene.run(1);
    assertEquals(List.of(true, false), scene.contacts.stream().map(ContactEvent::began).toList());
    assertEquals(6000, scene.x(shot), 1e-6);
  }

  @Test
  void aBallBetweenWallsLosesNoTimeInItsBounces() {
    var scene = new Scene(50, 0);
    scene.fixed(slab(-53, -9, -52, 9), slab(52, -9, 53, 9));
    long ball = scene.add(dynamic(disc(2).withRestitution(1)), 0, 0, new Velocity(4030, 0, 0));
    scene.run(1);
    assertEquals(30, scene.x(ball), 0.5);
    assertEquals(40, scene.contacts.stream().filter(ContactEvent::began).count());
  }

  @Test
  void aGasOfQuickDiscsKeepsItsEnergy() {
    var random = new Random(15);
    var scene = new Scene(50, 0);
    for (int side : new int[] {-200, 200}) {
      scene.fixed(slab(side - 2, -210, side + 2, 210));
      scene.fixed(slab(-210, side - 2, 210, side + 2));
    }
    RigidBody ball = dynamic(disc(8).withRestitution(1).withFriction(0));
    List<Long> discs = new ArrayList<>();
    for (int i = 0; i < 25; i++) {
      Point way = Point.polar(30_000, random.nextDouble(7));
      discs.add(
          scene.add(ball, i % 5 * 60 - 120, i / 5 * 60 - 120, new Velocity(way.x(), way.y(), 0)));
    }
    scene.run(1);
    double energy = 0;
    for (long each : discs) {
      Velocity velocity = scene.velocity(each);
      energy += velocity.x() * velocity.x() + velocity.y() * velocity.y();
    }
    assertEquals(1, energy / (25 * 30_000.0 * 30_000), 1e-6);
  }

  @Test
  void twoBulletsMeetWhereTheirPathsCross() {
    var scene = new Scene(50, 0);
    long a = scene.add(dynamic(disc(2)), -130, 0, new Velocity(6000, 0, 0));
    scene.add(dynamic(disc(2)), 0, -130, new Velocity(0, 6000, 0));
    scene.add(dynamic(disc(2)), -40, -160, new Velocity(-10, 6000, 0));
    scene.run(2 * DT);
    assertEquals(0, scene.contacts.get(0).point().distance(Point.ORIGIN), 3);
    assertEquals(3000, scene.velocity(a).y(), 50);
  }

  @Test
  void aQuickPaddleStrikesASleepingBall() {
    var scene = new Scene(50, 0);
    long ball = scene.add(dynamic(disc(3).withRestitution(1)), 130, 0);
    scene.run(1);
    scene.add(RigidBody.of(Kind.KINEMATIC, box(2, 40)), 0, 0, new Velocity(6000, 0, 0));
    scene.run(0.5);
    assertEquals(12_000, scene.velocity(ball).x(), 1e-6);
  }

  @Test
  void aBulletGivesAllItsMomentumToACrateOnTheGround() {
    var scene = new Scene(50, 500);
    scene.fixed(slab(-900, -20, 900, 0).withFriction(0));
    long crate = scene.add(dynamic(box(6, 50)).asUpright(), 0, 25);
    scene.run(1);
    RigidBody bullet = dynamic(disc(2).withFriction(0)).withGravityScale(0);
    long shot = scene.add(bullet, -130, 25, new Velocity(6000, 0, 0));
    scene.run(0.2);
    double share =
        scene.physics.mass(shot) / (scene.physics.mass(shot) + scene.physics.mass(crate));
    assertEquals(6000 * share, scene.velocity(crate).x(), 1e-3);
    assertTrue(scene.x(shot) < scene.x(crate));
  }

  @Test
  void aBoxThatLandsFlatOnTwoTilesStaysFlat() {
    var scene = new Scene(32, 500);
    scene.fixed(slab(-32, -32, 0, 0));
    scene.fixed(slab(0, -32, 32, 0));
    long crate = scene.add(dynamic(box(20, 20)), 3, 200, new Velocity(0, -4000, 0));
    scene.run(1);
    assertEquals(0, scene.angle(crate), 1e-2);
    assertEquals(3, scene.x(crate), 0.5);
  }

  @ParameterizedTest
  @ValueSource(doubles = {1, 32, 1000})
  void nothingLeavesARoomOfThinWalls(double scale) {
    for (int seed = 0; seed < 8; seed++) {
      var random = new Random(seed);
      var scene = new Scene(scale, seed % 2 * 500);
      Point[] corners = {
        Point.at(-99, -99),
        Point.at(0, -99),
        Point.at(99, -99),
        Point.at(99, 99),
        Point.at(-99, 99),
        Point.at(-99, -99)
      };
      scene.fixed(Fixture.of(Polyline.of(corners)));
      List<Long> bodies = new ArrayList<>();
      for (int i = 0; i < 5; i++) {
        Fixture part = i % 2 == 0 ? disc(2 + 3 * i) : box(4 + 8 * i, 6);
        bodies.add(scene.add(dynamic(part.withRestitution(seed % 3 / 2.0)), 35 * i - 70, 0));
      }
      for (int step = 0; step < 60; step++) {
        double speed = Math.pow(10, random.nextDouble(1, 4.5));
        Point kick = Point.polar(speed, random.nextDouble(7));
        var velocity = new Velocity(kick.x(), kick.y(), random.nextDouble(-50, 50));
        scene.entities.set(bodies.get(random.nextInt(5)), velocity);
        scene.run(DT);
        for (long body : bodies) {
          double out = Math.max(Math.abs(scene.x(body)), Math.abs(scene.y(body)));
          assertTrue(out < 99, "seed " + seed + ", step " + step + ": " + scene.physics.pose(body));
        }
      }
    }
  }
}
