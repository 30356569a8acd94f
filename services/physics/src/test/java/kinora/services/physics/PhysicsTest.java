package kinora.services.physics;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kinora.engine.api.Bounds;
import kinora.engine.api.Registration;
import kinora.engine.api.World;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Ellipse;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Polygon;
import kinora.engine.api.shape.Polyline;
import kinora.engine.api.shape.Rect;
import kinora.engine.api.shape.Segment;
import kinora.engine.api.shape.Shape;
import kinora.engine.ecs.Ecs;
import kinora.engine.ecs.draw.Transform;
import kinora.engine.ecs.entity.Entities;
import kinora.engine.loop.Game;
import kinora.engine.loop.Headless;
import kinora.services.physics.RigidBody.Kind;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PhysicsTest {
  private static final PhysicsConfig CONFIG = PhysicsConfig.ofScale(50);
  private static final Rect BOX = Rect.centered(Point.ORIGIN, 50, 50);

  /** A headless game with a floor whose top is at 0. */
  private static final class Yard implements AutoCloseable {
    final Ecs ecs = Ecs.of(MethodHandles.lookup());
    final Headless<World> game =
        Game.<World>of(host -> ecs.asWorld(host, Bounds.of(8, 8))).headless(8, 8);
    final Simulation physics;
    final long floor = add(RigidBody.fixed(Rect.of(-2000, -50, 2000, 0)), 0, 0);
    final List<ContactEvent> contacts = new ArrayList<>();

    Yard(PhysicsConfig config) {
      physics = game.host().service(Physics.class).simulate(ecs, config);
      physics.onContact(contacts::add);
      ecs.add(physics.system());
    }

    long add(RigidBody body, double x, double y) {
      return ecs.entities().spawn(body, Transform.at(x, y), Velocity.ZERO);
    }

    long box(double x, double y) {
      return add(RigidBody.dynamic(BOX), x, y);
    }

    void run(double seconds, int framesPerSecond) {
      for (long i = Math.round(seconds * framesPerSecond); i > 0; i--) {
        game.frameWithoutDrawing(1.0 / framesPerSecond);
      }
    }

    @Override
    public void close() {
      game.close();
    }
  }

  private final Yard yard = new Yard(CONFIG);
  private final Simulation physics = yard.physics;
  private final Entities entities = yard.ecs.entities();

  @AfterEach
  void close() {
    yard.close();
  }

  @Test
  void aStackSettlesAndFallsWhenItsBaseGoes() {
    long[] boxes = IntStream.range(0, 8).mapToLong(i -> yard.box(i % 2, 30 + 55 * i)).toArray();
    yard.run(8, 60);
    for (int i = 0; i < boxes.length; i++) {
      assertTrue(physics.isAsleep(boxes[i]));
      assertEquals(25 + 50 * i, entities.get(boxes[i], Transform.class).y(), 0.75 * (i + 1));
      assertEquals(0, physics.pose(boxes[i]).x(), 8);
    }
    entities.despawn(boxes[0]);
    yard.run(1, 60);
    assertEquals(25, physics.pose(boxes[1]).y(), 2);
  }

  @Test
  void aRemovedListenerOrActionIsCalledNoMore() {
    physics.onContact(yard.contacts::add).remove();
    physics.beforeEachStep(() -> yard.box(500, 500)).remove();
    long box = yard.box(0, 26);
    yard.run(0.5, 60);
    assertEquals(1, yard.contacts.size());
    assertEquals(List.of(box), physics.overlapping(Rect.of(-900, 10, 900, 900)));
  }

  @Test
  void anActionThatAnEarlierOneRemovesMissesThatVeryStep() {
    List<String> calls = new ArrayList<>();
    List<Registration> later = new ArrayList<>();
    physics.beforeEachStep(() -> later.forEach(Registration::remove));
    later.add(physics.beforeEachStep(() -> calls.add("removed")));
    physics.beforeEachStep(() -> calls.add("kept"));
    physics.step(1.0 / 60);
    assertEquals(List.of("kept"), calls);
  }

  @Test
  void queriesAgreeWithTheGeometryAmongManyNearMisses() {
    var random = new Random(11);
    Map<Long, Circle> balls = new LinkedHashMap<>();
    for (int i = 0; i < 60; i++) {
      Circle ball = Circle.of(anywhere(random), 30);
      RigidBody body = RigidBody.fixed(Circle.of(Point.ORIGIN, 30));
      balls.put(yard.add(body, ball.center().x(), ball.center().y()), ball);
    }
    for (int i = 0; i < 300; i++) {
      Point from = anywhere(random);
      Circle area = Circle.of(from, i % 2 == 0 ? 1 : 70);
      List<Long> met =
          balls.keySet().stream().filter(id -> balls.get(id).intersects(area)).toList();
      assertEquals(met, physics.overlapping(area));

      Point to = from.translated(90, 90);
      Segment ray = Segment.of(from, to);
      List<Long> crossed =
          balls.keySet().stream()
              .filter(id -> balls.get(id).intersects(ray) && !balls.get(id).intersects(from))
              .toList();
      Optional<RayHit> hit = physics.raycast(from, to);
      assertEquals(crossed.isEmpty(), hit.isEmpty());
      hit.ifPresent(first -> assertTrue(crossed.contains(first.entity())));
    }
  }

  private static Point anywhere(Random random) {
    return Point.at(random.nextDouble(800), random.nextDouble(200, 1000));
  }

  private static List<Object> tumble(int framesPerSecond) {
    try (var yard = new Yard(CONFIG)) {
      var random = new Random(3);
      List<Long> bodies = new ArrayList<>();
      for (int i = 0; i < 12; i++) {
        Shape shape = i % 2 == 0 ? BOX : Circle.of(Point.ORIGIN, 20);
        bodies.add(yard.add(RigidBody.dynamic(shape), random.nextDouble(60), 40 + 60 * i));
      }
      yard.ecs.entities().add(bodies.get(3), new Force(200, 0, 500));
      yard.physics.beforeEachStep(() -> yard.physics.applyImpulse(bodies.get(5), -1, 0));
      yard.run(3, framesPerSecond);
      assertTrue(yard.contacts.size() > 12);
      return List.of(bodies.stream().map(yard.physics::pose).toList(), yard.contacts);
    }
  }

  @Test
  void theResultIsTheSameAt30And60And144FramesASecond() {
    List<Object> expected = tumble(60);
    assertEquals(expected, tumble(30));
    assertEquals(expected, tumble(144));
  }

  @ParameterizedTest
  @CsvSource({"true, 5", "false, 10"})
  void interpolationShowsThePartOfAStepThatIsLeft(boolean on, double x) {
    try (var own = new Yard(CONFIG.withInterpolation(on))) {
      long lift = own.add(RigidBody.of(Kind.KINEMATIC, Fixture.of(BOX)), 0, 500);
      own.ecs.entities().set(lift, new Velocity(600, 0, 0));
      own.physics.step(1.5 / 60);
      assertEquals(x, own.ecs.entities().get(lift, Transform.class).x(), 1e-9);
    }
  }

  @Test
  void forcesImpulsesAndTeleportsAreInModelUnits() {
    long box = yard.box(0, 5000);
    assertEquals(1, physics.mass(box), 1e-9);
    entities.add(box, new Force(100, 0, 0));
    physics.applyImpulse(box, 20, 0);
    yard.run(1, 60);
    assertEquals(120, entities.get(box, Velocity.class).x(), 1e-6);
    assertEquals(-490, entities.get(box, Velocity.class).y(), 1e-6);
    entities.set(box, Transform.at(-300, 900));
    assertEquals(List.of(box), physics.overlapping(Point.at(-300, 900)));
  }

  @Test
  void sensorsAndContactsReportOnceEach() {
    long gate = yard.add(RigidBody.of(Kind.FIXED, Fixture.of(BOX).asSensor()), 0, 150);
    long ball = yard.add(RigidBody.dynamic(Circle.of(Point.ORIGIN, 10)), 0, 255);
    yard.run(3, 60);
    assertEquals(
        List.of(List.of(gate, true), List.of(gate, false), List.of(yard.floor, true)),
        yard.contacts.stream().map(each -> List.of(each.other(ball), each.began())).toList());
    ContactEvent landing = yard.contacts.get(2);
    assertEquals(490, landing.speed(), 10);
    assertEquals(Math.PI / 2, landing.normal(), 1e-3);
    entities.despawn(ball);
    yard.run(0.1, 60);
    assertFalse(yard.contacts.get(3).began());
  }

  @Test
  void raysAndBodiesFollowFilters() {
    long ghost = yard.add(RigidBody.of(Kind.FIXED, Fixture.of(BOX).withFilter(2, 2)), 0, 100);
    RayHit hit = physics.raycast(Point.at(0, 300), Point.at(0, -300)).orElseThrow();
    assertEquals(ghost, hit.entity());
    assertEquals(125, hit.point().y(), 1e-3);
    assertEquals(Math.PI / 2, hit.normal(), 1e-3);
    assertEquals(yard.floor, physics.raycast(Point.at(0, 300), Point.at(0, -9), 1).get().entity());
    assertEquals(Optional.empty(), physics.raycast(Point.at(0, 300), Point.at(0, 200)));
    long box = yard.box(0, 200);
    yard.run(2, 60);
    assertEquals(25, physics.pose(box).y(), 1);
  }

  @Test
  void motorsAndLimitsMoveTheSecondBodyThePositiveWay() {
    long wheel = yard.box(0, 200);
    long door = yard.box(200, 200);
    long piston = yard.box(400, 200);
    physics.hinge(yard.floor, wheel, Point.at(0, 200)).setMotor(8, 1e7);
    physics.hinge(yard.floor, door, Point.at(200, 200)).setMotor(2, 1e5).setLimits(-0.1, 0.5);
    physics.slider(yard.floor, piston, 0).setMotor(100, 1e4).setLimits(-5, 40);
    yard.run(1, 60);
    assertEquals(8, physics.pose(wheel).rotation(), 0.05);
    assertEquals(0.5, physics.pose(door).rotation(), 0.05);
    assertEquals(0, physics.pose(piston).position().distance(Point.at(440, 200)), 1);
  }

  @Test
  void jointsHoldUntilTheyAreRemoved() {
    long[] boxes = IntStream.range(0, 5).mapToLong(i -> yard.box(100 * i, 300)).toArray();
    Joint rod = physics.rod(yard.floor, Point.at(0, 400), boxes[0], Point.at(0, 300));
    physics.rope(yard.floor, Point.at(100, 400), boxes[1], Point.at(100, 300), 150);
    physics.spring(yard.floor, Point.at(200, 400), boxes[2], Point.at(200, 300), 1, 1);
    physics.weld(yard.floor, boxes[3]);
    physics.grab(boxes[4], Point.at(400, 300)).moveTo(Point.at(400, 500));
    yard.run(3, 60);
    double sag = 490 / (4 * Math.PI * Math.PI);
    assertArrayEquals(
        new double[] {300, 250, 300 - sag, 300, 500},
        Arrays.stream(boxes).mapToDouble(box -> physics.pose(box).y()).toArray(),
        1);
    rod.remove();
    yard.run(2, 60);
    assertEquals(25, physics.pose(boxes[0]).y(), 1);
  }

  @Test
  void everyKindOfShapeCollides() {
    Point[] cup = {
      Point.at(-90, 90), Point.at(0, 40), Point.at(90, 90), Point.at(90, 0), Point.at(-90, 0)
    };
    yard.add(RigidBody.fixed(Polygon.of(cup)), 0, 0);
    yard.add(RigidBody.fixed(Polyline.of(Point.at(200, 70), Point.at(900, 70))), 0, 0);
    long ball = yard.add(RigidBody.dynamic(Circle.of(Point.ORIGIN, 10)), 0, 150);
    long egg = yard.add(RigidBody.dynamic(Ellipse.of(Point.ORIGIN, 30, 10)), 300, 100);
    long pill = yard.add(RigidBody.dynamic(BOX.rounded(25)).asUpright(), 400, 100);
    long shot = yard.add(RigidBody.dynamic(Circle.of(Point.ORIGIN, 4)).asFast(), 600, 500);
    entities.set(shot, new Velocity(0, -5000, 0));
    yard.run(2, 60);
    assertArrayEquals(
        new double[] {51.4, 80, 95, 74},
        Stream.of(ball, egg, pill, shot).mapToDouble(each -> physics.pose(each).y()).toArray(),
        1);
  }

  @Test
  void whatCannotBeABodyIsRefusedWhereItIsMade() {
    Point far = Point.at(9, 9);
    for (Shape shape :
        List.of(
            far,
            Rect.of(0, 0, 0, 5),
            Segment.of(Point.ORIGIN, far),
            Polygon.of(Point.ORIGIN, far, Point.at(9, 0), Point.at(0, 9)))) {
      assertThrows(IllegalArgumentException.class, () -> RigidBody.dynamic(shape));
    }
    assertThrows(IllegalArgumentException.class, () -> physics.mass(entities.spawn()));
  }
}
