package kinora.engine.debug.internal;

import kinora.engine.api.backend.WindowEvents;
import kinora.engine.api.input.Key;
import kinora.engine.api.input.PointerButton;

/** Passes a window's events on. A subclass keeps back those that are its own. */
abstract class EventRelay implements WindowEvents {
  private final WindowEvents next;

  EventRelay(WindowEvents next) {
    this.next = next;
  }

  @Override
  public void key(Key key, boolean down) {
    next.key(key, down);
  }

  @Override
  public void keyMarked(Key key, int codePoint) {
    next.keyMarked(key, codePoint);
  }

  @Override
  public void typed(int codePoint) {
    next.typed(codePoint);
  }

  @Override
  public void focused(boolean focused) {
    next.focused(focused);
  }

  @Override
  public void pointerMoved(int id, double x, double y) {
    next.pointerMoved(id, x, y);
  }

  @Override
  public void pointerPlaced(int id, double x, double y) {
    next.pointerPlaced(id, x, y);
  }

  @Override
  public void pointerButton(int id, PointerButton button, boolean down) {
    next.pointerButton(id, button, down);
  }

  @Override
  public void pointerLeft(int id) {
    next.pointerLeft(id);
  }

  @Override
  public void wheel(double x, double y) {
    next.wheel(x, y);
  }

  @Override
  public void resized(int width, int height, double displayScale) {
    next.resized(width, height, displayScale);
  }

  @Override
  public void minimized(boolean minimized) {
    next.minimized(minimized);
  }

  @Override
  public void closeRequested() {
    next.closeRequested();
  }
}
