package kinora.engine.core.collision;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import kinora.engine.core.collision.Collider.Kind;
import kinora.engine.core.random.Rng;
import org.joml.Vector2d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RisingFloorTest {
  private static final double SKIN = 0.01;
  private static final double DT = 1 / 60.0;

  private final CollisionConfig config = config(1);
  private final CollisionWorld world = CollisionWorld.withCellSize(32);

  private static CollisionConfig config(double up) {
    return CollisionConfig.of(new Vector2d(0, up), SKIN, 4, 0.7, 0.0001);
  }

  @ParameterizedTest
  @CsvSource({"ONE_WAY, 1", "ONE_WAY, -1", "SOLID, 1", "SOLID, -1"})
  void aBodyAboveARisingFloorEndsUpStandingOnIt(Kind kind, double up) {
    Rng rng = Rng.seeded(1);
    for (int drop = 0; drop < 300; drop++) {
      Collider lift = world.add(kind, Aabb.fromCenter(0, 0, 20, rng.nextDouble(3)));
      Aabb body = Aabb.fromCenter(rng.nextDouble(-24, 24), up * rng.nextDouble(40, 90), 5, 8);
      double rise = rng.nextDouble(900) * DT;
      double speed = rng.nextDouble(-300, 300);
      boolean carried = rng.nextBoolean();
      boolean standing = false;
      for (int step = 0; step < 120; step++) {
        world.place(lift, lift.box().translated(0, up * rise));
        speed -= 800 * DT;
        body = body.translated(0, standing && carried ? up * rise : 0);
        Movement move = world.moveAndSlide(body, 0, up * speed * DT, config(up));
        body = move.body();
        standing = move.onFloor();
        speed = move.downBlocked() ? 0 : speed;
      }
      double gap = up * (body.centerY() - lift.box().centerY()) - 8 - lift.box().halfHeight();
      assertEquals(0, gap, 2 * SKIN, "drop " + drop);
      assertTrue(standing, "drop " + drop);
      world.remove(lift);
    }
  }

  @Test
  void aBodyThatWasBeneathTheTopStillFallsThrough() {
    Collider lift = world.add(Kind.ONE_WAY, Aabb.fromMinMax(-20, -6, 20, 0));
    world.place(lift, lift.box().translated(0, 1));
    assertFalse(world.moveAndSlide(feetAt(-0.1), 0, -1, config).onFloor());
    assertEquals(1 + SKIN, world.snapToGround(feetAt(0.1), config).body().minY(), 1e-9);
    world.place(lift, lift.box());
    assertFalse(world.moveAndSlide(feetAt(0.1), 0, -1, config).onFloor());
  }

  @Test
  void aPlatformThatWasPutElsewhereCatchesNothing() {
    Collider ledge = world.add(Kind.ONE_WAY, Aabb.fromMinMax(-20, -1, 20, 0));
    for (double jump : new double[] {10, 600, 600}) {
      world.place(ledge, ledge.box().translated(0, jump));
      assertFalse(world.moveAndSlide(feetAt(ledge.box().maxY() - 5), 0, -1, config).onFloor());
    }
  }

  @Test
  void noBodyIsLiftedIntoACeiling() {
    world.add(Kind.SOLID, Aabb.fromMinMax(-20, 16.5, 20, 30));
    Collider lift = world.add(Kind.ONE_WAY, Aabb.fromMinMax(-20, -6, 20, 0));
    world.place(lift, lift.box().translated(0, 1));
    assertEquals(feetAt(SKIN), world.moveAndSlide(feetAt(SKIN), 0, 0, config).body());
  }

  private static Aabb feetAt(double y) {
    return Aabb.fromCenter(0, y + 8, 5, 8);
  }
}
