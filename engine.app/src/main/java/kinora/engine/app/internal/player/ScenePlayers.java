package kinora.engine.app.internal.player;

import java.util.List;
import kinora.engine.app.intent.ButtonIntent;
import kinora.engine.app.intent.Player;
import kinora.engine.app.intent.Players;
import kinora.engine.app.internal.touch.TouchControl;
import kinora.engine.app.internal.touch.TouchLayout;
import org.jspecify.annotations.Nullable;

/** The app's players, with what one scene offers them: a way to join, and touch controls. */
public final class ScenePlayers implements Players {
  @Nullable ButtonIntent joinButton;
  TouchLayout touchLayout = TouchLayout.NONE;
  private final Roster roster;

  public ScenePlayers(Roster roster) {
    this.roster = roster;
  }

  @Override
  public List<Player> all() {
    return List.copyOf(roster.seats);
  }

  @Override
  public List<Player> joined() {
    return all().stream().filter(Player::hasJoined).toList();
  }

  @Override
  public Player get(int index) {
    if (index < 0 || index >= roster.seats.size()) {
      throw new IllegalArgumentException(
          "A player's index must be from 0 to %s, but is %s; AppConfig.withPlayers sets how many there are"
              .formatted(roster.seats.size() - 1, index));
    }
    return roster.seats.get(index);
  }

  @Override
  public void allowJoining(ButtonIntent button) {
    roster.requireSeats();
    roster.firstBindings().requireDeclared(button);
    joinButton = button;
  }

  @Override
  public void stopJoining() {
    joinButton = null;
  }

  public void setTouchControls(TouchLayout layout) {
    for (TouchControl control : layout.controls()) {
      roster.firstBindings().requireDeclared(control.intent());
    }
    touchLayout = layout;
  }
}
