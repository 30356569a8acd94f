package kinora.conformance.services;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.lang.invoke.MethodHandles;
import java.util.function.Function;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.App;
import kinora.engine.app.AppConfig;
import kinora.engine.app.Context;
import kinora.engine.app.Scene;
import kinora.engine.app.effects.FollowCamera;
import kinora.engine.loop.Headless;
import kinora.services.audio.Audio;
import kinora.services.audio.Sound;
import org.junit.jupiter.api.Test;

class SceneSoundTest {
  private float heard;

  private static Scene humming(Context context, double level) {
    Audio audio = context.service(Audio.class);
    audio.play(Sound.generate(0.1, time -> level)).setLooping(true);
    return new Scene() {};
  }

  private Headless<App> start(Function<Context, Scene> first) {
    return App.game(
            AppConfig.of("test.scenes", MethodHandles.lookup()).withResolution(800, 800), first)
        .backend("software")
        .service(Audio.loopback(44_100, samples -> heard = samples[samples.length - 1]))
        .headless(8, 8);
  }

  @Test
  void aSceneListensThroughItsCamerasButNotItsMinimapUntilItIsToldOtherwise() {
    try (var game = start(context -> new Scene() {})) {
      Context context = game.world().context();
      Audio audio = context.service(Audio.class);
      assertSame(audio, context.service(Audio.class));
      Point source = Point.at(5000, 350);
      audio.play(Sound.generate(0.1, time -> 0.4)).setLooping(true).setLocation(source);
      context.camera().setZoom(2);
      context.camera().jumpTo(Point.at(5000, 0));
      game.frames(2);
      assertEquals(0.1, heard, 1e-4);

      context.camera().jumpTo(Point.ORIGIN);
      FollowCamera other = context.addCamera();
      other.setViewport(Rect.of(200, 200, 400, 400));
      other.jumpTo(source);
      game.frames(2);
      assertEquals(0, heard, 1e-4);

      context.camera().setSplit(0, 2);
      other.setSplit(1, 2);
      game.frames(2);
      assertEquals(0.4, heard, 1e-4);

      game.host().service(Audio.class).setListener(Point.ORIGIN);
      game.frames(2);
      assertEquals(0, heard, 1e-4);
    }
  }

  @Test
  void aScenesVoicesGoOnUnderAnotherAndEndWhenItLeaves() {
    try (var game = start(context -> humming(context, 0.1))) {
      game.world().context().scenes().push(context -> humming(context, 0.2));
      game.frames(2);
      assertEquals(0.3, heard, 1e-4);
      game.world().context().scenes().pop();
      game.frames(2);
      assertEquals(0.1, heard, 1e-4);
      game.world().context().scenes().reset(context -> humming(context, 0.4));
      game.frames(2);
      assertEquals(0.4, heard, 1e-4);
    }
  }
}
