package kinora.engine.debug.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.lang.invoke.MethodHandles;
import kinora.engine.api.input.Key;
import kinora.engine.app.App;
import kinora.engine.app.AppConfig;
import kinora.engine.app.Scene;
import kinora.engine.app.ui.TextField;
import kinora.engine.loop.Headless;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The keys that pause and step are letters too. */
class TypingTest {
  private final TextField field = TextField.of("");
  private final Headless<App> game =
      App.game(
              AppConfig.of("kinora.test.typing", MethodHandles.lookup()),
              context -> {
                context.ui().show(field);
                return new Scene() {};
              })
          .headless(320, 180);

  @AfterEach
  void close() {
    game.close();
  }

  private void type(Key... keys) {
    game.frames(2);
    for (Key key : keys) {
      game.press(key);
      game.type(key.name());
      game.release(key);
      game.frames(1);
    }
  }

  @Test
  void aTextFieldHasPAndO() {
    type(Key.P, Key.O, Key.T);
    assertEquals("POT", field.text());
  }

  @Test
  void withTheOverlayUpTheyPauseAndAPauseCanAlwaysBeEnded() {
    game.tap(Key.F3);
    type(Key.P, Key.A);
    assertEquals("", field.text());
    game.tap(Key.F3);
    type(Key.O, Key.P, Key.P);
    assertEquals("AP", field.text());
  }
}
