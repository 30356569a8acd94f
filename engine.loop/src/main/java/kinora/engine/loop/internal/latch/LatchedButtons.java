package kinora.engine.loop.internal.latch;

import kinora.engine.api.input.ButtonState;
import kinora.engine.api.internal.hosting.InputSnapshot;

/** The buttons of one device, with the edges that no step has seen yet. */
final class LatchedButtons {
  private ButtonState[] states;
  private boolean shared;
  private boolean hasEdges;

  LatchedButtons(int count) {
    states = InputSnapshot.allUp(count);
  }

  /** Returns whether this changed the button. */
  boolean set(int index, boolean down) {
    return change(index, down, false);
  }

  void cancelAll() {
    for (int i = 0; i < states.length; i++) {
      change(i, false, true);
    }
  }

  boolean anyDown() {
    for (ButtonState state : states) {
      if (state.isDown()) {
        return true;
      }
    }
    return false;
  }

  /** Returns the states, which are never changed afterwards. */
  ButtonState[] share() {
    shared = true;
    return states;
  }

  /** Forgets the edges, and returns whether there were any. */
  boolean settle() {
    if (!hasEdges) {
      return false;
    }
    unshare();
    for (int i = 0; i < states.length; i++) {
      states[i] = ButtonState.of(states[i].isDown(), false, false, false);
    }
    hasEdges = false;
    return true;
  }

  private boolean change(int index, boolean down, boolean cancelled) {
    ButtonState old = states[index];
    if (old.isDown() == down) {
      return false;
    }
    unshare();
    boolean pressed = old.wasPressed() || down;
    boolean released = old.wasReleased() || !down;
    states[index] = ButtonState.of(down, pressed, released, old.wasCancelled() || cancelled);
    hasEdges = true;
    return true;
  }

  private void unshare() {
    if (shared) {
      states = states.clone();
      shared = false;
    }
  }
}
