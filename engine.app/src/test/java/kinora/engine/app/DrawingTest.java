package kinora.engine.app;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.IntSummaryStatistics;
import java.util.stream.IntStream;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Filter;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Sprite;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.intent.Intents;
import kinora.engine.core.time.CatchUp;
import kinora.engine.loop.Game;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DrawingTest {
  private static final class Runner implements Scene {
    private final Context context;
    private final boolean blends;
    private double before;
    private double x;

    Runner(Context context, double lag, boolean blends) {
      this.context = context;
      this.blends = blends;
      context.camera().setLag(lag);
    }

    @Override
    public void update(double dt, Intents intents) {
      before = x;
      x += 900 * dt;
      context.camera().follow(Point.at(x, 0));
    }

    @Override
    public Node terrain() {
      double drawn = blends ? before + (x - before) * context.host().interpolation() : x;
      return Node.fill(Rect.centered(Point.at(drawn, 0), 8, 8), Color.WHITE);
    }
  }

  @ParameterizedTest
  @CsvSource({"144, 0.05, true", "144, 0, true", "45, 0.05, true", "144, 0.05, false"})
  void withFixedStepsASteadyRunnerHoldsStillUnderTheCamera(int hz, double lag, boolean blends) {
    try (var game =
        App.game(Apps.CONFIG.withResolution(200, 8), context -> new Runner(context, lag, blends))
            .fixedStep(60, CatchUp.of(8, 0))
            .headless(200, 8)) {
      IntStream.range(0, 2 * hz).forEach(i -> game.frameWithoutDrawing(1.0 / hz));
      var edges = new IntSummaryStatistics();
      for (int i = 0; i < 12; i++) {
        game.frame(1.0 / hz);
        Image picture = game.screenshot();
        edges.accept(
            IntStream.range(0, 200)
                .filter(x -> (picture.argb(x, 4) & 0xFF) > 127)
                .findFirst()
                .orElseThrow());
      }
      assertEquals(edges.getMin(), edges.getMax());
    }
  }

  private static boolean isSharp(Game<App> game) {
    try (var run = game.headless(16, 16)) {
      run.frames(1);
      return run.screenshot().argb(8, 8) == 0xFFFFFFFF;
    }
  }

  @Test
  void theFilterComesFromTheGameOrTheConfig() {
    Sprite art = Sprite.of(Image.ofArgb(2, 1, new int[] {0xFF000000, 0xFFFFFFFF}));
    var scene =
        new Scene() {
          @Override
          public Node terrain() {
            return Node.image(art, Point.ORIGIN);
          }
        };
    AppConfig config = Apps.CONFIG.withResolution(2, 1);
    assertTrue(!isSharp(App.game(config, context -> scene)));
    assertTrue(isSharp(App.game(config, context -> scene).filter(Filter.NEAREST)));
    assertTrue(isSharp(App.game(config.withFilter(Filter.NEAREST), context -> scene)));
  }
}
