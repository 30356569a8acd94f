package kinora.engine.core.collision;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Polygon;
import kinora.engine.api.shape.Polyline;
import kinora.engine.api.shape.Rect;
import kinora.engine.core.collision.Collider.Kind;
import kinora.engine.core.random.Rng;
import org.junit.jupiter.api.Test;

/** Bodies on seeded terrain, judged by the terrain's own height and by the shapes' own geometry. */
class TerrainPropertiesTest {
  private static final int SEEDS = Integer.getInteger("kinora.test.seeds", 60);
  private static final double GRAVITY = 30;

  private static void forEachSeed(Consumer<Rng> property) {
    for (int seed = 0; seed < SEEDS; seed++) {
      try {
        property.accept(Rng.seeded(seed));
      } catch (AssertionError failure) {
        throw new AssertionError("seed " + seed + ": " + failure.getMessage(), failure);
      }
    }
  }

  /** From a 2,000th of a second to two seconds. */
  private static double anyDt(Rng rng) {
    return rng.chance(0.3) ? 1 / 64.0 : StrictMath.pow(10, rng.nextDouble(-3.3, 0.3));
  }

  @Test
  void aRunnerKeepsItsSpeedAndItsFootingOverEveryCrestAndHollow() {
    forEachSeed(
        rng -> {
          var terrain = new Terrain(rng, false, true);
          CharacterBody body = terrain.bodyAt(2);
          for (double speed : new double[] {8, -8}) {
            double dt = anyDt(rng);
            for (int step = 0; step < 300; step++) {
              dt = rng.chance(0.1) ? anyDt(rng) : dt;
              double x = body.box().centerX() + speed * dt;
              if (x < 2 || x > Terrain.WIDTH - 2) {
                break;
              }
              Movement move = body.move(speed * dt, rng.chance(0.5) ? 0 : -GRAVITY * dt * dt);
              assertEquals(x, body.box().centerX(), 1e-8, move::toString);
              assertTrue(move.onFloor() && !move.onWall(), move::toString);
              assertEquals(0, terrain.heightAbove(body.box()), terrain.tolerance, move::toString);
            }
          }
        });
  }

  @Test
  void stepsWithinTheSnapDistanceCostNoSpeedAndAHigherOneStops() {
    forEachSeed(
        rng -> {
          CollisionWorld world = CollisionWorld.withCellSize(2);
          double top = 0;
          for (int x = 0; x < 20; x++) {
            Point from = Point.at(x, top + rng.nextDouble(-0.2, 0.2));
            top = from.y() + (rng.nextBoolean() ? 0 : rng.nextDouble(0.9));
            world.add(
                Kind.SOLID,
                Polygon.of(from, Point.at(x + 1, top), Point.at(x + 1, -9), Point.at(x, -9)));
          }
          world.add(Kind.SOLID, Rect.of(20, -9, 21, top + 0.3));
          var config = CollisionConfig.sideView(rng.pick(Terrain.SKINS), 0.25);
          CharacterBody body = world.addBody(Aabb.fromCenter(0.3, 5, 0.2, 0.5), config);
          body.move(0, -9);
          for (double x = 0.3; x < 18; ) {
            double dx = Math.min(1.5, 8 * anyDt(rng));
            x += dx;
            Movement move = body.move(dx, -0.1 * dx);
            assertTrue(move.onFloor() && !move.onWall(), move::toString);
            assertEquals(x, body.box().centerX(), 1e-8, move::toString);
          }
          assertTrue(body.move(9, 0).onWall());
          assertEquals(20, body.box().maxX(), 0.02);
        });
  }

  @Test
  void aBoxThatOnlyTheGameHoldsLosesNoSpeedEither() {
    forEachSeed(
        rng -> {
          var terrain = new Terrain(rng, false, false);
          Aabb body = terrain.bodyAt(2).box();
          for (int step = 0; step < 300; step++) {
            double dt = anyDt(rng);
            double x = body.centerX() + 8 * dt;
            if (x > Terrain.WIDTH - 2) {
              break;
            }
            Movement move =
                terrain.world.moveAndSlide(body, 8 * dt, -GRAVITY * dt * dt, terrain.config);
            // Among boxes alone, a landing loses the stretch that crosses the skin.
            double lost = terrain.config.skin() * 8 / (GRAVITY * dt);
            boolean landsOnBox =
                move.floor().filter(floor -> floor.collider().shape() instanceof Rect).isPresent();
            assertEquals(x, move.body().centerX(), 1e-8 + (landsOnBox ? lost : 0), move::toString);
            assertFalse(move.onWall(), move::toString);
            body = terrain.world.snapToGround(move.body(), terrain.config).body();
            assertTrue(terrain.heightAbove(body) > -1e-8, move::toString);
          }
        });
  }

  @Test
  void amongCliffsAndLiftsNoBodyTunnelsSinksOrSticks() {
    forEachSeed(
        rng -> {
          var terrain = new Terrain(rng, true, false);
          List<Lift> lifts = new ArrayList<>();
          for (int i = 0; i < 6; i++) {
            lifts.add(new Lift(terrain, rng));
          }
          CharacterBody body = terrain.world.addBody(terrain.size.at(30, 150), terrain.config);
          double vx = 0;
          double vy = 0;
          double dt = anyDt(rng);
          for (int step = 0; step < 300; step++) {
            dt = rng.chance(0.2) ? anyDt(rng) : dt;
            for (Lift lift : lifts) {
              if (lift.crushes(body, dt)) {
                assertTrue(terrain.heightAbove(body.box()) > -1e-8, "crushed into the ground");
                body.place(terrain.size.at(rng.nextDouble(2, Terrain.WIDTH - 2), 150));
                vy = -1000;
              }
            }
            vx = rng.chance(0.1) ? rng.pick(List.of(0.0, 8.0, -8.0, 300.0, -300.0)) : vx;
            vy = body.onFloor() && rng.chance(0.1) ? 14 : vy - GRAVITY * dt;
            Movement move = body.move(vx * dt, vy * dt);
            vy = move.onFloor() || move.onCeiling() ? 0 : vy;

            Aabb box = body.box();
            assertTrue(terrain.heightAbove(box) > -1e-8, move::toString);
            assertTrue(box.minX() > -1e-8 && box.maxX() < Terrain.WIDTH + 1e-8, move::toString);
            lifts.forEach(lift -> lift.assertOutside(box, terrain.config.skin()));
            if (!move.onWall() && !move.onCeiling()) {
              assertEquals(vx * dt, move.effective().x(), terrain.tolerance, move::toString);
            }
            if (!move.onFloor() && !move.onCeiling() && vy * dt < -1) {
              assertTrue(move.effective().y() < 0 || vx != 0, () -> "hangs: " + move);
            }
          }
          lifts.forEach(lift -> terrain.world.remove(lift.collider));
          for (int step = 0; step < 3; step++) {
            body.move(0, -1000);
          }
          assertTrue(body.onFloor(), () -> "never comes to rest: " + body);
          Aabb rest = body.box();
          body.move(0, -1);
          assertEquals(rest.centerX(), body.box().centerX(), terrain.tolerance);
          assertEquals(3, body.move(0, 3).effective().y(), terrain.tolerance, "cannot jump");
        });
  }

  @Test
  void amongJumbledShapesWithAnyUpNoSpeedTakesABodyIntoOneOrOutOfTheRoom() {
    forEachSeed(
        rng -> {
          CollisionWorld world = CollisionWorld.withCellSize(2);
          List<Point> corners = new ArrayList<>(Polygon.regular(Point.ORIGIN, 12, 7).points());
          corners.add(corners.get(0));
          world.add(Kind.SOLID, Polyline.of(corners));
          List<Figure> solids = new ArrayList<>();
          for (int i = 0; i < 20; i++) {
            Point at = Point.polar(rng.nextDouble(4, 12), rng.nextDouble(7));
            solids.add(Polygon.regular(at, 2, rng.nextInt(3, 7)).rotated(rng.nextInt(4), at));
          }
          world.addAll(Kind.SOLID, solids);
          double skin = rng.pick(Terrain.SKINS);
          CollisionConfig config =
              rng.chance(0.3)
                  ? CollisionConfig.topView(skin)
                  : CollisionConfig.of(Point.polar(1, rng.nextDouble(7)), skin, 0.2, 0.6, 0);
          double half = rng.pick(List.of(0.0, 0.3));
          CharacterBody body = world.addBody(Aabb.fromCenter(0, 0, half, half), config);
          for (int step = 0; step < 100; step++) {
            Point way = Point.polar(StrictMath.pow(10, rng.nextDouble(-4, 6)), rng.nextDouble(7));
            if (rng.nextBoolean()) {
              body.move(way.x(), way.y());
            } else {
              Aabb end = world.moveAndSlide(body.box(), way.x(), way.y(), config).body();
              world.removeBody(body);
              body = world.addBody(end, config);
            }
            Rect rect = body.rect();
            assertTrue(Polygon.of(corners).contains(rect.center()), rect::toString);
            for (Figure solid : solids) {
              assertTrue(rect.penetration(solid).filter(p -> p.depth() > 1e-9).isEmpty());
            }
          }
        });
  }

  @Test
  void aRiderKeepsItsPlaceOnAPlatformAtAnySpeed() {
    forEachSeed(
        rng -> {
          CollisionWorld world = CollisionWorld.withCellSize(2);
          Kind kind = rng.pick(List.of(Kind.SOLID, Kind.ONE_WAY));
          Collider lift = world.add(kind, Lift.deck(rng, 0, 0));
          double skin = rng.pick(Terrain.SKINS);
          CharacterBody body =
              world.addBody(Aabb.fromCenter(0, 5, 0.4, 0.7), CollisionConfig.sideView(skin, 0));
          assertTrue(body.move(0, -9).onFloor());
          double height = body.box().centerY() - lift.box().centerY();
          for (int step = 0; step < 20; step++) {
            double dt = anyDt(rng);
            double dx = rng.nextDouble(-40, 40) * dt;
            assertEquals(List.of(), world.movePlatform(lift, dx, rng.nextDouble(-40, 40) * dt));
            assertTrue(body.move(0, -GRAVITY * dt * dt).onFloor());
            assertEquals(lift.box().centerX(), body.box().centerX(), 1e-7);
            assertEquals(height, body.box().centerY() - lift.box().centerY(), 1e-7);
          }
        });
  }

  @Test
  void aThinWallPushesABodyOverHillsAtAnySpeedUntilItIsCrushed() {
    forEachSeed(
        rng -> {
          var terrain = new Terrain(rng, false, true);
          CharacterBody body = terrain.bodyAt(3);
          Collider wall = terrain.world.add(Kind.SOLID, Rect.of(0.5, -200, 0.51, 200));
          while (terrain.world.movePlatform(wall, 50 * anyDt(rng), 0).isEmpty()) {
            assertTrue(body.box().minX() > wall.box().maxX() - terrain.tolerance, "passed");
            assertTrue(body.onFloor());
            assertEquals(0, terrain.heightAbove(body.box()), terrain.tolerance);
          }
          assertEquals(Terrain.WIDTH, body.box().maxX(), terrain.tolerance);
        });
  }

  /** A platform that goes to and fro, into the ground too. */
  private static final class Lift {
    final Collider collider;
    private final CollisionWorld world;
    private final Point home;
    private final Point swing;
    private double time;

    Lift(Terrain terrain, Rng rng) {
      world = terrain.world;
      double x = rng.nextDouble(Terrain.WIDTH);
      Kind kind = rng.pick(List.of(Kind.SOLID, Kind.SOLID, Kind.ONE_WAY));
      collider = world.add(kind, deck(rng, x, terrain.top(x, x) + rng.nextDouble(4)));
      home = collider.rect().center();
      swing = Point.at(rng.nextInt(-1, 2) * 8, rng.nextInt(-1, 2) * 5);
    }

    static Figure deck(Rng rng, double x, double y) {
      Rect box = Rect.centered(Point.at(x, y), 5, rng.pick(List.of(0.01, 1.0)));
      return switch (rng.nextInt(3)) {
        case 0 -> box;
        case 1 -> box.rotated(rng.nextDouble(-0.7, 0.7), box.center());
        default -> Polygon.regular(box.center(), 2, 12);
      };
    }

    boolean crushes(CharacterBody body, double dt) {
      time += dt;
      double dx = home.x() + swing.x() * StrictMath.sin(time) - collider.box().centerX();
      double dy = home.y() + swing.y() * StrictMath.sin(time) - collider.box().centerY();
      return world.movePlatform(collider, dx, dy).contains(body);
    }

    void assertOutside(Aabb body, double skin) {
      if (collider.kind() == Kind.SOLID && body.overlaps(collider.box())) {
        double depth = body.rect().penetration(collider.shape()).map(p -> p.depth()).orElse(0.0);
        assertTrue(depth <= skin + 1e-8, () -> body + " is " + depth + " into " + collider);
      }
    }
  }
}
