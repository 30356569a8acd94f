package kinora.engine.core.collision;

import static kinora.engine.core.collision.MoveAndSlideTest.config;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import kinora.engine.core.collision.Collider.Kind;
import kinora.engine.core.internal.collision.CollisionAxis;
import kinora.engine.core.random.Rng;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The faces between adjacent tiles never catch a body. */
class SeamTest {
  private static final int TILES = 1000;

  @ParameterizedTest
  @CsvSource({
    // tile size, skin, starting gap, dt
    "1, 0.01, 0.01, 0.0166667", "1, 0.01, 0, 0.004", "1, 0.01, -0.005, 0.01",
    "1, 0.01, 0.01, 0.25", "1, 0, 0, 0.125", "0.1, 0, 0, 0.0166667",
    "0.3, 0.001, 0, 0.0083333", "16, 0.01, 0.01, 0.0333333", "0.7, 0, 0, 20",
  })
  void aBoxSlidesOverAThousandTilesAtFullSpeed(double size, double skin, double gap, double dt) {
    for (CollisionAxis along : CollisionAxis.values()) {
      CollisionAxis across = along.other();
      CollisionWorld world = CollisionWorld.withCellSize(2 * size);
      List<Integer> order = new ArrayList<>(IntStream.range(0, TILES).boxed().toList());
      Rng.seeded(1).shuffle(order);
      for (int i : order) {
        // Tiles of different depths, whose tops agree only to within rounding.
        double depth = (1 + i % 3) * size;
        Aabb tile = box(along, (i + 0.5) * size, 3 * size - depth / 2, size / 2, depth / 2);
        world.add(Kind.SOLID, tile);
      }
      Aabb body = box(along, 0.5 * size, 3.5 * size + gap, size / 2, size / 2);
      double run = 8 * size * dt;
      double fall = -50 * size * dt * dt;
      int steps = (int) ((TILES - 2) * size / run);
      for (int step = 0; step < steps; step++) {
        Movement move =
            world.moveAndSlide(body, along.of(run, fall), along.of(fall, run), config(0, 1, skin));
        body = move.body();
        assertEquals(run, along.of(move.effective().x(), move.effective().y()), 1e-9 * size);
      }
      assertEquals(3.5 * size, across.center(body), skin + 1e-9);
    }
  }

  @ParameterizedTest
  @CsvSource({"0, 1, -1", "1, 1, -1", "0, 0, -1", "0, -1, -1", "0, 1, 1", "1, 1, 1", "0, -1, 1"})
  void aSeamInAWallIsNeitherFloorNorCeiling(double gap, double dx, double dy) {
    CollisionWorld world = CollisionWorld.withCellSize(1);
    for (int i = 5; i >= -5; i--) {
      world.add(Kind.SOLID, Aabb.fromCenter(1, i * dy, 0.5, 0.5));
    }
    Movement move =
        world.moveAndSlide(Aabb.fromCenter(-gap, 0, 0.5, 0.5), 3 * dx, 3 * dy, config(0, 1, 0.01));
    assertFalse(move.onFloor() || move.onCeiling(), move.toString());
    assertEquals(3 * dy, move.effective().y(), 0.011);
  }

  @Test
  void aJumpFromExactlyOnASeamIsNotStopped() {
    CollisionWorld world = CollisionWorld.withCellSize(1);
    world.add(Kind.SOLID, Aabb.fromCenter(0, 0, 0.5, 0.5));
    world.add(Kind.SOLID, Aabb.fromCenter(1, 0, 0.5, 0.5));
    Movement move = world.moveAndSlide(Aabb.fromCenter(0, 1, 0.5, 0.5), 1, 1, config(0, 1, 0.01));
    assertEquals(Aabb.fromCenter(1, 2, 0.5, 0.5), move.body());
  }

  @Test
  void aRealStepStillBlocksHoweverLow() {
    CollisionWorld world = CollisionWorld.withCellSize(1);
    world.add(Kind.SOLID, Aabb.fromCenter(0, 0, 0.5, 0.5));
    world.add(Kind.SOLID, Aabb.fromCenter(1, 0.001, 0.5, 0.5));
    assertTrue(
        world.moveAndSlide(Aabb.fromCenter(-0.2, 1, 0.5, 0.5), 1, 0, config(0, 1, 0.01)).onWall());
  }

  private static Aabb box(
      CollisionAxis along, double at, double height, double halfAlong, double halfUp) {
    return Aabb.fromCenter(
        along.of(at, height), along.of(height, at),
        along.of(halfAlong, halfUp), along.of(halfUp, halfAlong));
  }
}
