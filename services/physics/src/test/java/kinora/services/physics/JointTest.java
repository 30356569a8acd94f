package kinora.services.physics;

import static kinora.services.physics.Scene.DT;
import static kinora.services.physics.Scene.box;
import static kinora.services.physics.Scene.disc;
import static kinora.services.physics.Scene.dynamic;
import static kinora.services.physics.Scene.slab;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import kinora.engine.api.shape.Point;
import kinora.engine.ecs.draw.Transform;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JointTest {
  private static long post(Scene scene) {
    return scene.fixed(disc(1).withFilter(0, 0));
  }

  @ParameterizedTest
  @CsvSource({"1, 1, 0", "50, 1, 0", "50, 5, 0", "50, 1, 0.1", "1000, 2, 1"})
  void aSpringSwingsAtItsFrequencyAndLosesOnlyItsDamping(double scale, double hertz, double ratio) {
    var scene = new Scene(scale, 0);
    long bob = scene.add(dynamic(disc(10)), 200, 0);
    scene.physics.spring(post(scene), Point.ORIGIN, bob, Point.at(200, 0), hertz, ratio);
    scene.entities.set(bob, Transform.at(250, 0));
    scene.run(3);
    double least = 200;
    double most = 200;
    for (int i = 0; i < 60 / hertz; i++) {
      least = Math.min(least, scene.x(bob));
      most = Math.max(most, scene.x(bob));
      scene.run(DT);
    }
    assertEquals(50 * Math.exp(-2 * Math.PI * hertz * ratio * 3), most - 200, 2);
    assertTrue(least > 148);
    assertEquals(most, scene.x(bob), ratio == 0 ? 2 : 4);
  }

  @ParameterizedTest
  @CsvSource({"4, 0", "12, 0", "15, 0", "25, 0", "25, 0.5", "500, 0"})
  void aLatticeOfSpringsStaysWhole(double hertz, double ratio) {
    var scene = new Scene(50, 500);
    scene.fixed(slab(-900, -20, 900, 0));
    List<Long> knots = new ArrayList<>();
    for (int i = 0; i < 9; i++) {
      long knot = scene.add(dynamic(disc(5)), i % 3 * 40, 50 + (i - i % 3) / 3.0 * 40);
      Point at = scene.physics.pose(knot).position();
      for (long other : knots) {
        Point there = scene.physics.pose(other).position();
        if (at.distance(there) < 60) {
          scene.physics.spring(knot, at, other, there, hertz, ratio);
        }
      }
      knots.add(knot);
    }
    scene.run(10);
    knots.forEach(knot -> assertTrue(scene.y(knot) < 150, scene.physics.pose(knot).toString()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"rod", "rope", "hinge"})
  void aPendulumKeepsItsSwing(String kind) {
    var scene = new Scene(50, 490);
    Point start = Point.polar(100, -0.5);
    long bob = scene.add(dynamic(disc(5)), start.x(), start.y());
    switch (kind) {
      case "rod" -> scene.physics.rod(post(scene), Point.ORIGIN, bob, start);
      case "rope" -> scene.physics.rope(post(scene), Point.ORIGIN, bob, start, 100);
      default -> scene.physics.hinge(post(scene), bob, Point.ORIGIN);
    }
    scene.run(30);
    double highest = -100;
    for (int i = 0; i < 240; i++) {
      scene.run(DT);
      highest = Math.max(highest, scene.y(bob));
    }
    assertEquals(start.y(), highest, 1);
  }

  @Test
  void weldedBodiesKeepTheirSpin() {
    var scene = new Scene(50, 0);
    long left = scene.add(dynamic(box(40, 20)), -20, 0, new Velocity(0, -100, 5));
    long right = scene.add(dynamic(box(40, 20)), 20, 0, new Velocity(0, 100, 5));
    scene.physics.weld(left, right);
    scene.run(20);
    assertEquals(5, scene.velocity(left).spin(), 0.05);
  }

  @ParameterizedTest
  @ValueSource(doubles = {1, 20})
  void aChainNeverGainsHeight(double weight) {
    var scene = new Scene(50, 490);
    long link = post(scene);
    for (int i = 0; i < 15; i++) {
      Fixture bar = box(20, 4).withFilter(0, 0).withDensity(i == 14 ? weight : 1);
      long next = scene.add(dynamic(bar), 10 + 20 * i, 0);
      scene.physics.hinge(link, next, Point.at(20 * i, 0));
      link = next;
    }
    for (int i = 0; i < 1200; i++) {
      scene.run(DT);
      assertTrue(scene.y(link) < 60, "step " + i);
      assertTrue(scene.physics.pose(link).position().distance(Point.ORIGIN) < 320, "step " + i);
    }
  }

  @ParameterizedTest
  @CsvSource({"0.02", "1", "200", "1000"})
  void aWeldHoldsAndAGrabLiftsABodyOfAnySize(double metres) {
    var scene = new Scene(1, 30 * metres);
    long welded = scene.add(dynamic(box(metres, metres)), 2 * metres, 0);
    long held = scene.add(dynamic(box(metres, metres)), -2 * metres, 0);
    scene.physics.weld(post(scene), welded);
    scene.physics.grab(held, Point.at(-2 * metres, 0)).moveTo(Point.at(-2 * metres, 5 * metres));
    scene.run(1);
    assertEquals(0, scene.y(welded) / metres, 1e-6);
    assertEquals(5, scene.y(held) / metres, 0.05);
  }

  @ParameterizedTest
  @CsvSource({
    "-3.141592653589793, 3.141592653589793",
    "0, 4",
    "-10, 10",
    "0, 0.02",
    "1, 1",
    "4, 5"
  })
  void aHingeTurnsToEitherLimit(double min, double max) {
    var scene = new Scene(50, 0);
    long wheel = scene.entities.spawn(dynamic(box(50, 50)), Transform.IDENTITY.withRotation(3));
    Joint.Driven hinge = scene.physics.hinge(post(scene), wheel, Point.ORIGIN).setLimits(min, max);
    hinge.setMotor(12, 1e6);
    scene.run(2);
    assertEquals(3 + max, scene.angle(wheel), 0.002);
    hinge.setMotor(-12, 1e6);
    scene.run(2);
    assertEquals(3 + min, scene.angle(wheel), 0.002);
  }

  @Test
  void aSliderCanBeLockedAwayFromItsStart() {
    var scene = new Scene(50, 0);
    long piston = scene.add(dynamic(box(50, 50)), 0, 0);
    scene.physics.slider(post(scene), piston, 0).setLimits(30, 30);
    scene.run(1);
    assertEquals(30, scene.x(piston), 0.01);
  }

  @Test
  void theSlowestMotorKeepsRunning() {
    var scene = new Scene(50, 0);
    long hand = scene.add(dynamic(box(50, 5)), 0, 0);
    scene.physics.hinge(post(scene), hand, Point.ORIGIN).setMotor(1e-4, 1e6);
    scene.run(10);
    assertEquals(1e-3, scene.angle(hand), 1e-9);
  }

  @Test
  void aJointGoesWithItsBodyAndNeedsTwo() {
    var scene = new Scene(50, 500);
    long post = post(scene);
    long bob = scene.add(dynamic(disc(5)), 0, 0);
    Joint weld = scene.physics.weld(post, bob);
    assertThrows(IllegalArgumentException.class, () -> scene.physics.weld(bob, bob));
    scene.run(1);
    scene.entities.despawn(post);
    scene.run(1);
    weld.remove();
    assertEquals(-250, scene.y(bob), 1e-6);
  }
}
