package kinora.examples;

import static org.junit.jupiter.api.Named.named;

import java.nio.file.Path;
import java.util.List;
import kinora.engine.loop.Game;
import kinora.examples.breakout.Breakout;
import kinora.examples.cards.Cards;
import kinora.examples.dungeon.Dungeon;
import kinora.examples.gallery.Gallery;
import kinora.examples.merge.Merge;
import kinora.examples.platformer.Platformer;
import kinora.examples.platformer.Tuning;
import kinora.examples.sandbox.Sandbox;
import kinora.examples.shaders.Shaders;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@Tag("soak")
class RandomInputTest {
  static List<Named<Game<?>>> games() {
    return List.of(
        named("breakout", Breakout.game()),
        named("cards", Cards.game()),
        named("dungeon", Dungeon.game()),
        named("gallery", Gallery.game()),
        named("merge", Merge.game()),
        named("platformer", Platformer.game(Tuning.STANDARD, Platformer.builtInAssets())),
        named("sandbox", Sandbox.game()),
        named("shaders", Shaders.game(List.of(Shaders.builtInShaders()))));
  }

  @ParameterizedTest
  @MethodSource("games")
  void aGameSurvivesRandomInputAndReplaysIt(Game<?> game, @TempDir Path folder) {
    for (long seed = 0; seed < 2; seed++) {
      Monkey.playAndReplay(game, seed, folder);
    }
  }
}
