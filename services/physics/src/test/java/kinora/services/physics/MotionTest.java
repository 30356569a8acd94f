package kinora.services.physics;

import static kinora.services.physics.Scene.DT;
import static kinora.services.physics.Scene.box;
import static kinora.services.physics.Scene.disc;
import static kinora.services.physics.Scene.dynamic;
import static kinora.services.physics.Scene.slab;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Segment;
import kinora.engine.ecs.draw.Transform;
import kinora.services.physics.RigidBody.Kind;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Bodies against the closed forms of mechanics. A parameter is the model units in a metre. */
class MotionTest {
  @ParameterizedTest
  @ValueSource(doubles = {1, 16, 1000})
  void noSpeedOrSpinIsCappedOrDecays(double scale) {
    for (double speed : new double[] {1e-4, 0.3, 3000, -1e6}) {
      var scene = new Scene(scale, 0);
      long body = scene.add(dynamic(box(20, 10)), 0, 0, new Velocity(speed, 0, speed / 10));
      scene.run(5);
      assertEquals(5 * speed, scene.x(body), Math.abs(speed) * 1e-9);
      assertEquals(speed / 2, scene.angle(body), Math.abs(speed) * 1e-9);
      assertEquals(speed / 10, scene.velocity(body).spin(), 0);
    }
  }

  @ParameterizedTest
  @CsvSource({"10, 0", "60, 0", "60, 2", "240, 2", "60, 500"})
  void aThrowFollowsItsCurveAtAnyStepRate(double rate, double damping) {
    var scene = new Scene(PhysicsConfig.ofScale(50).withStepRate(rate), 500);
    long body = scene.add(dynamic(disc(5)).withDamping(damping), 0, 0, new Velocity(100, 0, 4));
    scene.run(1);
    double kept = Math.exp(-damping);
    double span = damping == 0 ? 1 : (1 - kept) / damping;
    assertEquals(100 * span, scene.x(body), 1e-6);
    assertEquals(damping == 0 ? -250 : -500 * (1 - span) / damping, scene.y(body), 1e-6);
    assertEquals(4 * kept, scene.velocity(body).spin(), 1e-9);
  }

  @Test
  void theFaintestGravityIsFelt() {
    var scene = new Scene(50, 1e-3);
    long body = scene.add(dynamic(disc(20)), 0, 0);
    scene.run(10);
    assertEquals(-0.05, scene.y(body), 1e-9);
  }

  @ParameterizedTest
  @CsvSource({"50, 45, 0", "50, 0.5, 0", "1, 0.5, 0", "1000, 45, 0", "50, 5, 500"})
  void aSlowBallBouncesOffAWall(double scale, double speed, double gravity) {
    var scene = new Scene(scale, gravity);
    scene.fixed(slab(0, -50, 20, 50).withFriction(0), slab(-500, -20, 0, -8).withFriction(0));
    Fixture ball = disc(8).withFriction(0).withRestitution(0.75);
    long body = scene.add(dynamic(ball), -8 - speed, 0, new Velocity(speed, 0, 0));
    scene.run(2);
    assertEquals(-0.75 * speed, scene.velocity(body).x(), 1e-6);
  }

  @ParameterizedTest
  @CsvSource({"50, 1, 8", "50, 1, 60", "1, 1, 8", "1000, 1, 8", "50, 0.5, 8", "50, 0.8, 8"})
  void eachBounceKeepsItsShareOfTheHeight(double scale, double restitution, double radius) {
    var scene = new Scene(scale, 500);
    scene.fixed(slab(-200, -20, 200, 0));
    long ball = scene.add(dynamic(disc(radius).withRestitution(restitution)), 0, 200 + radius);
    double expected = 200;
    for (int bounce = 0; bounce < (restitution == 1 ? 20 : 2); bounce++) {
      while (scene.velocity(ball).y() <= 0) {
        scene.run(DT);
      }
      while (scene.velocity(ball).y() > 0) {
        scene.run(DT);
      }
      expected *= restitution * restitution;
      assertEquals(expected, scene.y(ball) - radius, 2);
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {1, 10, 20, 50, 100, 200})
  void anElasticBallKeepsItsHeight(double height) {
    var scene = new Scene(50, 500);
    scene.fixed(slab(-200, -20, 200, 0));
    long ball = scene.add(dynamic(disc(10).withRestitution(1)), 0, 10 + height);
    scene.run(60);
    double speed = scene.velocity(ball).y();
    assertEquals(height, scene.y(ball) - 10 + speed * speed / (2 * 500), 0.01);
  }

  @Test
  void anElasticBallGainsNoHeightOnACrate() {
    var scene = new Scene(50, 500);
    scene.fixed(slab(-200, -60, 200, -40));
    scene.add(dynamic(box(100, 40)), 0, -20);
    long ball = scene.add(dynamic(disc(10).withRestitution(1)), 0, 30);
    scene.run(20);
    double speed = scene.velocity(ball).y();
    assertEquals(20, scene.y(ball) - 10 + speed * speed / (2 * 500), 0.1);
  }

  @Test
  void aDroppedStackOfBouncyCratesSleeps() {
    var scene = new Scene(50, 500);
    scene.fixed(slab(-200, -20, 200, 0));
    long top = 0;
    for (int i = 0; i < 6; i++) {
      top = scene.add(dynamic(box(40, 40).withRestitution(0.8)), 0, 20 + 45 * i);
    }
    scene.run(8);
    assertEquals(220, scene.y(top), 5);
    assertTrue(scene.physics.isAsleep(top));
  }

  @Test
  void aBallThatIsStruckAsItLeavesAWallAddsNoEnergy() {
    var scene = new Scene(50, 0);
    scene.fixed(slab(0, -50, 4, 50));
    RigidBody ball = dynamic(disc(8).withRestitution(1));
    long near = scene.add(ball, -7.9, 0, new Velocity(-50, 0, 0));
    long far = scene.add(ball, -23.8, 0, new Velocity(100, 0, 0));
    scene.run(0.5);
    assertEquals(-50, scene.velocity(near).x(), 1e-6);
    assertEquals(-100, scene.velocity(far).x(), 1e-6);
  }

  @Test
  void aBallBouncesOffAWeldedBodyAsOffAWall() {
    var scene = new Scene(50, 0);
    long post = scene.fixed(slab(40, -5, 50, 5));
    scene.physics.weld(post, scene.add(dynamic(box(20, 20)), 10, 0));
    long ball = scene.add(dynamic(disc(5).withRestitution(1)), -50, 0, new Velocity(100, 0, 0));
    scene.run(1);
    assertEquals(-100, scene.velocity(ball).x(), 0.1);
  }

  @ParameterizedTest
  @CsvSource({"1, 0", "1, 0.9", "50, 0", "50, 0.9", "1000, 0.5"})
  void aDroppedBodyComesToRestOnTheSurface(double scale, double restitution) {
    var scene = new Scene(scale, 980);
    scene.fixed(slab(-500, -20, 500, 0));
    long ball = scene.add(dynamic(disc(8).withRestitution(restitution)), 0, 50);
    long crate = scene.add(dynamic(box(16, 16).withRestitution(restitution)), 100, 50);
    scene.run(12);
    for (long body : List.of(ball, crate)) {
      assertEquals(8, scene.y(body), 0.2);
      assertTrue(scene.physics.isAsleep(body));
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {1, 50, 1000})
  void frictionStopsABoxInItsDistanceAndIceNever(double scale) {
    var scene = new Scene(scale, 500);
    scene.fixed(slab(-900, -20, 900, 0));
    long rough = scene.add(dynamic(box(40, 10)), 0, 5, new Velocity(300, 0, 0));
    long icy = scene.add(dynamic(box(40, 10).withFriction(0)), -500, 5, new Velocity(0.2, 0, 0));
    scene.run(5);
    assertEquals(300 * 300 / (2 * 0.5 * 500), scene.x(rough), 300 * DT);
    assertEquals(-499, scene.x(icy), 1e-3);
  }

  @ParameterizedTest
  @ValueSource(doubles = {2, 200, 20_000})
  void equalBallsSwapTheirVelocities(double speed) {
    var scene = new Scene(50, 0);
    RigidBody ball = dynamic(disc(8).withRestitution(1));
    long cue = scene.add(ball, -16 - speed * 0.503, 0, new Velocity(speed, 0, 0));
    long struck = scene.add(ball, 0, 0);
    scene.run(1);
    assertEquals(0, scene.velocity(cue).x(), 1e-6);
    assertEquals(speed * 0.497, scene.x(struck), Math.min(4, speed * DT));
  }

  @ParameterizedTest
  @CsvSource({"100, 0", "500, 0", "20000, 0", "100, 0.05", "20000, 0.05"})
  void aBlowPassesThroughBallsThatTouchToTheLast(double speed, double overlap) {
    var scene = new Scene(50, 0);
    RigidBody ball = dynamic(disc(10).withRestitution(1));
    long[] balls = new long[5];
    balls[0] = scene.add(ball, -100, 0, new Velocity(speed, 0, 0));
    for (int i = 1; i < 5; i++) {
      balls[i] = scene.add(ball, (i - 1) * (20 - overlap), 0);
    }
    scene.run(2);
    for (int i = 0; i < 5; i++) {
      assertEquals(i == 4 ? speed : 0, scene.velocity(balls[i]).x(), 1e-6);
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {1, 50, 1000})
  void aPyramidStandsAndSleeps(double scale) {
    var scene = new Scene(scale, 980);
    scene.fixed(slab(-500, -20, 500, 0));
    long top = 0;
    for (int row = 0; row < 6; row++) {
      for (int i = 0; i < 6 - row; i++) {
        top = scene.add(dynamic(box(32, 32)), 34 * i + 17 * row, 16 + 32 * row);
      }
    }
    scene.run(5);
    assertEquals(0, scene.physics.pose(top).position().distance(Point.at(85, 176)), 2);
    assertTrue(scene.physics.isAsleep(top));
  }

  @Test
  void bodiesMadeInEachOtherPart() {
    var scene = new Scene(1, 0);
    long a = scene.add(dynamic(disc(20)), 0, 0);
    long b = scene.add(dynamic(disc(20)), 0, 0);
    scene.run(0.5);
    assertEquals(40, Math.abs(scene.y(a) - scene.y(b)), 0.1);
  }

  @Test
  void aSleeperIsWokenByAWallPutIntoItAndByALiftThatStarts() {
    var scene = new Scene(50, 500);
    long lift = scene.add(RigidBody.of(Kind.KINEMATIC, slab(-200, -20, 200, 0)), 0, 0);
    long crate = scene.add(dynamic(box(20, 20)), 0, 10);
    scene.run(2);
    assertTrue(scene.physics.isAsleep(crate));
    scene.fixed(slab(6, 1, 40, 40));
    scene.run(2);
    assertEquals(-4, scene.x(crate), 0.3);
    scene.entities.set(lift, new Velocity(-5, -0.1, 0));
    scene.run(10);
    assertEquals(-54, scene.x(crate), 0.5);
    assertEquals(9, scene.y(crate), 0.3);
  }

  @Test
  void sensorsAndLinesWeighNothing() {
    var scene = new Scene(50, 0);
    Fixture line = Fixture.of(Segment.of(Point.ORIGIN, Point.at(500, 0)));
    assertEquals(
        1,
        scene.physics.mass(scene.add(dynamic(box(50, 50), disc(400).asSensor(), line), 0, 0)),
        1e-12);
    assertEquals(1, scene.physics.mass(scene.add(dynamic(box(50, 50).asSensor()), 0, 0)), 1e-12);
  }

  @Test
  void theTopLayerCollidesLikeAnyOther() {
    var scene = new Scene(50, 500);
    scene.fixed(slab(-50, -20, 50, 0).withFilter(1L << 63, -1));
    long ball = scene.add(dynamic(disc(8).withFilter(-1, -1)), 0, 20);
    scene.run(1);
    assertEquals(8, scene.y(ball), 0.2);
  }

  @Test
  void anUprightBodyTakesNoSpin() {
    var scene = new Scene(50, 0);
    long body = scene.add(dynamic(box(10, 10)).asUpright(), 0, 0, new Velocity(0, 0, 3));
    scene.run(1);
    assertEquals(0, scene.angle(body));
  }

  @Test
  void anImpulseShowsInTheVelocityThatTheGameThenEdits() {
    var scene = new Scene(50, 0);
    long body = scene.add(dynamic(box(50, 50)), 0, 0);
    scene.physics.applyImpulse(body, 0, 300);
    scene.entities.set(body, new Velocity(100, scene.velocity(body).y(), 0));
    scene.run(1);
    assertEquals(300, scene.y(body), 1e-9);
  }

  @Test
  void aimingABodyInEachFrameDoesNotHoldItBack() {
    var scene = new Scene(50, 0);
    long body = scene.add(dynamic(disc(5)), 0, 0, new Velocity(60, 0, 0));
    for (int i = 1; i <= 60; i++) {
      scene.entities.set(body, scene.entities.get(body, Transform.class).withRotation(i));
      scene.run(DT);
    }
    assertEquals(60, scene.x(body), 1e-9);
    assertEquals(60, scene.angle(body));
  }
}
