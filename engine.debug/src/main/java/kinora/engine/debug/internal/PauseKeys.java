package kinora.engine.debug.internal;

import java.util.EnumSet;
import java.util.Set;
import kinora.engine.api.backend.WindowEvents;
import kinora.engine.api.input.Key;

/** Takes P and O, and the text that they type, out of the game's events. */
final class PauseKeys extends EventRelay {
  private final Pause pause;
  private final Set<Key> held = EnumSet.noneOf(Key.class);
  private boolean typingOurs;

  PauseKeys(Pause pause, WindowEvents game) {
    super(game);
    this.pause = pause;
  }

  @Override
  public void key(Key key, boolean down) {
    if (key != Key.P && key != Key.O) {
      typingOurs &= !down;
      super.key(key, down);
      return;
    }
    typingOurs = down;
    if (!down) {
      held.remove(key);
    } else if (held.add(key)) {
      if (key == Key.P) {
        pause.toggle();
      } else {
        pause.step();
      }
    }
  }

  @Override
  public void typed(int codePoint) {
    if (!typingOurs) {
      super.typed(codePoint);
    }
  }

  @Override
  public void focused(boolean focused) {
    if (!focused) {
      held.clear();
      typingOurs = false;
    }
    super.focused(focused);
  }
}
