package kinora.engine.core.collision;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.FillRule;
import kinora.engine.api.shape.Path;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Polygon;
import kinora.engine.api.shape.Polyline;
import kinora.engine.api.shape.Rect;
import kinora.engine.core.collision.Collider.Kind;
import kinora.engine.core.random.Rng;
import org.junit.jupiter.api.Test;

class SlopeTest {
  private static final CollisionConfig SIDE = CollisionConfig.sideView(0.01, 0.25);
  private static final Polygon RAMP = Polygon.of(Point.ORIGIN, Point.at(9, 0), Point.at(9, 9));

  private final CollisionWorld world = CollisionWorld.withCellSize(2);

  private record Piece(Figure shape, Kind kind) implements ColliderSource {}

  private static Rect feetAt(double x, double y) {
    return Rect.of(x - 0.5, y, x + 0.5, y + 1);
  }

  @Test
  void theLongestMoveIsStoppedAndALongerOneRefused() {
    Collider ramp = world.add(Kind.SOLID, RAMP);
    CharacterBody body = world.addBody(feetAt(4, 20), SIDE);
    assertThrows(IllegalArgumentException.class, () -> body.move(0, -1e300));
    assertThrows(IllegalArgumentException.class, () -> world.movePlatform(ramp, 1e300, 0));
    assertTrue(body.move(0, -1e15).onFloor());
    assertEquals(4.5, body.rect().minY(), 0.02);
  }

  @Test
  void theSteepestAngleDecidesWhatIsClimbedAndWhatIsSlidDown() {
    world.add(Kind.SOLID, Rect.of(-9, -1, 9, 0));
    world.add(Kind.SOLID, RAMP);
    CharacterBody climber = world.addBody(feetAt(-2, 0), SIDE);
    assertEquals(-Math.sqrt(0.5), climber.move(5, 0).floor().orElseThrow().normalX(), 1e-12);
    Aabb rest = climber.box();
    assertTrue(climber.move(0, -9).downBlocked());
    assertEquals(rest, climber.box());
    assertTrue(climber.move(-1, -0.001).downBlocked());

    CollisionConfig gentle = SIDE.withMaxSlope(Math.toRadians(44));
    assertEquals(Math.toRadians(44), gentle.maxSlope(), 1e-12);
    CharacterBody walker = world.addBody(feetAt(-2, 0), gentle);
    Movement stopped = walker.move(5, -0.1);
    assertTrue(stopped.onWall() && stopped.onFloor());
    assertEquals(-0.5, walker.box().centerX(), 0.02);
    walker.place(feetAt(5, 6));
    Movement sliding = walker.move(1, -3);
    assertFalse(sliding.onFloor() || sliding.downBlocked());
    assertEquals(3, walker.rect().minY(), 1e-9);
  }

  @Test
  void aBodyStepsDownByTheSnapDistanceAndNoMore() {
    world.addAll(Kind.SOLID, List.of(Rect.of(0, -9, 2, 0), Rect.of(2, -9, 4, -0.2)));
    world.add(Kind.SOLID, Rect.of(4, -9, 9, -0.6));
    CharacterBody body = world.addBody(feetAt(1, 0), SIDE);
    assertTrue(body.move(2, 0).onFloor());
    assertFalse(body.move(2, 0).onFloor());
    assertEquals(-0.19, body.rect().minY(), 1e-9);
  }

  @Test
  void aOneWaySlopeIsPassedFromBelowAndHasNoLedgeAtItsJoints() {
    world.add(Kind.ONE_WAY, Polyline.of(Point.ORIGIN, Point.at(2, 2), Point.at(4, 4)));
    CharacterBody body = world.addBody(feetAt(2, -1), SIDE);
    assertEquals(List.of(), body.move(0, 3.2).contacts());
    assertEquals(List.of(), body.move(0, -3.2).contacts());
    body.move(0, 5);
    assertTrue(body.move(0, -5).onFloor());
    assertEquals(2.5, body.rect().minY(), 0.02);
    body.setFilter(collider -> collider.kind() != Kind.ONE_WAY);
    assertFalse(body.move(0, -5).onFloor());
  }

  @Test
  void aBodyThatIsPlacedWithItsFeetOnASlopeStandsOnIt() {
    world.add(Kind.SOLID, RAMP);
    CharacterBody body = world.addBody(feetAt(4, 4), SIDE);
    assertTrue(body.onFloor());
    assertEquals(4.5, body.rect().minY(), 0.02);
  }

  @Test
  void fromAboveABodySlidesAlongAWallAtAnyAngle() {
    world.add(Kind.SOLID, RAMP);
    Movement move = world.addBody(feetAt(4, 4.5), CollisionConfig.topView(0)).move(0, -2);
    assertTrue(move.onWall() && !move.onFloor());
    assertEquals(0, Point.at(-1, -1).distance(move.effectiveOffset()), 1e-9);
  }

  @Test
  void aColliderKeepsItsShapeAndItsSource() {
    Piece piece = new Piece(RAMP, Kind.SENSOR);
    Collider ramp = world.addAll(List.of(piece, new Piece(Polygon.of(), Kind.SOLID))).get(0);
    assertEquals(Optional.of(piece), ramp.source(Piece.class));
    assertEquals(Optional.empty(), world.add(Kind.SOLID, feetAt(50, 0)).source(Piece.class));
    assertEquals(List.of(), world.moveAndSlide(feetAt(1, 5), 2, 0, SIDE).sensors());
    assertEquals(List.of(ramp), world.moveAndSlide(feetAt(1, 5), 30, 0, SIDE).sensors());
    world.place(ramp, ramp.rect().translated(0, 4));
    assertEquals(RAMP.translated(0, 4), ramp.shape());
    assertEquals(List.of(ramp), world.query(Point.at(2, 6)));
    assertEquals(List.of(), world.query(feetAt(1, 7)));
    assertThrows(IllegalArgumentException.class, () -> world.place(ramp, feetAt(0, 0)));
  }

  @Test
  void anyOutlineCollidesWhereItIsFilled() {
    Rng rng = Rng.seeded(1);
    for (int i = 0; i < 200; i++) {
      List<Point> points = new ArrayList<>();
      Path.Builder path = Path.builder().fillRule(FillRule.EVEN_ODD).moveTo(0, 0);
      for (int corner = rng.nextInt(3, 10); corner > 0; corner--) {
        points.add(Point.at(rng.nextInt(8), rng.nextInt(8)));
        path.lineTo(points.get(points.size() - 1));
      }
      Figure disc = Circle.of(Point.at(4, 4), 3);
      Figure figure = rng.pick(List.of(Polygon.of(points), path.close().build(), disc));
      Collider collider = world.add(Kind.SOLID, figure);
      for (int probe = 0; probe < 40; probe++) {
        Point at = Point.at(rng.nextDouble(8), rng.nextDouble(8));
        if (figure.project(at).distance(at) > 0.03) {
          assertEquals(figure.contains(at), !world.query(at).isEmpty(), figure + " at " + at);
        }
      }
      world.remove(collider);
    }
  }

  @Test
  void badInputIsRefused() {
    CharacterBody body = world.addBody(feetAt(0, 0), SIDE);
    List<Runnable> bad =
        List.of(
            () -> SIDE.withMaxSlope(45),
            () -> SIDE.withMaxSlope(Math.PI / 2),
            () -> SIDE.withMaxSlope(Double.NaN),
            () -> CollisionConfig.topView(-1),
            () -> body.move(Double.NaN, 0),
            () -> world.add(Kind.SOLID, Polygon.of()),
            () -> world.add(Kind.SOLID, Point.ORIGIN.join(Point.at(1, 1))));
    bad.forEach(call -> assertThrows(IllegalArgumentException.class, call::run));
    assertEquals(0, world.size());
    assertFalse(CollisionWorld.withCellSize(1).removeBody(body));
    assertTrue(world.removeBody(body));
    assertThrows(IllegalStateException.class, () -> body.move(0, 0));
  }
}
