package kinora.examples.survivors;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import kinora.engine.api.input.Key;
import kinora.engine.api.input.PointerButton;
import kinora.engine.api.shape.Point;
import kinora.engine.app.App;
import kinora.engine.app.ui.Label;
import kinora.engine.core.random.Rng;
import kinora.engine.loop.Game;
import kinora.examples.survivors.arena.SavedRun;
import kinora.services.audio.Audio;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The ways through the game. Short waves stand in for the real ones, which the soak test plays. */
class SurvivorsTest {
  private static final String FRAIL_BOSS =
      """
      version = 1
      [[wave]]
      at = 0
      name = "Fodder"
      color = "#2F6BFF"
      rate = 5
      toughness = 0.5
      mix = ["mote"]
      ambushes = []
      [[wave]]
      at = 20
      name = "Boss"
      color = "#E0264F"
      rate = 0
      toughness = 0.02
      mix = ["mote"]
      ambushes = [{ enemy = "eclipse", count = 1 }]
      """;
  private static final String HOPELESS =
      """
      version = 1
      [[wave]]
      at = 0
      name = "Hopeless"
      color = "#2F6BFF"
      rate = 0
      toughness = 1000
      mix = ["mote"]
      ambushes = [{ enemy = "eclipse", count = 30 }]
      """;

  private final Path folder;
  private double peak;

  SurvivorsTest(@TempDir Path folder) {
    this.folder = folder;
  }

  private Game<App> game() {
    return Survivors.game(Survivors.config().withDataPath(folder.resolve("data")), host -> false);
  }

  private Game<App> game(String waves) throws IOException {
    Path assets = Files.createDirectories(folder.resolve("assets"));
    Files.writeString(assets.resolve("waves.toml"), waves);
    return game().assets(assets);
  }

  @Test
  void theBotReadsTheIntroOpensEveryMenuAndWins() throws IOException {
    try (var player = new Player(game(FRAIL_BOSS))) {
      player.click("start");
      player.await(Mode.INTRO);
      for (int presses = 0; player.mode() == Mode.INTRO; presses++) {
        assertTrue(presses < 30, "the intro does not end");
        player.tap(Key.ENTER);
        player.pass(0.5);
      }
      player.fightUntil(() -> player.run().time() > 5);

      double time = player.run().time();
      for (Key key : List.of(Key.TAB, Key.ESCAPE)) {
        player.tap(key);
        player.pass(1);
        assertEquals(time, player.run().time(), "a menu stops the clock");
        player.tap(key);
        assertEquals(Mode.PLAYING, player.mode());
        time = player.run().time();
      }

      player.fightUntil(player.run()::isOver);
      player.await(Mode.VICTORY);
      assertEquals(EnumSet.complementOf(EnumSet.of(Mode.DYING, Mode.GAME_OVER)), player.seen);

      player.click("leave");
      player.await(Mode.TITLE);
      assertFalse(player.ui().find("continue").isPresent(), "a run that is won is not kept");
      assertTrue(player.ui().get("best", Label.class).text().endsWith("Victories 1"));
    }
  }

  @Test
  void theBotIsOverrunAndPlaysAgain() throws IOException {
    try (var player = new Player(game(HOPELESS))) {
      player.begin();
      player.fightUntil(player.run()::isOver);
      assertEquals(Mode.DYING, player.mode());
      player.await(Mode.GAME_OVER);

      player.click("again");
      player.await(Mode.PLAYING);
      assertEquals(100, player.run().hero().health());
      assertTrue(player.run().time() < 1);
    }
  }

  @Test
  void aRunGoesOnAfterTheWindowIsClosedAndAfterLeavingForTheTitle() {
    SavedRun left;
    try (var player = new Player(game())) {
      player.begin();
      player.fightUntil(() -> player.run().build().level() > 2);
      player.tap(Key.ESCAPE);
      left = SavedRun.of(player.run(), false);
      player.game.requestClose();
      player.frame();
      assertTrue(player.game.hasQuit());
    }
    try (var player = new Player(game())) {
      assertContinues(player, left);
      player.fightUntil(() -> player.run().kills() > left.kills() + 10);
      player.tap(Key.ESCAPE);
      SavedRun leftAgain = SavedRun.of(player.run(), false);
      player.click("leave");
      player.await(Mode.TITLE);
      assertContinues(player, leftAgain);
    }
  }

  private static void assertContinues(Player player, SavedRun left) {
    player.click("continue");
    player.await(Mode.PAUSED);
    assertEquals(left, SavedRun.of(player.run(), false));
    player.click("resume");
  }

  @Test
  void losingTheFocusPauses() {
    try (var player = new Player(game())) {
      player.begin();
      player.game.setFocused(false);
      player.frame();
      assertEquals(Mode.PAUSED, player.mode());
    }
  }

  @Test
  void mashingEveryControlBreaksNothing() throws IOException {
    List<Key> keys =
        List.of(Key.ENTER, Key.SPACE, Key.ESCAPE, Key.TAB, Key.UP, Key.DOWN, Key.LEFT, Key.DIGIT_1);
    Rng rng = Rng.seeded(1);
    try (var player = new Player(game(FRAIL_BOSS))) {
      for (int i = 0; i < 12_000; i++) {
        // The title has the button that quits, so there the player only starts and hurries.
        if (player.mode() == Mode.TITLE) {
          player.click(player.ui().find("continue").isPresent() ? "continue" : "start");
        } else if (rng.chance(0.2)) {
          player.game.tap(rng.pick(keys));
        } else if (rng.chance(0.03)) {
          player.game.movePointer(Point.at(rng.nextDouble(-300, 300), rng.nextDouble(-200, 200)));
          player.game.tap(PointerButton.PRIMARY);
        }
        player.frame();
      }
      assertTrue(
          player.seen.containsAll(List.of(Mode.LEVEL_UP, Mode.VICTORY)), player.seen::toString);
    }
  }

  @Test
  void aFightIsHeardAndDoesNotClip() {
    try (var player = new Player(game().service(Audio.loopback(8000, this::listen)))) {
      player.begin();
      player.run().keepCrowd(300);
      player.pass(8);
    }
    assertTrue(peak > 0.1 && peak <= 1, "peak " + peak);
  }

  @Test
  void theTitleHasMusicWithinTwoSeconds() {
    try (var player = new Player(game().service(Audio.loopback(8000, this::listen)))) {
      player.pass(2);
    }
    assertTrue(peak > 0.01, "peak " + peak);
  }

  private void listen(float[] samples) {
    for (float sample : samples) {
      peak = Math.max(peak, Math.abs(sample));
    }
  }
}
