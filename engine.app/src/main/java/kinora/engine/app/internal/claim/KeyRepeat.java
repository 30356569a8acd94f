package kinora.engine.app.internal.claim;

import kinora.engine.api.input.ButtonState;
import org.jspecify.annotations.Nullable;

/** Makes the control that was pressed last fire again for as long as it is held. */
public final class KeyRepeat {
  private static final double DELAY = 0.4;
  private static final double INTERVAL = 0.07;

  private @Nullable Object control;
  private double wait;

  public void update(double dt) {
    wait -= dt;
  }

  /** Forgets the held control, which must then be pressed again. */
  public void stop() {
    control = null;
  }

  /** Returns whether a control acts in this step. */
  public boolean fires(Object candidate, ButtonState state) {
    if (state.wasPressed()) {
      control = candidate;
      wait = DELAY;
      return true;
    }
    if (!candidate.equals(control)) {
      return false;
    }
    if (!state.isDown()) {
      control = null;
      return false;
    }
    if (wait > 0) {
      return false;
    }
    wait = INTERVAL;
    return true;
  }
}
