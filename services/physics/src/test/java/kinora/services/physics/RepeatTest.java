package kinora.services.physics;

import static kinora.services.physics.Scene.DT;
import static kinora.services.physics.Scene.box;
import static kinora.services.physics.Scene.disc;
import static kinora.services.physics.Scene.dynamic;
import static kinora.services.physics.Scene.slab;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import org.junit.jupiter.api.Test;

/** A chaotic scene, in which a difference in any last bit grows until it shows. */
class RepeatTest {
  /** HotSpot's sine differs from StrictMath's; this also holds with -XX:-UseLibmIntrinsic. */
  @Test
  void fastSpinningBodiesEndInTheSamePlaceOnEveryJvm() {
    var random = new Random(1);
    var scene = new Scene(32, 300);
    scene.fixed(slab(-201, -201, 201, -200), slab(-201, 200, 201, 201));
    scene.fixed(slab(-201, -200, -200, 200), slab(200, -200, 201, 200));
    List<Long> bodies = new ArrayList<>();
    for (int i = 0; i < 16; i++) {
      Fixture part = i % 3 == 0 ? disc(9) : box(30, 8);
      RigidBody body = dynamic(part.withRestitution(0.8), slab(5, 2, 14, 9));
      body = (i % 2 == 0 ? body.asFast() : body).withDamping(i % 4 * 0.1);
      bodies.add(scene.add(body, i % 4 * 80 - 120, i / 4 * 80 - 120));
    }
    join(scene.physics, bodies);
    long hash = 0;
    for (int step = 0; step < 300; step++) {
      var kick = new Velocity(spread(random, 3000), spread(random, 3000), spread(random, 60));
      scene.entities.set(bodies.get(random.nextInt(16)), kick);
      scene.run(DT);
      for (long body : bodies) {
        hash = 31 * hash + List.of(scene.x(body), scene.y(body), scene.angle(body)).hashCode();
      }
      hash += scene.physics.overlapping(Rect.centered(Point.ORIGIN, 150, 150)).size();
    }
    assertEquals(8030617135774670682L, hash);
  }

  private static double spread(Random random, double most) {
    return most * (2 * random.nextDouble() - 1);
  }

  private static void join(Simulation physics, List<Long> bodies) {
    List<Point> at = bodies.stream().map(body -> physics.pose(body).position()).toList();
    physics.hinge(bodies.get(0), bodies.get(1), at.get(0)).setLimits(-1, 1);
    physics.slider(bodies.get(2), bodies.get(3), 0.3).setLimits(-20, 20);
    physics.weld(bodies.get(4), bodies.get(5));
    physics.rod(bodies.get(6), at.get(6), bodies.get(7), at.get(7));
    physics.rope(bodies.get(8), at.get(8), bodies.get(9), at.get(9), 100);
    physics.spring(bodies.get(10), at.get(10), bodies.get(11), at.get(11), 3, 0.2);
  }
}
