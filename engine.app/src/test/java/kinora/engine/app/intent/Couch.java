package kinora.engine.app.intent;

import java.util.ArrayList;
import java.util.List;
import kinora.engine.api.input.Gamepad;
import kinora.engine.api.input.GamepadButton;
import kinora.engine.api.input.GamepadKind;
import kinora.engine.api.input.Key;
import kinora.engine.api.input.PointerButton;
import kinora.engine.app.App;
import kinora.engine.app.AppConfig;
import kinora.engine.app.Apps;
import kinora.engine.app.Context;
import kinora.engine.app.Scene;
import kinora.engine.loop.Headless;

/** A small game for several players, whose one scene notes what it hears. */
final class Couch implements AutoCloseable {
  static final VectorIntent MOVE =
      VectorIntent.of("move")
          .on(Key.W, Key.A, Key.S, Key.D)
          .onLeftStick()
          .forPlayer(1, Key.UP, Key.LEFT, Key.DOWN, Key.RIGHT);
  static final ButtonIntent JUMP =
      ButtonIntent.of("jump")
          .on(Key.SPACE)
          .on(GamepadButton.SOUTH)
          .forPlayer(1, Key.ENTER)
          .during(Apps.Flow.PLAYING);
  static final AxisIntent STEER =
      AxisIntent.of("steer").on(Key.Q, Key.E).forPlayer(1, Key.COMMA, Key.PERIOD);
  static final AppConfig SOLO =
      Apps.WITH_MODES.withResolution(1280, 720).withIntents(MOVE, JUMP, STEER);
  static final AppConfig TWO = SOLO.withPlayers(2);

  final Headless<App> game;
  final Context context;
  final Players players;
  final List<String> changes = new ArrayList<>();
  Intents anyone;

  /** Starts it with one pixel for ten model units. */
  Couch(AppConfig config) {
    Scene scene =
        new Scene() {
          @Override
          public void input(Intents intents) {
            anyone = intents;
          }
        };
    game = App.game(config, first -> scene).headless(128, 72);
    context = game.world().context();
    players = context.players();
    context
        .events()
        .on(PlayerChanged.class, event -> changes.add(event.player() + " " + event.change()));
    step();
  }

  /** Starts a game for two that they can join by jumping. */
  static Couch lobby() {
    var couch = new Couch(TWO);
    couch.players.allowJoining(JUMP);
    return couch;
  }

  void step() {
    Apps.steps(game, 1);
  }

  void tap(Key key) {
    game.tap(key);
    step();
  }

  void tap(int pad, GamepadButton button) {
    game.press(pad, button);
    game.release(pad, button);
    step();
  }

  void joinWithPad(int id, String serial) {
    game.connectGamepad(id, "pad", GamepadKind.GENERIC, serial);
    tap(id, GamepadButton.SOUTH);
  }

  /** Moves a finger to a point in model units. */
  void drag(int finger, double x, double y) {
    game.movePointer(finger, (x + 640) / 10, (360 - y) / 10);
  }

  void touch(int finger, double x, double y) {
    drag(finger, x, y);
    game.press(finger, PointerButton.PRIMARY);
  }

  void lift(int finger) {
    game.release(finger, PointerButton.PRIMARY);
    game.removePointer(finger);
  }

  Intents of(int player) {
    return players.get(player).intents();
  }

  /** Returns the id of each player's pad, or -1. */
  List<Integer> pads() {
    return players.all().stream()
        .map(player -> player.gamepad().map(Gamepad::id).orElse(-1))
        .toList();
  }

  @Override
  public void close() {
    game.close();
  }
}
