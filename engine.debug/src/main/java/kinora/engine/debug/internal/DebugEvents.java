package kinora.engine.debug.internal;

import java.util.EnumSet;
import java.util.Set;
import java.util.function.BooleanSupplier;
import kinora.engine.api.Inspector;
import kinora.engine.api.backend.WindowEvents;
import kinora.engine.api.input.Key;
import kinora.engine.api.input.PointerButton;

/**
 * Passes a window's events to the game, less those of the debugging aids: F3, P and O with the text
 * that they type, F7 to F9 while the overlay is up, and the clicks and wheel turns over it. A text
 * box has P and O while the game runs with no overlay.
 */
final class DebugEvents implements WindowEvents {
  private final Pause pause;
  private final Overlay overlay;
  private final WindowEvents game;
  private final BooleanSupplier typing;
  private final Set<Key> held = EnumSet.noneOf(Key.class);
  private final Set<Key> heldByGame = EnumSet.noneOf(Key.class);
  private final Set<PointerButton> taken = EnumSet.noneOf(PointerButton.class);
  private boolean typingOurs;

  DebugEvents(Pause pause, Overlay overlay, WindowEvents game, BooleanSupplier typing) {
    this.pause = pause;
    this.overlay = overlay;
    this.game = game;
    this.typing = typing;
  }

  @Override
  public void key(Key key, boolean down) {
    boolean shown = overlay.isShown();
    boolean pauses = shown || pause.isPaused() || !typing.getAsBoolean();
    switch (key) {
      case F3 -> onPress(key, down, overlay::toggle);
      case P -> onPressIf(pauses, key, down, pause::toggle);
      case O -> onPressIf(pauses, key, down, pause::step);
      case F7 -> onPressIf(shown, key, down, () -> overlay.layers.toggle(Inspector.WIDGETS));
      case F8 -> onPressIf(shown, key, down, () -> overlay.layers.toggle(Inspector.COLLIDERS));
      case F9 -> onPressIf(shown, key, down, overlay.layers::toggleOwn);
      default -> game.key(key, down);
    }
    typingOurs = key == Key.P || key == Key.O ? held.contains(key) : typingOurs && !down;
  }

  /** A key stays with whoever had its press, though the condition changes meanwhile. */
  private void onPressIf(boolean ours, Key key, boolean down, Runnable action) {
    if (held.contains(key) || (down && ours && !heldByGame.contains(key))) {
      onPress(key, down, action);
      return;
    }
    if (down) {
      heldByGame.add(key);
    } else {
      heldByGame.remove(key);
    }
    game.key(key, down);
  }

  private void onPress(Key key, boolean down, Runnable action) {
    if (!down) {
      held.remove(key);
    } else if (held.add(key)) {
      action.run();
    }
  }

  @Override
  public void keyMarked(Key key, int codePoint) {
    game.keyMarked(key, codePoint);
  }

  @Override
  public void typed(int codePoint) {
    if (!typingOurs) {
      game.typed(codePoint);
    }
  }

  @Override
  public void focused(boolean focused) {
    if (!focused) {
      held.clear();
      heldByGame.clear();
      taken.clear();
      typingOurs = false;
      overlay.release();
    }
    game.focused(focused);
  }

  @Override
  public void pointerMoved(int id, double x, double y) {
    overlay.pointAt(x, y);
    game.pointerMoved(id, x, y);
  }

  @Override
  public void pointerPlaced(int id, double x, double y) {
    overlay.pointAt(x, y);
    game.pointerPlaced(id, x, y);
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
      game.pointerButton(id, button, down);
    }
  }

  @Override
  public void pointerLeft(int id) {
    overlay.pointAway();
    game.pointerLeft(id);
  }

  @Override
  public void pointerCancelled(int id) {
    taken.clear();
    overlay.release();
    overlay.pointAway();
    game.pointerCancelled(id);
  }

  @Override
  public void wheel(double x, double y) {
    if (overlay.isPointedAt()) {
      overlay.scroll(y);
    } else {
      game.wheel(x, y);
    }
  }

  @Override
  public void resized(int width, int height, double displayScale) {
    game.resized(width, height, displayScale);
  }

  @Override
  public void edgesCovered(int left, int top, int right, int bottom) {
    game.edgesCovered(left, top, right, bottom);
  }

  @Override
  public void minimized(boolean minimized) {
    game.minimized(minimized);
  }

  @Override
  public void closeRequested() {
    game.closeRequested();
  }
}
