package kinora.engine.api.input;

import java.util.stream.IntStream;

/**
 * A key or button in one step. A press and release between two steps reads as pressed, released and
 * not down. Equal states are the same object.
 */
public final class ButtonState {
  private static final int DOWN = 1;
  private static final int PRESSED = 2;
  private static final int RELEASED = 4;
  private static final int CANCELLED = 8;
  private static final ButtonState[] ALL =
      IntStream.range(0, 16).mapToObj(ButtonState::new).toArray(ButtonState[]::new);

  /** A button at rest. */
  public static final ButtonState UP = ALL[0];

  private final int bits;

  private ButtonState(int bits) {
    this.bits = bits;
  }

  /** Returns the state that gives these answers, such as for a button made of several others. */
  public static ButtonState of(boolean down, boolean pressed, boolean released, boolean cancelled) {
    return ALL[
        (down ? DOWN : 0)
            | (pressed ? PRESSED : 0)
            | (released ? RELEASED : 0)
            | (cancelled ? CANCELLED : 0)];
  }

  /** Returns the state of two buttons that act as one: each answer is true if either's is. */
  public ButtonState or(ButtonState other) {
    return ALL[bits | other.bits];
  }

  /** Returns whether it is held now. */
  public boolean isDown() {
    return (bits & DOWN) != 0;
  }

  /** Returns whether it went down since the last step. */
  public boolean wasPressed() {
    return (bits & PRESSED) != 0;
  }

  /** Returns whether it came up since the last step, by the player's hand or by cancellation. */
  public boolean wasReleased() {
    return (bits & RELEASED) != 0;
  }

  /**
   * Returns whether the release came from lost focus or an unplugged device, and not from the
   * player. A cancelled drag is not a drop.
   */
  public boolean wasCancelled() {
    return (bits & CANCELLED) != 0;
  }

  @Override
  public String toString() {
    return (isDown() ? "down" : "up")
        + (wasPressed() ? ", pressed" : "")
        + (wasReleased() ? ", released" : "")
        + (wasCancelled() ? ", cancelled" : "");
  }
}
