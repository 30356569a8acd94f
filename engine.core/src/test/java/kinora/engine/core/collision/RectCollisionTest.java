package kinora.engine.core.collision;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Path;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.core.collision.Collider.Kind;
import kinora.engine.core.random.Rng;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The world through {@link Rect} and {@link Point}, at coordinates that round. */
class RectCollisionTest {
  private final Rng rng = Rng.seeded(1);
  private final CollisionWorld world = CollisionWorld.withCellSize(2);

  private static CollisionConfig config(double skin) {
    return CollisionConfig.of(Point.at(0, 3), skin, 0.25, 0.7, 1e-4);
  }

  private Rect randomRect(double range) {
    double x = rng.nextDouble(-range, range);
    double y = rng.nextDouble(-range, range);
    return Rect.of(x, y, x + rng.nextDouble(0.1, 3), y + rng.nextDouble(0.1, 3));
  }

  @Test
  void aRectangleComesOutAsItWentIn() {
    Collider placed = world.add(Kind.SENSOR, Rect.of(0, 0, 1, 1));
    for (int i = 0; i < 1000; i++) {
      Rect rect = randomRect(1 + i).rounded(0.01);
      assertEquals(rect, world.add(Kind.SENSOR, rect).rect());
      world.place(placed, rect);
      assertEquals(rect, placed.rect());
      assertEquals(rect, world.moveAndSlide(rect, 0, 0, config(0.01)).rect());
      assertEquals(rect, world.snapToGround(rect, config(0.01)).rect());
    }
    world.place(placed, Aabb.fromCenter(1, 2, 3, 4));
    assertEquals(Rect.of(-2, -2, 4, 6), placed.rect());
  }

  @Test
  void aRectangleMovesAsItsBoxDoes() {
    for (int i = 0; i < 60; i++) {
      world.add(rng.pick(List.of(Kind.values())), randomRect(15));
    }
    for (int i = 0; i < 5000; i++) {
      Rect body = randomRect(15);
      double dx = rng.nextDouble(-5, 5);
      double dy = rng.nextDouble(-5, 5);
      Movement box = world.moveAndSlide(Aabb.of(body), dx, dy, config(0.01));
      Movement move = world.moveAndSlide(body, dx, dy, config(0.01));
      assertEquals(box.body(), move.body());
      assertEquals(box.contacts(), move.contacts());
      assertEquals(box.sensors(), move.sensors());
      assertEquals(0, box.rect().center().distance(move.rect().center()), 1e-13);
      assertEquals(Point.at(dx, dy), move.desiredOffset());
      assertEquals(Point.at(box.effective().x(), box.effective().y()), move.effectiveOffset());
    }
  }

  @Test
  void aSizeDoesNotWander() {
    Rect start = Rect.of(0.1, 0.2, 0.8, 1.5);
    Rect body = start;
    Rect afterOneLap = start;
    for (int lap = 0; lap < 50; lap++) {
      for (int step = 0; step < 2000; step++) {
        double angle = step * Math.PI / 1000;
        double dx = 300 * Math.cos(angle) + rng.nextDouble() - body.minX();
        double dy = 300 * Math.sin(angle) + rng.nextDouble() - body.minY();
        body = world.moveAndSlide(body, dx, dy, config(0.01)).rect();
      }
      afterOneLap = lap == 0 ? body : afterOneLap;
      assertEquals(afterOneLap.width(), body.width());
      assertEquals(afterOneLap.height(), body.height());
    }
    assertEquals(start.width(), body.width(), Math.ulp(300.0));
    assertEquals(start.height(), body.height(), Math.ulp(300.0));
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 0.01})
  void aBodyLandsRestsAndRunsWithoutSinking(double skin) {
    for (int round = 0; round < 300; round++) {
      CollisionWorld level = CollisionWorld.withCellSize(2);
      double top = rng.nextDouble(-1, 1) * Math.pow(10, round % 5);
      List<Rect> tiles = new ArrayList<>();
      for (int i = -5; i < 50; i++) {
        tiles.add(Rect.of(i * 0.7, top - rng.nextDouble(0.1, 9), (i + 1) * 0.7, top));
      }
      level.addAll(round % 3 == 0 ? Kind.ONE_WAY : Kind.SOLID, tiles);
      Rect start = randomRect(1).translated(0, top + 2);
      Rect landed = level.moveAndSlide(start, 0, -9, config(skin)).rect();
      Rect body = landed;
      for (int step = 0; step < 200; step++) {
        double dx = step < 20 ? 0 : 0.13;
        Movement move = level.moveAndSlide(body, dx, -0.05, config(skin));
        assertTrue(move.onFloor());
        assertFalse(move.onWall());
        assertEquals(dx, move.effectiveOffset().x(), 1e-12);
        body = level.snapToGround(move.rect(), config(skin)).rect();
        assertTrue(body.minY() >= top);
        assertEquals(List.of(), level.query(body));
        assertEquals(top + skin, body.minY(), 1e-10);
        if (step < 20) {
          assertEquals(landed, body);
        } else if (skin > 0) {
          assertEquals(landed.minY(), body.minY());
        }
      }
    }
  }

  @Test
  void queriesGoByExactEdges() {
    List<Collider> row = new ArrayList<>();
    for (int i = 0; i < 200; i++) {
      row.add(world.add(Kind.SOLID, Rect.of(i * 0.1, 0.1, (i + 1) * 0.1, 0.3)));
    }
    for (int i = 1; i < row.size(); i++) {
      assertEquals(List.of(row.get(i)), world.query(row.get(i).rect()));
      assertEquals(row.subList(i - 1, i + 1), world.query(Point.at(i * 0.1, 0.3)));
    }
    assertEquals(List.of(), world.query(Point.at(1, Math.nextUp(0.3))));
  }

  @Test
  void figuresBecomeTheBoxesAroundThem() {
    var figures = List.of(Rect.of(0, 0, 1, 2), Path.builder().build(), Circle.of(Point.ORIGIN, 3));
    assertEquals(
        List.of(Rect.of(0, 0, 1, 2), Rect.of(-3, -3, 3, 3)),
        world.addAll(Kind.SOLID, figures).stream().map(Collider::rect).toList());
  }

  @Test
  void directionsComeAsPoints() {
    Rect body = Rect.of(0, 0, 1, 1);
    Rect wall = Rect.of(3, -5, 4, 5);
    world.add(Kind.SOLID, wall);
    SweepHit hit = SweepHit.of(body, 4, 0, wall).orElseThrow();
    assertEquals(0.5, hit.time());
    assertEquals(Point.at(-1, 0), hit.normal());
    Movement move = world.moveAndSlide(body, 4, 0, config(0));
    assertEquals(Point.at(-1, 0), move.wall().orElseThrow().normal());
    assertEquals(Rect.of(2, 0, 3, 1), move.rect());
    assertEquals(
        body.translated(4, 0), world.moveAndSlide(body, 4, 0, config(0), other -> false).rect());
    assertEquals(Point.at(0, 1), config(0).upDirection());
  }
}
