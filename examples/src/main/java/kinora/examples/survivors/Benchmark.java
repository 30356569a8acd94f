package kinora.examples.survivors;

import java.util.Arrays;
import java.util.Locale;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.App;
import kinora.engine.loop.Headless;
import kinora.examples.survivors.arena.Run;

/** Times whole frames of the real game on the software backend, with the bot in a crowd. */
final class Benchmark {
  private static final int ENEMIES = 2000;
  private static final int WARM_UP = 1500;
  private static final int MEASURED = 1500;

  private Benchmark() {}

  static void run() {
    try (Headless<App> game =
        Survivors.game(Survivors.config(), host -> true).backend("software").headless(1280, 720)) {
      game.frames(60);
      Run run = game.world().scene(RunScene.class).run();
      run.keepCrowd(ENEMIES);
      for (int i = 0; i < WARM_UP; i++) {
        game.frames(1);
      }
      var millis = new double[MEASURED];
      long inSight = 0;
      for (int i = 0; i < MEASURED; i++) {
        long start = System.nanoTime();
        game.frames(1);
        millis[i] = (System.nanoTime() - start) / 1e6;
        Rect view = Rect.centered(game.world().context().camera().camera().position(), 1280, 720);
        inSight += run.enemies().stream().filter(e -> view.contains(e.position())).count();
      }
      Arrays.sort(millis);
      System.out.printf(
          Locale.ROOT,
          "%d enemies, %d of them in sight, %d frames: median %.1f ms, 99th percentile %.1f ms%n",
          run.enemies().size(),
          inSight / MEASURED,
          MEASURED,
          millis[MEASURED / 2],
          millis[MEASURED * 99 / 100]);
    }
  }
}
