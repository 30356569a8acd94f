package kinora.examples.cards;

import java.lang.invoke.MethodHandles;
import kinora.engine.app.App;
import kinora.engine.app.AppConfig;
import kinora.engine.assets.AssetSource;
import kinora.engine.loop.Fit;
import kinora.engine.loop.Game;
import kinora.examples.flags.SourceFlags;

/**
 * Embers: drag cards from a fanned hand onto foes, or carry them there with keys or a gamepad. Its
 * look is all in {@code theme.toml}, and its words in {@code strings}.
 */
public final class Cards {
  private static final AssetSource BUILT_IN = AssetSource.module(Cards.class, "cards");

  private Cards() {}

  /** Returns the game, ready to run or to test. */
  public static Game<App> game() {
    AppConfig config =
        AppConfig.of("kinora.examples.cards", MethodHandles.lookup()).withTitle("Embers");
    return App.game(config, context -> new Table(context, new Settings(context)))
        .size(1280, 720)
        .fit(Fit.EXPAND)
        .assets(BUILT_IN);
  }

  /** Plays the game, with the files of {@code --assets FOLDER} or {@code --mod} over its own. */
  public static void main(String[] args) {
    var flags = SourceFlags.parse(BUILT_IN, args);
    game()
        .assets(flags.sources().toArray(AssetSource[]::new))
        .run(flags.rest().toArray(String[]::new));
  }
}
