package kinora.engine.app;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import kinora.engine.api.input.ButtonState;
import kinora.engine.api.input.Key;
import kinora.engine.api.scene.Color;
import kinora.engine.app.intent.Intents;
import kinora.engine.app.ui.Button;
import kinora.engine.app.ui.TextField;
import kinora.engine.loop.Headless;
import org.junit.jupiter.api.Test;

/** Input around a change of scene that a button or a scene asks for. */
class SceneInputTest {
  private final List<String> seen = new ArrayList<>();
  private TextField field = TextField.of("");

  private Headless<App> start(UnaryOperator<Scenes> how) {
    Headless<App> game = Apps.start(Apps.CONFIG);
    Context menu = game.world().context();
    menu.ui().show(Button.of("Play", () -> how.apply(menu.scenes()).push(this::play)));
    return game;
  }

  private Scene play(Context context) {
    seen.add("entered");
    field = TextField.of("");
    context.ui().show(field);
    return new Scene() {
      @Override
      public void input(Intents intents) {
        for (Key key : List.of(Key.SPACE, Key.ENTER, Key.W)) {
          ButtonState state = intents.input().key(key);
          if (!state.equals(ButtonState.UP) && !seen.contains(key.name())) {
            seen.add(key.name());
          }
        }
      }
    };
  }

  private Scene openingOnF1(Context context) {
    return new Scene() {
      @Override
      public void input(Intents intents) {
        if (intents.input().key(Key.F1).wasPressed()) {
          seen.add(intents.input().text());
          context.scenes().push(SceneInputTest.this::play);
        }
      }
    };
  }

  @Test
  void eventsAfterTheOneThatChangedTheSceneGoToTheNextScene() {
    try (var game = start(scenes -> scenes)) {
      game.tap(Key.ENTER);
      game.type("Ada");
      game.tap(Key.ENTER);
      Apps.steps(game, 3);
      assertEquals(List.of("entered"), seen);
      assertEquals("Ada", field.text());
    }
  }

  @Test
  void aSceneThatAsksForTheChangeItselfHasHeardTheWholeStep() {
    try (var game = Apps.start(Apps.CONFIG)) {
      game.world().context().scenes().push(this::openingOnF1);
      Apps.steps(game, 1);
      game.tap(Key.F1);
      game.type("old");
      Apps.steps(game, 1);
      game.type("new");
      Apps.steps(game, 2);
      assertEquals(List.of("old", "entered"), seen);
      assertEquals("new", field.text());
    }
  }

  @Test
  void theKeyThatPressedAButtonIsHiddenFromTheNextSceneAndOthersAreNot() {
    for (double fade : new double[] {0, 0.05}) {
      try (var game = start(scenes -> scenes.fade(fade, Color.BLACK))) {
        game.press(Key.W);
        game.press(Key.SPACE);
        for (int i = 0; i < 12; i++) {
          game.type(" ");
          Apps.steps(game, 1);
        }
        game.release(Key.SPACE);
        Apps.steps(game, 1);
        assertEquals(List.of("entered", "W"), seen);
        assertEquals("", field.text());
        seen.clear();
      }
    }
  }
}
