package kinora.services.physics;

import static kinora.services.physics.Scene.DT;
import static kinora.services.physics.Scene.box;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Polygon;
import kinora.engine.api.shape.Shape;
import kinora.engine.ecs.draw.Parent;
import kinora.engine.ecs.draw.Transform;
import kinora.engine.ecs.entity.EcsSystem;
import kinora.engine.ecs.entity.Entities;
import kinora.engine.ecs.entity.Phase;
import kinora.services.physics.RigidBody.Kind;
import org.junit.jupiter.api.Test;

class QueryTest {
  private final Scene scene = new Scene(50, 0);
  private final Entities entities = scene.entities;

  record Walker() {}

  @Test
  void aQuerySeesEveryKindOfChangeAtOnce() {
    long first = scene.fixed(box(10, 10));
    assertEquals(List.of(first), scene.physics.overlapping(Point.ORIGIN));
    entities.despawn(first);
    long second = scene.fixed(box(10, 10));
    assertEquals(List.of(second), scene.physics.overlapping(Point.ORIGIN));
    entities.add(second, new Parent(entities.spawn(Transform.at(50, 0))));
    assertEquals(List.of(), scene.physics.overlapping(Point.ORIGIN));
    entities.remove(second, Parent.class);
    assertEquals(List.of(second), scene.physics.overlapping(Point.ORIGIN));
    entities.remove(second, RigidBody.class);
    assertEquals(List.of(), scene.physics.overlapping(Point.ORIGIN));
  }

  @Test
  void aSystemThatMovesBodiesCanQueryAsItGoes() {
    List<Integer> counts = new ArrayList<>();
    for (int i = 0; i < 3; i++) {
      entities.spawn(RigidBody.of(Kind.FIXED, box(10, 10)), Transform.at(99, 0), new Walker());
    }
    scene.ecs.add(
        EcsSystem.of("walk", Phase.UPDATE)
            .update(
                Transform.class,
                Walker.class,
                (transform, walker, row) -> {
                  counts.add(scene.physics.overlapping(Point.ORIGIN).size());
                  return Transform.IDENTITY;
                }));
    scene.ecs.frame(DT);
    counts.add(scene.physics.overlapping(Point.ORIGIN).size());
    assertEquals(List.of(0, 1, 2, 3), counts);
  }

  @Test
  void aRayMeetsTheOutsideOfAConcaveShapeAndNotItsCuts() {
    Shape cup =
        Polygon.of(
            Point.ORIGIN,
            Point.at(90, 0),
            Point.at(90, 60),
            Point.at(60, 60),
            Point.at(60, 30),
            Point.at(30, 30),
            Point.at(30, 60),
            Point.at(0, 60));
    long body = scene.fixed(Fixture.of(cup));
    assertEquals(Optional.empty(), scene.physics.raycast(Point.at(1, 20), Point.at(89, 20)));
    RayHit hit = scene.physics.raycast(Point.at(1, 50), Point.at(89, 50)).orElseThrow();
    assertEquals(body, hit.entity());
    assertEquals(60, hit.point().x(), 1e-9);
    assertEquals(Math.PI, hit.normal(), 1e-12);
  }

  @Test
  void anyOutlineIsCutIntoPiecesThatCoverIt() {
    var random = new Random(8);
    for (int trial = 0; trial < 60; trial++) {
      List<Point> outline = new ArrayList<>();
      for (int i = 0; i < 12; i++) {
        int top = 16 * random.nextInt(1, 4);
        int bottom = -16 * random.nextInt(3);
        int width = trial % 2 == 0 ? 16 : 0;
        outline.addAll(List.of(Point.at(16 * i, top), Point.at(16 * i + width, top)));
        outline.addAll(0, List.of(Point.at(16 * i + width, bottom), Point.at(16 * i, bottom)));
      }
      double angle = trial % 3 * 0.3;
      Polygon shape =
          Polygon.of(
              outline.stream().map(p -> p.rotated(angle, Point.at(7, 0.1))).toArray(Point[]::new));
      long body = scene.fixed(Fixture.of(shape));
      for (int i = 0; i < 50; i++) {
        Point at = Point.at(random.nextDouble(200), random.nextDouble(-50, 150));
        assertEquals(shape.intersects(at), !scene.physics.overlapping(at).isEmpty());
      }
      entities.despawn(body);
    }
  }
}
