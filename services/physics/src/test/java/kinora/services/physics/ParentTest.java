package kinora.services.physics;

import static kinora.services.physics.Scene.DT;
import static kinora.services.physics.Scene.box;
import static kinora.services.physics.Scene.disc;
import static kinora.services.physics.Scene.dynamic;
import static kinora.services.physics.Scene.slab;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import kinora.engine.api.scene.Color;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Polygon;
import kinora.engine.api.shape.Shape;
import kinora.engine.ecs.draw.Fill;
import kinora.engine.ecs.draw.Parent;
import kinora.engine.ecs.draw.Transform;
import kinora.engine.ecs.entity.Entities;
import kinora.services.physics.RigidBody.Kind;
import org.junit.jupiter.api.Test;

/** A body collides where it is drawn. */
class ParentTest {
  private final Scene scene = new Scene(50, 0);
  private final Entities entities = scene.entities;

  private static Transform anywhere(Random random) {
    double x = random.nextDouble(0.5, 2) * (random.nextBoolean() ? 1 : -1);
    double y = random.nextBoolean() ? Math.abs(x) : random.nextDouble(0.5, 2);
    return new Transform(random.nextDouble(40), random.nextDouble(40), random.nextDouble(7), x, y);
  }

  @Test
  void aBodyCoversWhatItsEntityDraws() {
    var random = new Random(5);
    Shape corner =
        Polygon.of(
            Point.ORIGIN,
            Point.at(90, 0),
            Point.at(90, 30),
            Point.at(30, 30),
            Point.at(30, 60),
            Point.at(0, 60));
    var fill = new Fill(corner, Color.WHITE);
    long room = entities.spawn(anywhere(random));
    long group = entities.spawn(new Parent(room));
    long shelf = entities.spawn(anywhere(random), new Parent(group));
    long body = entities.spawn(RigidBody.fixed(corner), anywhere(random), new Parent(shelf), fill);
    int hits = 0;
    for (int i = 0; i < 3000; i++) {
      entities.set(List.of(room, shelf, body).get(i % 3), anywhere(random));
      Point at = Point.at(random.nextDouble(-150, 150), random.nextDouble(-150, 150));
      List<Long> found = scene.physics.overlapping(at);
      assertEquals(scene.ecs.entityAt(at).stream().boxed().toList(), found);
      hits += found.size();
    }
    assertTrue(hits > 50);
  }

  @Test
  void aDynamicChildFallsInTheWorldAndIsWrittenInItsParent() {
    scene.physics.setGravity(0, -500);
    scene.fixed(slab(0, -20, 900, 0));
    long room = entities.spawn(new Transform(500, 100, Math.PI / 2, 2, 2));
    long ball = entities.spawn(dynamic(disc(5)), Transform.at(0, 10), new Parent(room));
    scene.run(3);
    assertEquals(0, scene.physics.pose(ball).position().distance(Point.at(480, 10)), 0.25);
    assertEquals(
        0, entities.get(ball, Transform.class).position().distance(Point.at(-45, 10)), 0.2);
    assertEquals(Math.PI * 100 / 2500, scene.physics.mass(ball), 1e-9);
    entities.set(room, entities.get(room, Transform.class).movedBy(100, 0));
    assertEquals(580, scene.x(ball), 1e-9);
    entities.despawn(room);
    scene.run(1);
    assertEquals(580, scene.x(ball), 1e-9);
  }

  @Test
  void aFixedChildGoesWithItsParentsBodyAndDoesNotPushIt() {
    long ship = scene.add(dynamic(box(40, 40)), 0, 0, new Velocity(60, 0, Math.PI / 2));
    long turret =
        entities.spawn(
            RigidBody.of(Kind.FIXED, box(20, 20)), Transform.at(20, 0), new Parent(ship));
    scene.run(1);
    assertEquals(0, scene.physics.pose(turret).position().distance(Point.at(60, 20)), 1e-9);
    assertEquals(Transform.at(20, 0), entities.get(turret, Transform.class));
    assertEquals(List.of(ship, turret), scene.physics.overlapping(Point.at(60, 15)));
    assertEquals(List.of(), scene.contacts);
  }

  @Test
  void aDeckCarriesItsLoadAndAKinematicChildAddsItsOwnSpeed() {
    scene.physics.setGravity(0, -500);
    long ferry = scene.add(RigidBody.of(Kind.KINEMATIC, disc(1)), 0, -50, new Velocity(10, 0, 0));
    RigidBody floor = RigidBody.of(Kind.FIXED, slab(-99, -9, 99, 0));
    entities.spawn(floor, Transform.at(0, 50), new Parent(ferry));
    long flag = scene.add(RigidBody.of(Kind.KINEMATIC, disc(1)), 0, 200, new Velocity(0, 3, 0));
    entities.add(flag, new Parent(ferry));
    long load = scene.add(dynamic(box(20, 20)), 0, 10);
    entities.add(load, new Parent(entities.spawn()));
    scene.run(10);
    assertEquals(100, scene.x(load), 0.5);
    assertEquals(0, scene.physics.pose(flag).position().distance(Point.at(100, 180)), 1e-6);
    assertEquals(new Velocity(0, 3, 0), scene.velocity(flag));
  }

  @Test
  void aBodyGrowsFromNothing() {
    long ball = entities.spawn(dynamic(disc(10), box(4, 30)), Transform.IDENTITY.withScale(0));
    for (double size : new double[] {0, 1e-12, 1e-6, 1e-3, 2}) {
      entities.set(ball, Transform.IDENTITY.withScale(size));
      scene.run(DT);
      assertEquals(size > 1, scene.physics.overlapping(Point.at(19, 0)).contains(ball));
    }
  }

  @Test
  void aCycleOfParentsIsNamed() {
    long a = scene.add(dynamic(disc(1)), 0, 0);
    entities.add(a, new Parent(entities.spawn(new Parent(a))));
    var refusal = assertThrows(IllegalStateException.class, () -> scene.run(DT));
    assertTrue(refusal.getMessage().contains("cycle"));
  }
}
