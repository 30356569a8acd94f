package kinora.engine.app.intent;

import java.util.List;
import kinora.engine.app.internal.player.ScenePlayers;

/**
 * The people at this screen. They are the app's, and keep their devices from scene to scene. Unless
 * the config has {@code withPlayers}, there is one, who has every device and need not join.
 */
public sealed interface Players permits ScenePlayers {
  /** Returns every player in order, whether they have joined or not. */
  List<Player> all();

  /** Returns the players who have joined, in order. */
  List<Player> joined();

  /**
   * Returns a player, whether they have joined or not. It is the same object in every scene.
   *
   * @param index from 0
   */
  Player get(int index);

  /**
   * Lets people join by pressing a button, while this scene is on top and has no popup open. A free
   * gamepad, or a finger anywhere off the widgets, becomes the first player who has not joined. A
   * key becomes the first of them who has it for this button, unless a player at the keyboard uses
   * it. Neither the UI nor an intent sees that press.
   *
   * @param button a declared intent, by the bindings of whoever would join; its modes limit joining
   * @throws IllegalStateException if the config has no {@code withPlayers}
   */
  void allowJoining(ButtonIntent button);

  /** Ends {@link #allowJoining}. A gamepad still comes back to a player who waits for one. */
  void stopJoining();
}
