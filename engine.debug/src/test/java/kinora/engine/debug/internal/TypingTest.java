package kinora.engine.debug.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.List;
import kinora.engine.api.input.Key;
import kinora.engine.api.input.PointerButton;
import kinora.engine.app.App;
import kinora.engine.app.AppConfig;
import kinora.engine.app.Scene;
import kinora.engine.app.ui.Box;
import kinora.engine.app.ui.Button;
import kinora.engine.app.ui.ScrollList;
import kinora.engine.app.ui.TextField;
import kinora.engine.app.ui.Ui;
import kinora.engine.loop.Headless;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The keys that pause and step are letters too. */
class TypingTest {
  private final TextField field = TextField.of("").id("field");
  private final List<Ui> uis = new ArrayList<>();
  private final Headless<App> game =
      App.game(
              AppConfig.of("kinora.test.typing", MethodHandles.lookup()),
              context -> {
                uis.add(context.ui());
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

  /** The game then expects no typing, so a phone shows no keyboard either. */
  @Test
  void aFingerThatScrollsAListFromAFieldDoesNotStartTyping() {
    game.frames(1);
    Ui ui = uis.get(0);
    ui.show(Box.column());
    ui.show(ScrollList.of(Button.of("First", () -> {}), field, Box.column().height(2000)));
    for (int travel : new int[] {10, 0}) {
      game.frames(40);
      double row = 90 - ui.locate("field").y() * game.host().pixelScale();
      game.movePointer(1, 160, row);
      game.press(1, PointerButton.PRIMARY);
      game.movePointer(1, 160, row - travel);
      game.frames(30);
      game.release(1, PointerButton.PRIMARY);
      type(Key.O);
      assertEquals(travel == 0 ? "O" : "", field.text());
    }
  }
}
