package kinora.examples.dungeon;

import java.lang.invoke.MethodHandles;
import kinora.engine.api.input.GamepadButton;
import kinora.engine.api.input.Key;
import kinora.engine.api.scene.Filter;
import kinora.engine.app.App;
import kinora.engine.app.AppConfig;
import kinora.engine.app.intent.ButtonIntent;
import kinora.engine.app.intent.VectorIntent;
import kinora.engine.loop.Fit;
import kinora.engine.loop.Game;

/**
 * One or two players find the key and the stairs by lantern light. A hero whom nobody plays follows
 * the other. With {@code --autoplay} or no window the game plays itself until a player joins.
 */
public final class Dungeon {
  static final VectorIntent MOVE =
      VectorIntent.of("move")
          .on(Key.W, Key.A, Key.S, Key.D)
          .forPlayer(1, Key.UP, Key.LEFT, Key.DOWN, Key.RIGHT)
          .onLeftStick()
          .onDpad();
  static final ButtonIntent JOIN =
      ButtonIntent.of("join").on(Key.SPACE).forPlayer(1, Key.ENTER).on(GamepadButton.SOUTH);

  private Dungeon() {}

  /** Returns the game, ready to run or to test. */
  public static Game<App> game() {
    AppConfig config =
        AppConfig.of("kinora.examples.dungeon", MethodHandles.lookup())
            .withTitle("Dungeon")
            .withResolution(320, 180)
            .withFilter(Filter.NEAREST)
            .withIntents(MOVE, JOIN)
            .withPlayers(2);
    return App.game(config, context -> new Descent(context, 0))
        .size(1280, 720)
        .fit(Fit.WHOLE_NUMBER);
  }

  /** Plays the game. */
  public static void main(String[] args) {
    game().run(args);
  }
}
