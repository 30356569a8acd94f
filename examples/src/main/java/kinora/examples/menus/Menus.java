package kinora.examples.menus;

import java.lang.invoke.MethodHandles;
import kinora.engine.api.input.GamepadButton;
import kinora.engine.api.input.Key;
import kinora.engine.app.App;
import kinora.engine.app.AppConfig;
import kinora.engine.app.intent.ButtonIntent;
import kinora.engine.app.intent.VectorIntent;
import kinora.engine.app.mode.ModeGraph;
import kinora.engine.assets.AssetSource;
import kinora.engine.loop.Fit;
import kinora.engine.loop.Game;

/**
 * Starfall: a title screen, save slots, settings, a logbook, a briefing and a pause menu. All of it
 * works by keyboard alone, by pointer alone and by gamepad alone, in two languages and at any
 * window size.
 */
public final class Menus {
  enum Mode {
    PLAYING,
    PAUSED
  }

  static final VectorIntent MOVE =
      VectorIntent.of("move").on(Key.W, Key.A, Key.S, Key.D).onLeftStick();
  static final ButtonIntent BOOST = ButtonIntent.of("boost").on(Key.SPACE).on(GamepadButton.SOUTH);
  static final ButtonIntent PAUSE = ButtonIntent.of("pause").on(Key.ESCAPE).on(GamepadButton.START);

  private Menus() {}

  /** Opens the title screen. */
  public static void main(String[] args) {
    game(config()).run(args);
  }

  static AppConfig config() {
    ModeGraph modes =
        ModeGraph.startingIn(Mode.PLAYING)
            .simulating(Mode.PLAYING)
            .allow(Mode.PLAYING, Mode.PAUSED)
            .allow(Mode.PAUSED, Mode.PLAYING);
    return AppConfig.of("kinora.examples.menus", MethodHandles.lookup())
        .withTitle("Starfall")
        .withModes(modes)
        .withIntents(MOVE, BOOST, PAUSE);
  }

  static Game<App> game(AppConfig config) {
    return App.game(config, context -> new Title(context, new Preferences(context)))
        .size(1280, 720)
        .fit(Fit.EXPAND)
        .assets(AssetSource.module(Menus.class, "menus"));
  }
}
