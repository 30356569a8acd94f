package kinora.examples.platformer;

import java.util.ArrayList;
import java.util.List;
import kinora.engine.api.scene.Batch;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.core.hash.CanonicalWrite;
import kinora.engine.core.hash.StateHasher;
import kinora.engine.core.math.Easing;
import kinora.engine.core.math.Vectors;
import kinora.engine.core.random.Rng;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/** Dust, glitter, spray and confetti. A spark's path follows from its launch and its age. */
final class Sparks implements CanonicalWrite {
  record Burst(int count, double speed, double gravity, double life, List<Integer> rgb) {}

  private record Spark(Burst burst, Point from, Vector2dc velocity, int rgb, double born) {}

  static final Burst DUST = new Burst(6, 32, 60, 0.35, List.of(0xFFF3DC, 0xD9B9A0));
  static final Burst GLITTER = new Burst(12, 85, 260, 0.45, List.of(0xFFE14D, 0xFFFBD0));
  static final Burst SPRAY = new Burst(24, 150, 520, 0.6, List.of(0xE6FAFF, 0x5AB9E1));
  static final Burst CONFETTI =
      new Burst(90, 130, 110, 1.6, List.of(0xFFE14D, 0x3FD6C6, 0xF0456B, 0xFFF3DC));

  private final Rng rng;
  private final List<Spark> sparks = new ArrayList<>();
  private double now;

  Sparks(long seed) {
    rng = Rng.seeded(seed);
  }

  void launch(Burst burst, Point at) {
    for (int i = 0; i < burst.count; i++) {
      Vector2d velocity =
          Vectors.fromAngle(rng.nextDouble(Math.PI)).mul(burst.speed * rng.nextDouble(0.3, 1));
      sparks.add(new Spark(burst, at, velocity, rng.pick(burst.rgb), now));
    }
  }

  void advanceTo(double seconds) {
    now = seconds;
    sparks.removeIf(spark -> now - spark.born > spark.burst.life);
  }

  Node node() {
    return Node.batch(batch -> sparks.forEach(spark -> draw(batch, spark)));
  }

  @Override
  public void writeTo(StateHasher hasher) {
    hasher.write(rng).sequence(sparks, (h, s) -> h.f64(s.velocity.x()).f64(s.velocity.y()));
  }

  private void draw(Batch batch, Spark spark) {
    double age = now - spark.born;
    double x = spark.from.x() + spark.velocity.x() * age;
    double y = spark.from.y() + (spark.velocity.y() - spark.burst.gravity * age / 2) * age;
    double size = 2 * (1 - Easing.CUBIC_IN.apply(age / spark.burst.life));
    batch.rect(x, y, size, size, Color.rgb(spark.rgb).argb());
  }
}
