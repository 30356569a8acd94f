package kinora.engine.app.intent;

import static kinora.engine.app.intent.Couch.JUMP;
import static kinora.engine.app.intent.Couch.MOVE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import kinora.engine.api.input.GamepadAxis;
import kinora.engine.api.input.GamepadButton;
import kinora.engine.api.input.Key;
import kinora.engine.app.AppConfig;
import kinora.engine.app.Apps;
import kinora.engine.app.ui.Label;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RebindingTest {
  private static final Control SOUTH = Control.of(GamepadButton.SOUTH);

  private final AtomicInteger ends = new AtomicInteger();

  private Bindings rebindJump(Couch couch, int index) {
    Player player = couch.players.get(index);
    couch.context.ui().rebind(player, JUMP, ends::incrementAndGet);
    return player.bindings();
  }

  @Test
  void onlyThatPlayersPadIsHeard() {
    try (var couch = Couch.lobby()) {
      couch.joinWithPad(1, "");
      couch.joinWithPad(2, "");
      couch.game.connectGamepad(3, "free");
      Bindings second = rebindJump(couch, 1);
      couch.game.moveAxis(1, GamepadAxis.LEFT_X, 1);
      couch.tap(1, GamepadButton.NORTH);
      couch.tap(3, GamepadButton.NORTH);
      couch.tap(Key.K);
      assertTrue(couch.context.ui().isCapturing());
      couch.tap(2, GamepadButton.WEST);
      assertEquals(
          List.of(Control.of(Key.ENTER), Control.of(GamepadButton.WEST)), second.controls(JUMP));
      assertEquals(JUMP.defaults(), couch.context.bindings().controls(JUMP));
      assertFalse(couch.of(1).wasPressed(JUMP));
      assertEquals(1, ends.get());
      couch.tap(2, GamepadButton.WEST);
      assertTrue(couch.of(1).wasPressed(JUMP));
    }
  }

  @Test
  void onASharedKeyboardTheOthersKeysAreNotHeard() {
    try (var couch = Couch.lobby()) {
      couch.tap(Key.SPACE);
      couch.tap(Key.ENTER);
      Bindings second = rebindJump(couch, 1);
      List.of(Key.W, Key.SPACE, Key.K, Key.L).forEach(couch.game::tap);
      couch.step();
      assertEquals(List.of(Control.of(Key.K), SOUTH), second.controls(JUMP));
    }
  }

  @Test
  void escapeStartATouchOrTheLossOfThePadCancels() {
    List<Consumer<Couch>> ways =
        List.of(
            couch -> couch.game.press(Key.ESCAPE),
            couch -> couch.game.press(1, GamepadButton.START),
            couch -> couch.touch(1, 0, 0),
            couch -> couch.game.disconnectGamepad(1));
    for (Consumer<Couch> way : ways) {
      try (var couch = Couch.lobby()) {
        couch.joinWithPad(1, "");
        couch.context.ui().open(Label.of("Press a button"));
        Bindings bindings = rebindJump(couch, 0);
        way.accept(couch);
        Apps.steps(couch.game, 2);
        assertEquals(1, ends.getAndSet(0));
        assertFalse(couch.context.ui().isCapturing());
        assertEquals(JUMP.defaults(), bindings.controls(JUMP));
        assertTrue(couch.context.ui().hasPopup());
        assertFalse(couch.anyone.input().key(Key.ESCAPE).isDown());
      }
    }
  }

  @Test
  void aStickThatWasHeldMustComeBackFirstAndARefusedOneIsOfferedOnce() {
    try (var couch = new Couch(Couch.SOLO)) {
      couch.game.connectGamepad(0, "pad");
      couch.game.moveAxis(0, GamepadAxis.LEFT_TRIGGER, 1);
      couch.step();
      var offered = new ArrayList<Control>();
      couch
          .context
          .ui()
          .captureControl(
              couch.players.get(0), control -> !offered.add(control), ends::incrementAndGet);
      couch.game.moveAxis(0, GamepadAxis.RIGHT_X, 0.65);
      couch.game.moveAxis(0, GamepadAxis.RIGHT_Y, -0.75);
      Apps.steps(couch.game, 3);
      couch.game.moveAxis(0, GamepadAxis.LEFT_TRIGGER, 0);
      couch.game.moveAxis(0, GamepadAxis.LEFT_TRIGGER, 1);
      couch.step();
      assertEquals(
          List.of(
              Control.negative(GamepadAxis.RIGHT_Y), Control.positive(GamepadAxis.LEFT_TRIGGER)),
          offered);
      assertEquals(0, ends.get());
    }
  }

  @Test
  void aPlayerCanRebindBeforeJoiningAndNobodyJoinsMeanwhile() {
    try (var couch = Couch.lobby()) {
      Bindings first = rebindJump(couch, 0);
      couch.tap(Key.ENTER);
      assertEquals(List.of(Control.of(Key.ENTER), SOUTH), first.controls(JUMP));
      assertEquals(List.of(), couch.changes);
    }
  }

  @Test
  void eachPlayersBindingsAreSavedAndTheFirstKeepsThoseOfRelease010(@TempDir Path data)
      throws IOException {
    Path file = Files.createDirectory(data.resolve("saves")).resolve("kinora-bindings.json");
    Path old = Path.of("src/test/resources/saves/bindings-1.json");
    Files.copy(old, file);
    AppConfig config = Couch.TWO.withDataPath(data);
    try (var couch = new Couch(config)) {
      rebindJump(couch, 1);
      couch.tap(Key.K);
    }
    assertEquals(-1, Files.mismatch(old, file));
    try (var couch = new Couch(config)) {
      Bindings second = couch.players.get(1).bindings();
      assertEquals(List.of(), couch.players.get(0).bindings().controls(MOVE.y().positive()));
      assertEquals(Control.of(Key.UP), second.controls(MOVE.y().positive()).get(0));
      assertEquals(List.of(Control.of(Key.K), SOUTH), second.controls(JUMP));
      second.reset();
      assertEquals(JUMP.defaults(1), second.controls(JUMP));
      assertEquals(List.of(Control.of(Key.ENTER), SOUTH), second.controls(JUMP));
    }
  }
}
