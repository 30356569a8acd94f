package kinora.conformance.services;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.lang.invoke.MethodHandles;
import kinora.engine.app.App;
import kinora.engine.app.AppConfig;
import kinora.engine.app.Context;
import kinora.engine.app.Scene;
import kinora.services.audio.Audio;
import kinora.services.audio.Sound;
import org.junit.jupiter.api.Test;

class SceneSoundTest {
  private float heard;

  private static Scene humming(Context context, double level) {
    Audio audio = context.own(context.host().service(Audio.class).child());
    audio.play(Sound.generate(0.1, time -> level)).setLooping(true);
    return new Scene() {};
  }

  @Test
  void aScenesVoicesGoOnUnderAnotherAndEndWhenItLeaves() {
    AppConfig config = AppConfig.of("test.scenes", MethodHandles.lookup());
    try (var game =
        App.game(config, context -> humming(context, 0.1))
            .backend("software")
            .service(Audio.loopback(44_100, samples -> heard = samples[samples.length - 1]))
            .headless(8, 8)) {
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
