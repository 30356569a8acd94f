package kinora.engine.core.collision;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Polygon;
import kinora.engine.api.shape.Rect;
import kinora.engine.api.shape.Segment;
import kinora.engine.core.collision.Collider.Kind;
import kinora.engine.core.random.Rng;
import org.junit.jupiter.api.Test;

class CastTest {
  private final CollisionWorld world = CollisionWorld.withCellSize(1);

  @Test
  void aRayFindsTheNearestSolidAndSlipsThroughNoSeam() {
    Collider left = world.add(Kind.SOLID, Rect.of(-1, -1, 0, 0));
    world.add(Kind.SOLID, Rect.of(0, -1, 1, 0));
    Collider plank = world.add(Kind.ONE_WAY, Rect.of(-1, 1, 1, 2));
    assertEquals(
        Optional.of(new CastHit(left, 0.5, Point.ORIGIN, Point.at(0, 1))),
        world.raycast(Point.at(0, 4), Point.at(0, -4)));
    assertEquals(1, world.raycast(Point.at(0.5, 4), Point.at(0.5, 0)).orElseThrow().time());
    assertEquals(Optional.empty(), world.raycast(Point.at(0.5, 0), Point.at(0.5, 4)));
    assertEquals(
        Optional.of(new CastHit(plank, 0.25, Point.at(0.5, 1), Point.at(0, -1))),
        world.raycast(Point.at(0.5, 0), Point.at(0.5, 4), any -> true));
    assertEquals(0, world.raycast(Point.at(0.5, -0.1), Point.at(0.5, 4)).orElseThrow().time());
  }

  @Test
  void aShapeSlidesAlongAFloorAndMeetsAWallInTheMiddleOfWhatTouches() {
    world.addAll(Kind.SOLID, List.of(Rect.of(0, -1, 2, 0), Rect.of(2, -1, 9, 0)));
    Collider step = world.add(Kind.SOLID, Rect.of(5, 0, 6, 0.5));
    assertEquals(
        Optional.of(new CastHit(step, 0.5, Point.at(5, 0.25), Point.at(-1, 0))),
        world.cast(Rect.of(0, 0, 1, 1), 8, 0));
    assertEquals(0.5, world.cast(Circle.of(Point.at(3, 3), 1), 0, -4).orElseThrow().time(), 0.003);
  }

  @Test
  void castsAgreeWithTheFiguresOwnGeometry() {
    Rng rng = Rng.seeded(1);
    List<Figure> solids = new ArrayList<>();
    for (int i = 0; i < 25; i++) {
      solids.add(figure(rng));
    }
    world.addAll(Kind.SOLID, solids);
    int hits = 0;
    for (int i = 0; i < 400; i++) {
      Figure shape = rng.nextBoolean() ? figure(rng) : place(rng);
      Point way = place(rng);
      Optional<CastHit> hit = world.cast(shape, way.x(), way.y());
      double time = hit.map(CastHit::time).orElse(1.0);
      for (int part = 0; part < 20 && time > 0; part++) {
        Figure before = shape.translated(way.x() * time * part / 20, way.y() * time * part / 20);
        assertTrue(solids.stream().noneMatch(before::intersects), "cast " + i);
      }
      if (hit.isPresent()) {
        Figure there = shape.translated(way.x() * time, way.y() * time);
        Figure solid = hit.get().collider().shape();
        assertEquals(0, there.distance(solid), 1e-9, "cast " + i);
        if (time > 0) {
          hits++;
          assertEquals(0, hit.get().point().distance(solid), 1e-9, "cast " + i);
          assertEquals(0, hit.get().point().distance(there), 1e-9, "cast " + i);
        }
      }
    }
    assertTrue(hits > 100, hits + " hits");
  }

  private static Point place(Rng rng) {
    return Point.at(rng.nextDouble(-20, 20), rng.nextDouble(-20, 20));
  }

  private static Figure figure(Rng rng) {
    Point at = place(rng);
    return switch (rng.nextInt(4)) {
      case 0 -> Rect.centered(at, 2, 1);
      case 1 -> Segment.of(at, at.toward(place(rng), 0.2));
      case 2 -> Polygon.of(at, at.translated(3, 1), at.translated(1, 1), at.translated(0, 3));
      default -> Polygon.regular(at, 1.5, rng.nextInt(3, 8)).rotated(rng.nextDouble(6), at);
    };
  }
}
