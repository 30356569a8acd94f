package kinora.engine.core.collision;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import kinora.engine.core.collision.Collider.Kind;
import org.junit.jupiter.api.Test;

class CollisionWorldTest {
  private static final Aabb UNIT = Aabb.fromCenter(0, 0, 0.5, 0.5);

  private final CollisionWorld world = CollisionWorld.withCellSize(1);

  @Test
  void aRemovedColliderNeverMeansItsSuccessor() {
    Collider old = world.add(Kind.SOLID, UNIT);
    assertTrue(world.remove(old));
    Collider next = world.add(Kind.SOLID, UNIT);
    assertEquals(1, next.id());
    assertFalse(world.remove(old));
    assertThrows(IllegalArgumentException.class, () -> world.place(old, UNIT));
    assertEquals(List.of(next), world.query(UNIT));
  }

  @Test
  void anotherWorldsColliderIsNotTakenForOurs() {
    world.add(Kind.SOLID, UNIT);
    assertFalse(world.remove(CollisionWorld.withCellSize(1).add(Kind.SOLID, UNIT)));
    assertEquals(1, world.size());
  }

  @Test
  void hugeCollidersAndQueriesDoNotWalkTheirCells() {
    Collider huge = world.add(Kind.SENSOR, Aabb.fromCenter(0, 0, 1e15, 1e15));
    Collider remote = world.add(Kind.SOLID, UNIT.at(1e14, -1e14));
    assertEquals(List.of(huge), world.query(UNIT));
    assertEquals(List.of(huge, remote), world.query(remote.box()));
    assertEquals(List.of(huge, remote), world.query(Aabb.fromCenter(0, 0, 1e300, 1e300)));
    world.place(huge, UNIT.at(5, 5));
    assertEquals(List.of(), world.query(UNIT));
  }

  @Test
  void aRefusedPlaceLeavesTheColliderWhereItWas() {
    for (int i = 0; i < 50; i++) {
      world.add(Kind.SENSOR, UNIT.at(i, 50));
    }
    Collider wall = world.add(Kind.SOLID, UNIT);
    assertThrows(NullPointerException.class, () -> world.place(wall, (Aabb) null));
    assertEquals(List.of(wall), world.query(UNIT));
  }

  @Test
  void aContactAtTheEndOfASweepIsFoundAcrossACellBoundary() {
    for (int i = 0; i < 50; i++) {
      world.add(Kind.SENSOR, UNIT.at(i, 50));
    }
    world.add(Kind.SOLID, Aabb.fromMinMax(2, 0, 3, 1));
    world.add(Kind.SOLID, Aabb.fromMinMax(-2, 0, -1, 1));
    CollisionConfig config = MoveAndSlideTest.config(0, 1, 0.01);
    assertTrue(world.moveAndSlide(Aabb.fromMinMax(0, 0, 1, 1), 1, 0, config).onWall());
    assertTrue(world.moveAndSlide(Aabb.fromMinMax(0, 0, 1, 1), -1, 0, config).onWall());
  }
}
