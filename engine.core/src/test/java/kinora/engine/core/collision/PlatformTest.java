package kinora.engine.core.collision;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Polygon;
import kinora.engine.api.shape.Rect;
import kinora.engine.core.collision.Collider.Kind;
import org.junit.jupiter.api.Test;

class PlatformTest {
  private static final Rect DECK = Rect.of(-2, -0.1, 2, 0);

  private final CollisionWorld world = CollisionWorld.withCellSize(2);

  private CharacterBody bodyAt(double x, double y) {
    return world.addBody(Rect.of(x - 0.5, y, x + 0.5, y + 1), CollisionConfig.sideView(0.01, 0.1));
  }

  @Test
  void aSolidLiftCrushesAgainstACeilingAndAOneWayLiftPassesOn() {
    world.add(Kind.SOLID, Rect.of(-50, 5, 50, 5.01));
    Collider solid = world.add(Kind.SOLID, DECK);
    Collider plank = world.add(Kind.ONE_WAY, DECK.translated(10, 0));
    CharacterBody crushed = bodyAt(0, 0);
    CharacterBody spared = bodyAt(10, 0);
    assertEquals(List.of(), world.movePlatform(solid, 0, 3.9));
    assertEquals(List.of(crushed), world.movePlatform(solid, 0, 1e4));
    assertEquals(List.of(), world.movePlatform(plank, 0, 1e4));
    assertEquals(4.99, crushed.rect().maxY(), 1e-9);
    assertEquals(4.99, spared.rect().maxY(), 1e-9);
    assertFalse(spared.onFloor());
  }

  @Test
  void aFallingBlockCrushesOnlyWhatIsBeneathItForAsLongAsTheyOverlap() {
    world.add(Kind.SOLID, Rect.of(-50, -1, 50, 0));
    Collider block = world.add(Kind.SOLID, Rect.of(-2, 3, 2, 5));
    CharacterBody under = bodyAt(0, 0);
    CharacterBody beside = bodyAt(2.5, 0);
    bodyAt(0, 5);
    assertEquals(List.of(under), world.movePlatform(block, 0, -2.5));
    assertEquals(List.of(under), world.movePlatform(block, 0, -0.1));
    assertEquals(2.5, beside.box().centerX());
    assertEquals(0.01, under.rect().minY(), 1e-9);
  }

  @Test
  void aRisingLiftPicksABodyUpAndASinkingOneSetsItDown() {
    Collider ground = world.add(Kind.SOLID, Rect.of(-50, -9, 50, 0));
    Collider lift = world.add(Kind.ONE_WAY, DECK.translated(0, -3));
    CharacterBody body = bodyAt(0, 0);
    world.movePlatform(lift, 0, 10);
    assertEquals(7.01, body.rect().minY(), 1e-9);
    assertEquals(lift, body.floor().orElseThrow().collider());
    world.movePlatform(lift, 0, -10);
    assertEquals(0.01, body.rect().minY(), 1e-9);
    assertEquals(ground, body.floor().orElseThrow().collider());
  }

  @Test
  void aWallSweepsARiderOffAndSensorsOnTheWayAreReportedOnce() {
    Collider ferry = world.add(Kind.SOLID, DECK);
    Collider coin = world.add(Kind.SENSOR, Rect.of(4, 0.4, 4.1, 0.5));
    world.add(Kind.SOLID, Rect.of(10, 0.5, 11, 9));
    CharacterBody body = bodyAt(0, 0);
    assertEquals(List.of(), world.movePlatform(ferry, 30, 0));
    assertEquals(9.99, body.rect().maxX(), 1e-9);
    assertFalse(body.onFloor());
    assertEquals(List.of(coin), body.move(0, 0).sensors());
    assertEquals(List.of(), body.move(0, 0).sensors());
  }

  @Test
  void anOverhangPushesAlongTheGroundAndAFilterIsHeeded() {
    world.add(Kind.SOLID, Rect.of(-50, -1, 50, 0));
    Collider prow =
        world.add(Kind.SOLID, Polygon.of(Point.at(-9, 0), Point.at(-1, 3), Point.at(-9, 3)));
    CharacterBody pushed = bodyAt(0, 0);
    CharacterBody ghost = bodyAt(0, 0);
    ghost.setFilter(collider -> !collider.equals(prow));
    assertEquals(List.of(), world.movePlatform(prow, 20, 0));
    assertEquals(11 + 8 / 3.0, pushed.rect().minX(), 0.1);
    assertEquals(0, ghost.box().centerX());
  }

  @Test
  void aSawIsMetByTheBodyThatItPassesOverButNotByOneThatRidesAlong() {
    Collider ferry = world.add(Kind.SOLID, DECK);
    Collider saw = world.add(Kind.SENSOR, Rect.of(-1.6, 0.4, -1.5, 0.5));
    CharacterBody body = bodyAt(0, 0);
    world.movePlatform(List.of(ferry, saw), 30, 0);
    assertEquals(List.of(), body.move(0, 0).sensors());
    assertEquals(List.of(), world.movePlatform(saw, 30, 0));
    assertEquals(List.of(saw), body.move(0, 0).sensors());
    assertEquals(30, body.box().centerX(), 1e-9);
  }

  @Test
  void aBodySaysHowFarItWasCarriedSinceItsLastMove() {
    Collider lift = world.add(Kind.SOLID, DECK);
    CharacterBody body = bodyAt(0, 0);
    world.movePlatform(lift, 1, 2);
    world.movePlatform(lift, 0.5, 1);
    assertEquals(0, Point.at(1.5, 3).distance(body.carriedOffset()), 1e-9);
    body.move(0, 1);
    world.movePlatform(lift, 1, 0);
    assertEquals(Point.ORIGIN, body.carriedOffset());
  }

  @Test
  void aBodyRidesOnTheShouldersOfOneThatWalksAndJumpsOnALift() {
    Collider lift = world.add(Kind.SOLID, DECK);
    CharacterBody lower = bodyAt(0, 0);
    Collider shoulders = world.add(Kind.ONE_WAY, lower.box());
    lower.setFilter(collider -> !collider.equals(shoulders));
    CharacterBody upper = bodyAt(0, lower.rect().maxY());
    for (int step = 0; step < 60; step++) {
      assertEquals(List.of(), world.movePlatform(lift, 0.1, step < 30 ? 0.2 : -0.2));
      Aabb box = lower.move(0.02, step % 10 == 0 ? 0.9 : -0.1).body();
      Aabb was = shoulders.box();
      world.movePlatform(shoulders, box.centerX() - was.centerX(), box.centerY() - was.centerY());
      assertTrue(upper.move(0, -0.1).onFloor());
      assertEquals(
          0, box.rect().center().translated(0, 1.01).distance(upper.rect().center()), 1e-9);
    }
  }

  @Test
  void aBodyOnTwoFloorsGoesOnceWithTheOneUnderItsMiddle() {
    Collider dock = world.add(Kind.SOLID, DECK.translated(-2, 0));
    Collider ferry = world.add(Kind.SOLID, DECK.translated(2, 0));
    List<CharacterBody> bodies = List.of(bodyAt(-0.3, 0), bodyAt(-0.05, 0), bodyAt(0.05, 0));
    for (double dx : new double[] {0.1, -0.1}) {
      for (List<Collider> order : List.of(List.of(dock, ferry), List.of(ferry, dock))) {
        order.forEach(part -> world.movePlatform(part, dx, 0));
        for (CharacterBody body : bodies) {
          assertEquals(dx, body.carriedOffset().x(), 1e-9);
          body.move(0, -0.1);
        }
      }
    }
    world.movePlatform(ferry, 5, 0);
    assertEquals(-0.05, bodies.get(1).box().centerX(), 1e-9);
    assertEquals(5.05, bodies.get(2).box().centerX(), 1e-9);
  }

  @Test
  void aCabinMovesAsOne() {
    List<Collider> cabin = world.addAll(Kind.SOLID, List.of(DECK, DECK.translated(0, 1.2)));
    CharacterBody body = bodyAt(0, 0);
    assertEquals(List.of(), world.movePlatform(cabin, 3, 50));
    assertEquals(0, Point.at(3, 50.51).distance(body.rect().center()), 1e-9);
    assertTrue(world.remove(cabin.get(1)));
    assertThrows(IllegalArgumentException.class, () -> world.movePlatform(cabin, 1, 0));
    assertEquals(3, cabin.get(0).box().centerX());
  }
}
