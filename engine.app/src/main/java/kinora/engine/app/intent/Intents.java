package kinora.engine.app.intent;

import kinora.engine.api.input.ButtonState;
import kinora.engine.api.input.Input;
import kinora.engine.api.shape.Point;
import kinora.engine.app.internal.binding.IntentReader;

/**
 * What a player asks for in the current step, by the mode in which the step began. Input that the
 * UI took is not here. Asking about an intent that the config does not list throws {@link
 * IllegalArgumentException}.
 *
 * <p>The intents that a scene is given hear everyone, which suits a pause. Each {@link Player} has
 * intents of their own.
 */
public sealed interface Intents permits IntentReader {
  /**
   * Returns a button's state. One that is held into its mode is down with no press, and one that is
   * held out of it is released as cancelled.
   */
  ButtonState button(ButtonIntent intent);

  /** Returns whether a button is held. */
  default boolean isDown(ButtonIntent intent) {
    return button(intent).isDown();
  }

  /** Returns whether a button went down since the last step. */
  default boolean wasPressed(ButtonIntent intent) {
    return button(intent).wasPressed();
  }

  /** Returns an axis, from -1 to 1. Opposite controls cancel out. */
  double axis(AxisIntent intent);

  /** Returns a vector, with y up. It is never longer than 1, so a diagonal is no faster. */
  Point vector(VectorIntent intent);

  /** Returns whether the control last used was a gamepad's, to choose prompts or a way to aim. */
  boolean isUsingGamepad();

  /**
   * Returns the input that the UI left, for the pointer's position and for typed text. A player's
   * has only their own devices.
   */
  Input input();
}
