package kinora.engine.app;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import kinora.engine.api.input.GamepadAxis;
import kinora.engine.api.input.GamepadButton;
import kinora.engine.api.input.Key;
import kinora.engine.api.input.PointerButton;
import kinora.engine.api.shape.Point;
import kinora.engine.app.intent.Bindings;
import kinora.engine.app.intent.ButtonIntent;
import kinora.engine.app.intent.Control;
import kinora.engine.app.intent.Intents;
import kinora.engine.app.intent.VectorIntent;
import kinora.engine.app.mode.Modes;
import kinora.engine.app.ui.Button;
import kinora.engine.loop.Headless;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IntentsTest {
  private static final Control TRIGGER = Control.positive(GamepadAxis.RIGHT_TRIGGER);
  private static final ButtonIntent FIRE =
      ButtonIntent.of("fire").on(Key.SPACE, Key.ENTER).on(TRIGGER).during(Apps.Flow.PLAYING);
  private static final ButtonIntent RETRY =
      ButtonIntent.of("retry").on(Key.R).on(Control.WHEEL_UP).during(Apps.Flow.OVER);
  private static final VectorIntent MOVE =
      VectorIntent.of("move").on(Key.W, Key.A, Key.S, Key.D).onLeftStick();
  private static final AppConfig CONFIG = Apps.WITH_MODES.withIntents(FIRE, RETRY, MOVE);

  private Intents intents;

  private Headless<App> start(AppConfig config) {
    Scene scene =
        new Scene() {
          @Override
          public void input(Intents now) {
            intents = now;
          }
        };
    return App.game(config, context -> scene).headless(16, 16);
  }

  private String fire(Headless<App> game, Runnable action) {
    action.run();
    Apps.steps(game, 1);
    return intents.button(FIRE).toString();
  }

  @Test
  void severalControlsActAsOneButtonInItsModesOnly() {
    try (var game = start(CONFIG)) {
      Modes modes = game.world().context().modes();
      assertEquals("up, pressed, released", fire(game, () -> game.tap(Key.SPACE)));
      assertEquals("down, pressed", fire(game, () -> game.press(Key.SPACE)));
      assertEquals("down", fire(game, () -> game.press(Key.ENTER)));
      assertEquals("down", fire(game, () -> game.release(Key.SPACE)));
      assertEquals("up, released, cancelled", fire(game, () -> modes.enter(Apps.Flow.PAUSED)));
      assertEquals("down", fire(game, () -> modes.enter(Apps.Flow.PLAYING)));
      assertEquals("up, released", fire(game, () -> game.release(Key.ENTER)));
      assertThrows(IllegalArgumentException.class, () -> intents.isDown(ButtonIntent.of("other")));
    }
  }

  @Test
  void aTremblingTriggerPressesOnce() {
    try (var game = start(CONFIG)) {
      game.connectGamepad(0, "pad");
      List<String> states =
          Stream.of(0.9, 0.49, 0.9, 0.0)
              .map(value -> fire(game, () -> game.moveAxis(0, GamepadAxis.RIGHT_TRIGGER, value)))
              .toList();
      assertEquals(List.of("down, pressed", "down", "down", "up, released"), states);
      assertTrue(intents.isUsingGamepad());
    }
  }

  @Test
  void aDiagonalIsNoFasterAndAStickKeepsItsLength() {
    try (var game = start(CONFIG)) {
      game.connectGamepad(0, "pad");
      fire(game, () -> game.moveAxis(0, GamepadAxis.LEFT_Y, -0.575));
      assertEquals(-0.5, intents.vector(MOVE).y(), 1e-6);
      game.disconnectGamepad(0);
      game.press(Key.W);
      fire(game, () -> game.press(Key.A));
      assertEquals(0, intents.vector(MOVE).distance(Point.polar(1, 0.75 * Math.PI)), 1e-12);
    }
  }

  @Test
  void whatTheUiTakesDoesNotReachTheGame() {
    try (var game = start(CONFIG)) {
      var clicks = new AtomicInteger();
      game.world().context().ui().show(Button.of("Go", clicks::incrementAndGet).autofocus());
      Apps.steps(game, 1);
      assertEquals("up", fire(game, () -> game.tap(Key.ENTER)));
      assertEquals(1, clicks.get());
    }
  }

  @Test
  void theWheelCanBeLeftToTheHost() {
    for (boolean consumed : List.of(true, false)) {
      try (var game = start(CONFIG.withWheelConsumed(consumed))) {
        game.world().context().modes().enter(Apps.Flow.OVER);
        fire(game, () -> game.scroll(0, 1));
        assertEquals(consumed, intents.wasPressed(RETRY));
      }
    }
  }

  @Test
  void controlsKeepTheOrderOfAFramesEventsAndOppositeTurnsOfTheWheel() {
    try (var game = start(CONFIG)) {
      game.world().context().modes().enter(Apps.Flow.OVER);
      game.tap(Key.Z);
      game.tap(Key.A);
      game.scroll(0, 1);
      fire(game, () -> game.scroll(0, -1));
      assertEquals(Control.of(Key.Z), Control.pressed(intents.input()).orElseThrow());
      assertTrue(intents.wasPressed(RETRY));
    }
  }

  @Test
  void theFirstFormatOfBindingsLoads(@TempDir Path data) throws IOException {
    Files.copy(
        Path.of("src/test/resources/saves/bindings-1.json"),
        Files.createDirectory(data.resolve("saves")).resolve("kinora-bindings.json"));
    try (var game = start(CONFIG.withDataPath(data))) {
      Bindings bindings = game.world().context().bindings();
      assertEquals(
          List.of(
              Control.of(Key.LEFT_SHIFT),
              Control.of(PointerButton.SECONDARY),
              Control.WHEEL_DOWN,
              Control.of(GamepadButton.SOUTH),
              Control.negative(GamepadAxis.RIGHT_X)),
          bindings.controls(FIRE));
      assertEquals(List.of(), bindings.controls(MOVE.y().positive()));
      assertEquals(RETRY.defaults(), bindings.controls(RETRY));
    }
  }

  @Test
  void aRebindingLastsUntilItIsReset(@TempDir Path data) {
    try (var game = start(CONFIG.withDataPath(data))) {
      fire(game, () -> game.tap(Key.LEFT_SHIFT));
      Control pressed = Control.pressed(intents.input()).orElseThrow();
      assertEquals("Left Shift", pressed.label());
      Bindings bindings = game.world().context().bindings();
      assertEquals(List.of(), bindings.conflicts(FIRE, Control.of(Key.R)));
      assertEquals(List.of(MOVE.y().positive()), bindings.conflicts(FIRE, Control.of(Key.W)));
      bindings.rebind(FIRE, pressed);
    }
    try (var game = start(CONFIG.withDataPath(data))) {
      Bindings bindings = game.world().context().bindings();
      assertEquals(List.of(Control.of(Key.LEFT_SHIFT), TRIGGER), bindings.controls(FIRE));
      assertEquals("up", fire(game, () -> game.press(Key.SPACE)));
      assertEquals("down, pressed", fire(game, () -> game.press(Key.LEFT_SHIFT)));
      bindings.reset();
    }
    try (var game = start(CONFIG.withDataPath(data))) {
      assertEquals(FIRE.defaults(), game.world().context().bindings().controls(FIRE));
    }
  }
}
