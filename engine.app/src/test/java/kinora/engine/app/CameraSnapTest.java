package kinora.engine.app;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import kinora.engine.api.Bounds;
import kinora.engine.api.scene.Camera;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.effects.FollowCamera;
import kinora.engine.app.effects.FollowCamera.Snap;
import kinora.engine.app.intent.Intents;
import kinora.engine.core.time.CatchUp;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CameraSnapTest {
  private static final int RED = 0xFFFF0000;
  private static final int WHITE = 0xFFFFFFFF;
  private static final int BLACK = 0xFF000000;

  /** A red runner before white posts. Filled shapes turn grey wherever they leave the pixels. */
  private static final class Runner implements Scene {
    private final Context context;
    private double before;
    private double x;

    Runner(Context context, Snap snap) {
      this.context = context;
      context.camera().setSnap(snap);
    }

    @Override
    public void update(double dt, Intents intents) {
      before = x;
      x += 47.3 * dt;
      context.camera().follow(Point.at(x, 0));
    }

    @Override
    public Node terrain(Camera camera) {
      Point at = camera.snap(Point.at(before + (x - before) * context.host().interpolation(), 0));
      return Node.group(
          Node.batch(
              batch -> {
                for (int i = -10; i < 40; i++) {
                  batch.rect(8 * i, 0, 4, 100, WHITE);
                }
              }),
          Node.fill(Rect.centered(at, 4, 4), Color.argb(RED)));
    }
  }

  private static Set<Integer> colors(Image picture) {
    return new HashSet<>(IntStream.of(picture.toArgb()).boxed().toList());
  }

  @ParameterizedTest
  @CsvSource({
    "SCREEN_PIXELS, 1, 60",
    "SCREEN_PIXELS, 3, 144",
    "WORLD_UNITS, 1, 144",
    "WORLD_UNITS, 3, 45"
  })
  void theWorldStaysSharpAndItsRunnerStillOnAScreenOfOddSize(Snap snap, int scale, int hz) {
    try (var game =
        App.game(Apps.CONFIG.withResolution(41, 21), context -> new Runner(context, snap))
            .fixedStep(60, CatchUp.of(8, 0))
            .headless(41 * scale, 21 * scale)) {
      game.frame(0);
      IntStream.range(0, 2 * hz).forEach(i -> game.frameWithoutDrawing(1.0 / hz));
      Set<Integer> runnerAt = new HashSet<>();
      Set<Integer> postsAt = new HashSet<>();
      for (int i = 0; i < 40; i++) {
        game.frame(1.0 / hz);
        Image picture = game.screenshot();
        assertEquals(Set.of(BLACK, WHITE, RED), colors(picture));
        runnerAt.add(first(picture, 10 * scale, RED));
        int edge = first(picture, 0, picture.argb(0, 0) == WHITE ? BLACK : WHITE);
        postsAt.add(edge % scale);
      }
      assertEquals(1, runnerAt.size(), "the runner was at " + runnerAt);
      assertEquals(snap == Snap.SCREEN_PIXELS ? scale : 1, postsAt.size());

      game.world().context().camera().setShakeTilt(0.1);
      game.world().context().camera().shake(1);
      for (int i = 0; i < 10; i++) {
        game.frame(1.0 / hz);
        assertEquals(Set.of(BLACK, WHITE, RED), colors(game.screenshot()));
        runnerAt.add(first(game.screenshot(), 10 * scale, RED));
      }
      assertTrue(runnerAt.size() > 1, "nothing shook");
    }
  }

  private static int first(Image picture, int row, int color) {
    return IntStream.range(0, picture.width())
        .filter(x -> picture.argb(x, row) == color)
        .findFirst()
        .orElseThrow();
  }

  @Test
  void itStaysWithinAStepOfItsTruePlaceAndNeverStepsBackOrPastItsLimits() {
    var random = new Random(4);
    Bounds screen = Bounds.of(101, 51);
    for (int run = 0; run < 100; run++) {
      FollowCamera smooth = FollowCamera.of(screen);
      FollowCamera snapped = FollowCamera.of(screen);
      snapped.setSnap(Snap.WORLD_UNITS);
      Set<FollowCamera> both = Set.of(smooth, snapped);
      double zone = run % 2 * random.nextDouble(30);
      double lag = random.nextInt(4) * 0.05;
      for (FollowCamera camera : both) {
        camera.setLimits(Rect.of(-90, -100, 90, 100));
        camera.setDeadZone(zone, zone);
        camera.setLag(lag);
      }
      Point hero = Point.ORIGIN;
      double speed = 0;
      for (int i = 0; i < 300; i++) {
        speed = i % 50 == 0 ? random.nextDouble(-90, 90) : speed;
        double dt = random.nextDouble(0.005, 0.03);
        hero = hero.translated(speed * dt, 0);
        double smoothWas = smooth.camera().position().x();
        double snappedWas = snapped.camera().position().x();
        for (FollowCamera camera : both) {
          camera.follow(hero);
          camera.update(dt);
        }
        double exact = smooth.camera().position().x();
        double x = snapped.camera().position().x();
        assertTrue(x == Math.rint(x) && Math.abs(x - exact) < 1 && Math.abs(x) <= 39.5);
        assertTrue(
            x == snappedWas || Math.signum(x - snappedWas) == Math.signum(exact - smoothWas));
      }
    }
  }
}
