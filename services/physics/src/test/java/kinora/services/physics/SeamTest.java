package kinora.services.physics;

import static kinora.services.physics.Scene.box;
import static kinora.services.physics.Scene.disc;
import static kinora.services.physics.Scene.dynamic;
import static kinora.services.physics.Scene.slab;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Polygon;
import kinora.engine.api.shape.Polyline;
import kinora.engine.api.shape.Rect;
import kinora.engine.api.shape.Segment;
import kinora.engine.api.shape.Shape;
import kinora.engine.ecs.draw.Transform;
import kinora.services.physics.RigidBody.Kind;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The joins in a surface never catch a body. */
class SeamTest {
  private static final int TILES = 30;

  enum Floor {
    BODIES,
    PARTS,
    TRIANGLES,
    LINE,
    LINE_BACKWARDS,
    CONCAVE
  }

  /** Lays a floor of ice whose top is at 0, turned about the origin. */
  private static void lay(Scene scene, Floor floor, double angle) {
    List<Shape> shapes = new ArrayList<>();
    List<Point> top = IntStream.range(-1, TILES).mapToObj(i -> Point.at(32 * i, 0)).toList();
    List<Point> outline = new ArrayList<>();
    for (Point at : top) {
      Point next = at.translated(32, 0);
      outline.add(0, at.translated(0, -20 - outline.size() % 2 * 30));
      if (floor == Floor.TRIANGLES) {
        shapes.add(Polygon.of(at, next, at.translated(0, -32)));
        shapes.add(Polygon.of(next, at.translated(0, -32), next.translated(0, -32)));
      } else if (floor == Floor.BODIES || floor == Floor.PARTS) {
        shapes.add(Rect.of(at.x(), -32, next.x(), 0));
      }
    }
    if (floor == Floor.CONCAVE) {
      outline.addAll(top);
      shapes.add(Polygon.of(outline.toArray(Point[]::new)));
    } else if (shapes.isEmpty()) {
      int order = floor == Floor.LINE ? 1 : -1;
      Stream<Point> sorted = top.stream().sorted(Comparator.comparingDouble(p -> order * p.x()));
      shapes.add(Polyline.of(sorted.toArray(Point[]::new)));
    }
    List<Fixture> parts = shapes.stream().map(shape -> Fixture.of(shape).withFriction(0)).toList();
    for (List<Fixture> body :
        floor == Floor.PARTS ? List.of(parts) : parts.stream().map(List::of).toList()) {
      scene.entities.spawn(
          RigidBody.of(Kind.FIXED, body.toArray(Fixture[]::new)),
          Transform.IDENTITY.withRotation(angle));
    }
  }

  @ParameterizedTest
  @EnumSource
  void aBodySlidesOverAFloorAtItsFullSpeed(Floor floor) {
    var random = new Random(floor.ordinal());
    for (int trial = 0; trial < 9; trial++) {
      double angle = List.of(0.0, Math.PI / 2, 0.4).get(random.nextInt(3));
      double speed = List.of(37.0, 200.0, 1700.0).get(random.nextInt(3));
      var scene = new Scene(List.of(1, 32, 500).get(random.nextInt(3)), 0);
      Point down = Point.at(0, -980).rotated(angle, Point.ORIGIN);
      scene.physics.setGravity(down.x(), down.y());
      lay(scene, floor, angle);
      RigidBody body = dynamic(trial % 3 == 0 ? disc(15) : box(24, 30));
      Point start = Point.at(random.nextDouble(32), random.nextDouble(15, 17));
      Point velocity = Point.polar(speed, angle);
      long slider =
          scene.entities.spawn(
              trial % 3 == 1 ? body.asUpright() : body,
              Transform.at(start.rotated(angle, Point.ORIGIN)).withRotation(angle),
              new Velocity(velocity.x(), velocity.y(), 0));
      double seconds = speed > 1000 ? 0.5 : 2;
      scene.run(seconds);
      Point end = scene.physics.pose(slider).position().rotated(-angle, Point.ORIGIN);
      assertEquals(start.x() + speed * seconds, end.x(), 0.5, "trial " + trial);
      assertEquals(15, end.y(), 0.31, "trial " + trial);
      assertEquals(angle, scene.angle(slider), 0.02, "trial " + trial);
    }
  }

  @Test
  void aBoxPressedToATiledWallFallsFreely() {
    var scene = new Scene(32, 500);
    for (int i = 0; i < 12; i++) {
      scene.fixed(slab(0, -32 * i, 32, 32 - 32 * i).withFriction(0));
    }
    long box = scene.add(dynamic(box(24, 30)).asUpright(), -12, 0);
    scene.physics.beforeEachStep(
        () -> scene.entities.set(box, new Velocity(200, scene.velocity(box).y(), 0)));
    scene.run(1);
    assertEquals(-500, scene.velocity(box).y(), 1e-6);
  }

  @ParameterizedTest
  @CsvSource({"true, true", "true, false", "false, true", "false, false"})
  void aBodyCrossesAHill(boolean line, boolean round) {
    var scene = new Scene(32, 500);
    Point[] top = {
      Point.at(-50, 0),
      Point.at(64, 0),
      Point.at(128, 16),
      Point.at(192, 16),
      Point.at(256, 0),
      Point.at(2000, 0)
    };
    for (int i = 1; i < top.length; i++) {
      Shape piece =
          line
              ? Segment.of(top[i - 1], top[i])
              : Polygon.of(
                  top[i - 1], top[i], Point.at(top[i].x(), -32), Point.at(top[i - 1].x(), -32));
      scene.fixed(Fixture.of(piece).withFriction(0));
    }
    long body =
        scene.add(
            dynamic(round ? disc(10) : box(20, 20)).asUpright(), 0, 10, new Velocity(200, 0, 0));
    scene.run(3);
    // Each of the two hollows can take the share of the speed that is across the next face.
    assertTrue(scene.velocity(body).x() > 200 * 0.85, scene.velocity(body).toString());
    assertEquals(10, scene.y(body), 0.3);
  }

  @Test
  void aRealStepStillStopsABox() {
    var scene = new Scene(32, 500);
    scene.fixed(slab(-50, -32, 64, 0).withFriction(0));
    scene.fixed(slab(64, -32, 200, 4).withFriction(0));
    long box = scene.add(dynamic(box(20, 20)).asUpright(), 0, 10, new Velocity(100, 0, 0));
    scene.run(2);
    assertEquals(54, scene.x(box), 0.3);
  }

  @Test
  void aPointDoesNotSinkIntoASeam() {
    var scene = new Scene(32, 500);
    scene.fixed(slab(-32, -32, 0, 0));
    scene.fixed(slab(0, -32, 32, 0));
    Fixture spike = Fixture.of(Polygon.of(Point.ORIGIN, Point.at(4, 40), Point.at(-4, 40)));
    long body = scene.add(dynamic(spike).asUpright(), 0, 5);
    scene.run(2);
    assertEquals(0, scene.y(body), 0.2);
  }
}
