package kinora.engine.app.intent;

import static kinora.engine.app.intent.Couch.JUMP;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import kinora.engine.api.input.GamepadButton;
import kinora.engine.api.input.GamepadKind;
import kinora.engine.api.input.PointerButton;
import kinora.engine.app.App;
import kinora.engine.app.Apps;
import kinora.engine.app.Context;
import kinora.engine.app.Scene;
import kinora.engine.app.ui.Anchor;
import kinora.engine.app.ui.TouchControls;
import kinora.engine.core.hash.CanonicalWrite;
import kinora.engine.core.hash.StateHasher;
import kinora.engine.loop.Game;
import kinora.engine.loop.Replay;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlayersReplayTest {
  private static final String SERIAL = "a0-5a-5c-12-34-56";

  /** Writes down what each player has and does. */
  private static final class Diary implements Scene, CanonicalWrite {
    final List<String> lines = new ArrayList<>();
    private final Players players;

    Diary(Context context) {
      players = context.players();
      players.allowJoining(JUMP);
      context.setTouchControls(
          TouchControls.none().withButton(JUMP, "Hop").at(Anchor.CENTER, 0, 0));
    }

    @Override
    public void input(Intents anyone) {
      for (Player player : players.all()) {
        String control = player.prompt(JUMP).label();
        if (player.intents().wasPressed(JUMP)) {
          lines.add(player + " " + control);
        }
      }
    }

    @Override
    public void writeTo(StateHasher hasher) {
      hasher.string(lines.toString());
    }
  }

  @Test
  void playersReplayAndTheRecordingHoldsNoSerialNumber(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("run.krec");
    Game<App> rules = App.game(Couch.TWO, Diary::new);
    try (var game = rules.recordTo(file).headless(128, 72)) {
      Apps.steps(game, 1);
      for (int id = 0; id < 2; id++) {
        game.connectGamepad(10 + id, "pad", GamepadKind.PLAYSTATION, "twin " + id);
        game.connectGamepad(id, "pad", GamepadKind.PLAYSTATION, SERIAL);
        game.press(id, GamepadButton.SOUTH);
        game.movePointer(1, 64, 36);
        game.press(1, PointerButton.PRIMARY);
        Apps.steps(game, 1);
        game.disconnectGamepad(id);
        game.cancelPointer(1);
        Apps.steps(game, 1);
      }
    }
    try (Replay<App> replay = rules.replay(file)) {
      replay.playToEnd();
      assertEquals(
          List.of("player 0 Cross", "player 1 Hop"), replay.world().scene(Diary.class).lines);
    }
    assertFalse(Files.readString(file, StandardCharsets.ISO_8859_1).contains(SERIAL));
  }

  @Test
  void aRecordingOfRelease010WithSavedBindingsPadsAndFingersReplays() {
    Path file = Path.of("src/test/resources/intents-format-1.krec");
    try (Replay<App> replay = App.game(Walker.CONFIG, context -> new Walker()).replay(file)) {
      replay.playToEnd();
      assertEquals(6, replay.world().scene(Walker.class).shots);
    }
  }
}
