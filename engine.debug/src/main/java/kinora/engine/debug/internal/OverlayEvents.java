package kinora.engine.debug.internal;

import java.util.EnumSet;
import java.util.Set;
import kinora.engine.api.backend.WindowEvents;
import kinora.engine.api.input.Key;
import kinora.engine.api.input.PointerButton;

/** Takes F3, and the clicks and wheel turns over the overlay, out of the game's events. */
final class OverlayEvents extends EventRelay {
  private final Overlay overlay;
  private final Set<PointerButton> taken = EnumSet.noneOf(PointerButton.class);
  private boolean keyHeld;

  OverlayEvents(Overlay overlay, WindowEvents game) {
    super(game);
    this.overlay = overlay;
  }

  @Override
  public void key(Key key, boolean down) {
    if (key != Key.F3) {
      super.key(key, down);
      return;
    }
    if (down && !keyHeld) {
      overlay.toggle();
    }
    keyHeld = down;
  }

  @Override
  public void focused(boolean focused) {
    if (!focused) {
      keyHeld = false;
      taken.clear();
      overlay.release();
    }
    super.focused(focused);
  }

  @Override
  public void pointerMoved(int id, double x, double y) {
    overlay.pointAt(x, y);
    super.pointerMoved(id, x, y);
  }

  @Override
  public void pointerPlaced(int id, double x, double y) {
    overlay.pointAt(x, y);
    super.pointerPlaced(id, x, y);
  }

  @Override
  public void pointerButton(int id, PointerButton button, boolean down) {
    if (down && overlay.isPointedAt()) {
      taken.add(button);
      if (button == PointerButton.PRIMARY) {
        overlay.press();
      }
    } else if (!down && taken.remove(button)) {
      overlay.release();
    } else {
      super.pointerButton(id, button, down);
    }
  }

  @Override
  public void wheel(double x, double y) {
    if (overlay.isPointedAt()) {
      overlay.scroll(y);
    } else {
      super.wheel(x, y);
    }
  }
}
