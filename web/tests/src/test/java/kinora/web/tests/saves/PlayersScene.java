package kinora.web.tests.saves;

import kinora.engine.api.input.Key;
import kinora.engine.api.scene.Node;
import kinora.engine.app.AppConfig;
import kinora.engine.app.Context;
import kinora.engine.app.Scene;
import kinora.engine.app.intent.AxisIntent;
import kinora.engine.app.intent.ButtonIntent;
import kinora.engine.app.intent.Intents;
import kinora.engine.app.intent.Player;
import kinora.engine.app.intent.PlayerChanged;
import kinora.engine.app.intent.Players;
import kinora.engine.app.ui.Anchor;
import kinora.engine.app.ui.TouchControls;

/** Two players and touch controls, which print how they are prompted and what they do. */
final class PlayersScene implements Scene {
  private static final ButtonIntent JUMP =
      ButtonIntent.of("jump").on(Key.SPACE).forPlayer(1, Key.ENTER);
  private static final AxisIntent RUN = AxisIntent.of("run");

  private final Players players;

  PlayersScene(Context context) {
    players = context.players();
    players.allowJoining(JUMP);
    context.setTouchControls(
        TouchControls.none().withStick(RUN).withButton(JUMP, "Hop").at(Anchor.CENTER, 0, 0));
    context
        .events()
        .on(PlayerChanged.class, event -> System.out.println("joined " + event.player()));
    context.ui().rebind(players.get(1), JUMP, () -> System.out.println("rebound"));
    System.out.println("device " + players.get(0).deviceInUse());
  }

  static AppConfig config() {
    return ProbeScene.config("test.players").withIntents(JUMP, RUN).withPlayers(2);
  }

  @Override
  public void input(Intents anyone) {
    for (Player player : players.joined()) {
      if (player.intents().wasPressed(JUMP)) {
        System.out.println("jump " + player.index() + " " + player.prompt(JUMP).label());
      }
    }
  }

  @Override
  public Node overlay() {
    return players.get(1).prompt(JUMP).node(100).translated(0, 200);
  }
}
