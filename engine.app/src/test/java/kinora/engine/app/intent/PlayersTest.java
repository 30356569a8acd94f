package kinora.engine.app.intent;

import static kinora.engine.app.intent.Couch.JUMP;
import static kinora.engine.app.intent.Couch.MOVE;
import static kinora.engine.app.intent.Couch.STEER;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import kinora.engine.api.input.ButtonState;
import kinora.engine.api.input.Gamepad;
import kinora.engine.api.input.GamepadAxis;
import kinora.engine.api.input.GamepadButton;
import kinora.engine.api.input.GamepadKind;
import kinora.engine.api.input.Key;
import kinora.engine.api.input.PointerButton;
import kinora.engine.api.shape.Point;
import kinora.engine.app.Apps;
import kinora.engine.app.Scene;
import kinora.engine.app.ui.Button;
import kinora.engine.app.ui.Label;
import org.junit.jupiter.api.Test;

class PlayersTest {
  @Test
  void withoutPlacesOnePlayerHasEveryDevice() {
    try (var couch = new Couch(Couch.SOLO)) {
      Player only = couch.players.get(0);
      assertEquals(List.of(only), couch.players.joined());
      assertSame(couch.context.bindings(), only.bindings());
      couch.game.connectGamepad(3, "idle");
      couch.joinWithPad(4, "");
      assertTrue(only.intents().wasPressed(JUMP));
      assertEquals(List.of(4), couch.pads());
      couch.game.disconnectGamepad(4);
      couch.tap(Key.SPACE);
      assertTrue(only.intents().wasPressed(JUMP));
      assertEquals(List.of(3), couch.pads());
      assertEquals(List.of(), couch.changes);
      Apps.assertSays(
          "withPlayers", assertThrows(IllegalStateException.class, only::leave).getMessage());
      assertThrows(IllegalStateException.class, () -> couch.players.allowJoining(JUMP));
      Apps.assertSays(
          "from 0 to 0, but is 1",
          assertThrows(IllegalArgumentException.class, () -> couch.players.get(1)).getMessage());
      assertThrows(IllegalArgumentException.class, () -> Couch.SOLO.withPlayers(0));
      assertThrows(IllegalArgumentException.class, () -> JUMP.forPlayer(-1, Key.A));
    }
  }

  @Test
  void padsJoinInTheOrderOfTheirPressesAndEachMovesOnlyItsPlayer() {
    try (var couch = Couch.lobby()) {
      List.of(1, 2, 3).forEach(id -> couch.game.connectGamepad(id, "pad"));
      couch.tap(1, GamepadButton.NORTH);
      assertEquals(List.of(), couch.players.joined());
      List.of(2, 1, 3).forEach(id -> couch.game.press(id, GamepadButton.SOUTH));
      couch.step();
      assertEquals(List.of(2, 1), couch.pads());
      assertEquals(List.of("0 JOINED", "1 JOINED"), couch.changes);
      couch.game.moveAxis(1, GamepadAxis.LEFT_X, 1);
      couch.game.moveAxis(3, GamepadAxis.LEFT_Y, 1);
      couch.game.press(Key.W);
      couch.step();
      assertEquals(Point.ORIGIN, couch.of(0).vector(MOVE));
      assertEquals(Point.at(1, 0), couch.of(1).vector(MOVE));
      assertEquals(1, couch.of(1).input().gamepads().size());
      assertFalse(couch.of(1).input().key(Key.W).isDown());
      assertEquals(0, couch.anyone.vector(MOVE).distance(Point.polar(1, Math.PI / 4)), 1e-12);
    }
  }

  @Test
  void thePressThatJoinsReachesNeitherAnIntentNorTheMenu() {
    try (var couch = Couch.lobby()) {
      var starts = new AtomicInteger();
      couch.context.ui().show(Button.of("Start", starts::incrementAndGet).autofocus());
      couch.game.connectGamepad(0, "pad");
      couch.game.press(0, GamepadButton.SOUTH);
      couch.game.press(Key.ENTER);
      for (int i = 0; i < 2; i++) {
        couch.step();
        assertEquals(2, couch.players.joined().size());
        for (Intents intents : List.of(couch.of(0), couch.of(1), couch.anyone)) {
          assertEquals(ButtonState.UP, intents.button(JUMP));
        }
      }
      assertEquals(0, starts.get());
      couch.game.release(Key.ENTER);
      couch.tap(Key.ENTER);
      assertEquals(1, starts.get());
    }
  }

  @Test
  void twoShareAKeyboard() {
    try (var couch = new Couch(Couch.SOLO.withPlayers(3))) {
      couch.players.allowJoining(JUMP);
      couch.tap(Key.ENTER);
      couch.tap(Key.SPACE);
      couch.tap(Key.SPACE);
      assertEquals(List.of("1 JOINED", "0 JOINED"), couch.changes);
      assertTrue(couch.of(0).wasPressed(JUMP));
      assertFalse(couch.of(1).wasPressed(JUMP));
      List.of(Key.A, Key.UP, Key.PERIOD).forEach(couch.game::press);
      couch.tap(Key.ENTER);
      assertEquals(Point.at(-1, 0), couch.of(0).vector(MOVE));
      assertEquals(Point.at(0, 1), couch.of(1).vector(MOVE));
      assertEquals(Point.ORIGIN, couch.of(2).vector(MOVE));
      assertEquals(List.of(0.0, 1.0), List.of(couch.of(0).axis(STEER), couch.of(1).axis(STEER)));
      assertTrue(couch.anyone.wasPressed(JUMP));
    }
  }

  @Test
  void aClickJoinsIfItIsTheButton() {
    ButtonIntent fire = ButtonIntent.of("fire").on(PointerButton.PRIMARY);
    try (var couch = new Couch(Couch.TWO.withIntents(fire))) {
      couch.players.allowJoining(fire);
      for (boolean fires : List.of(false, true)) {
        couch.game.tap(PointerButton.PRIMARY);
        couch.step();
        assertEquals(fires, couch.of(0).wasPressed(fire));
      }
      assertEquals(List.of("0 JOINED"), couch.changes);
    }
  }

  @Test
  void joiningIsOneScenesAndWaitsForItsPopupsAndItsMode() {
    try (var couch = Couch.lobby()) {
      couch.context.scenes().push(next -> new Scene() {});
      couch.step();
      couch.tap(Key.SPACE);
      couch.context.scenes().pop();
      couch.context.ui().open(Label.of("Wait"));
      couch.step();
      couch.tap(Key.SPACE);
      couch.context.ui().close();
      couch.context.modes().enter(Apps.Flow.PAUSED);
      couch.tap(Key.SPACE);
      assertEquals(List.of(), couch.changes);
      couch.context.modes().enter(Apps.Flow.PLAYING);
      couch.tap(Key.SPACE);
      couch.players.stopJoining();
      couch.tap(Key.ENTER);
      assertEquals(List.of("0 JOINED"), couch.changes);
    }
  }

  @Test
  void leavingCancelsWhatIsHeldAndFreesThePlace() {
    try (var couch = Couch.lobby()) {
      couch.joinWithPad(5, "");
      couch.game.press(5, GamepadButton.SOUTH);
      couch.step();
      couch.players.get(0).leave();
      couch.step();
      assertEquals("up, released, cancelled", couch.of(0).button(JUMP).toString());
      couch.tap(Key.SPACE);
      assertEquals(List.of("0 JOINED", "0 LEFT", "0 JOINED"), couch.changes);
      assertFalse(couch.players.get(0).has(InputDevice.GAMEPAD));
    }
  }

  @Test
  void twinPadsComeBackToTheirPlayersInAnyOrderEvenWhileTheAppIsPaused() {
    try (var couch = Couch.lobby()) {
      couch.joinWithPad(1, "first");
      couch.joinWithPad(2, "second");
      couch.game.press(1, GamepadButton.SOUTH);
      couch.step();
      couch.changes.clear();
      couch.game.disconnectGamepad(1);
      couch.step();
      assertEquals("up, released, cancelled", couch.of(0).button(JUMP).toString());
      assertTrue(couch.players.get(0).hasJoined() && couch.players.get(0).isWaitingForGamepad());
      couch.game.setMinimized(true);
      couch.game.disconnectGamepad(2);
      couch.step();
      couch.game.connectGamepad(9, "pad", GamepadKind.GENERIC, "a stranger");
      couch.game.connectGamepad(1, "pad", GamepadKind.GENERIC, "second");
      couch.game.connectGamepad(7, "pad", GamepadKind.GENERIC, "first");
      couch.step();
      couch.game.setMinimized(false);
      Apps.steps(couch.game, 2);
      assertEquals(List.of(7, 1), couch.pads());
      assertEquals(
          List.of("0 GAMEPAD_LOST", "1 GAMEPAD_LOST", "1 GAMEPAD_FOUND", "0 GAMEPAD_FOUND"),
          couch.changes);
    }
  }

  @Test
  void aPadThatComesBackUnderAnotherNameIsKnownByItsSerialNumber() {
    try (var couch = Couch.lobby()) {
      couch.joinWithPad(0, "a0-5a");
      couch.game.disconnectGamepad(0);
      couch.game.connectGamepad(0, "wireless pad", GamepadKind.GENERIC, "a0-5a");
      couch.step();
      assertEquals(List.of(0, -1), couch.pads());
    }
  }

  @Test
  void aButtonThatWasPutOnATriggerStillJoinsAndThatPullIsNotHeard() {
    try (var couch = Couch.lobby()) {
      GamepadAxis trigger = GamepadAxis.RIGHT_TRIGGER;
      couch.players.all().forEach(each -> each.bindings().rebind(JUMP, Control.positive(trigger)));
      List.of(4, 5).forEach(id -> couch.game.connectGamepad(id, "pad"));
      couch.game.moveAxis(4, trigger, 1);
      couch.step();
      assertEquals(List.of(4, -1), couch.pads());
      couch.game.moveAxis(4, trigger, 0.9);
      couch.step();
      assertFalse(couch.of(0).isDown(JUMP));

      couch.game.moveAxis(4, trigger, 0);
      couch.game.moveAxis(5, trigger, 1);
      couch.step();
      couch.game.moveAxis(4, trigger, 1);
      couch.step();
      assertEquals(List.of(4, 5), couch.pads());
      assertTrue(couch.of(0).wasPressed(JUMP));
      assertFalse(couch.of(1).isDown(JUMP));

      couch.players.get(0).leave();
      couch.step();
      assertEquals(List.of(-1, 5), couch.pads());
    }
  }

  @Test
  void aButtonThatWasPutOnTheWheelStillJoins() {
    try (var couch = Couch.lobby()) {
      couch.context.bindings().rebind(JUMP, Control.WHEEL_UP);
      couch.game.scroll(0, 1);
      couch.step();
      assertEquals(List.of("0 JOINED"), couch.changes);
      assertFalse(couch.of(0).wasPressed(JUMP));
    }
  }

  @Test
  void padsWithNoSerialNumberAreKnownByNameAndThenById() {
    try (var couch = Couch.lobby()) {
      couch.joinWithPad(0, "");
      couch.joinWithPad(1, "");
      couch.game.disconnectGamepad(0);
      couch.game.disconnectGamepad(1);
      couch.game.connectGamepad(0, "another make");
      couch.game.connectGamepad(1, "pad");
      couch.step();
      assertEquals(List.of(-1, 1), couch.pads());
      couch.game.connectGamepad(8, "pad");
      couch.step();
      assertEquals(List.of(8, 1), couch.pads());
    }
  }

  @Test
  void anyButtonOfASparePadReplacesALostOneEvenUnderAPopup() {
    try (var couch = Couch.lobby()) {
      couch.game.connectGamepad(2, "pad");
      couch.joinWithPad(1, "");
      couch.game.disconnectGamepad(1);
      couch.context.ui().open(Label.of("Plug it in"));
      couch.step();
      assertEquals(List.of(-1, -1), couch.pads());
      couch.tap(2, GamepadButton.EAST);
      assertEquals(List.of(2, -1), couch.pads());
      assertTrue(couch.context.ui().hasPopup());
    }
  }

  @Test
  void aGameCanHandOutDevicesItself() {
    try (var couch = new Couch(Couch.TWO)) {
      Player first = couch.players.get(0);
      Player second = couch.players.get(1);
      first.join(InputDevice.KEYBOARD);
      first.join(InputDevice.GAMEPAD);
      first.join(InputDevice.TOUCH);
      second.join(InputDevice.TOUCH);
      assertTrue(first.has(InputDevice.KEYBOARD) && !first.has(InputDevice.TOUCH));
      couch.joinWithPad(4, "");
      Gamepad pad = first.gamepad().orElseThrow();
      second.join(pad);
      assertEquals(List.of(-1, 4), couch.pads());
      assertTrue(first.isWaitingForGamepad());
      couch.game.disconnectGamepad(4);
      couch.step();
      assertThrows(IllegalArgumentException.class, () -> first.join(pad));
      couch.game.connectGamepad(4, "pad");
      couch.step();
      assertEquals(List.of(-1, 4), couch.pads());
    }
  }

  @Test
  void throughAnyPluggingAndPressingAPadHasOnePlayerAndComesBackToThem() {
    var random = new Random(21);
    try (var couch = new Couch(Couch.SOLO.withPlayers(3))) {
      couch.players.allowJoining(JUMP);
      int[] ids = {-1, -1, -1, -1};
      int[] lastDevice = {-1, -1, -1};
      int returns = 0;
      for (int turn = 0; turn < 2000; turn++) {
        int device = random.nextInt(ids.length);
        List<Integer> before = couch.pads();
        if (ids[device] < 0) {
          ids[device] = turn;
          couch.game.connectGamepad(turn, "pad", GamepadKind.XBOX, "serial " + device);
          couch.step();
          for (int player = 0; player < 3; player++) {
            boolean theirs = lastDevice[player] == device;
            assertEquals(theirs ? turn : before.get(player), couch.pads().get(player));
            returns += theirs ? 1 : 0;
          }
        } else if (random.nextBoolean()) {
          couch.game.disconnectGamepad(ids[device]);
          ids[device] = -1;
          couch.step();
        } else {
          couch.tap(ids[device], GamepadButton.SOUTH);
          for (int player = 0; player < 3; player++) {
            assertEquals(before.get(player) == ids[device], couch.of(player).wasPressed(JUMP));
            if (couch.pads().get(player) == ids[device]) {
              lastDevice[player] = device;
            }
          }
        }
        List<Integer> held = couch.pads().stream().filter(id -> id >= 0).toList();
        assertEquals(held.size(), Set.copyOf(held).size());
      }
      assertTrue(returns > 100, "only " + returns + " pads came back");
    }
  }
}
