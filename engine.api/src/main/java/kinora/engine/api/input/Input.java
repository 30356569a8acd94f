package kinora.engine.api.input;

import java.util.List;
import java.util.Optional;
import kinora.engine.api.internal.hosting.InputSnapshot;

/**
 * The input of one step: an immutable snapshot, which is safe to keep.
 *
 * <p>Presses, releases, wheel travel and typed text wait until a step runs. That one step sees them
 * and no later step does, however many steps a frame has. Edges come from changes of state, so
 * auto-repeat makes none. Losing focus releases everything that is held.
 */
public sealed interface Input permits InputSnapshot {
  /** Returns the input in which nothing is held and no device is attached. */
  static Input none() {
    return InputSnapshot.NONE;
  }

  /** Returns the state of a key. */
  ButtonState key(Key key);

  /**
   * Returns the state of the key that has a letter on the player's layout, for a shortcut such as
   * Control and Z. On a layout in another script, letters are where a US keyboard has them.
   *
   * @throws IllegalArgumentException unless the letter is from A to Z, in either case
   */
  ButtonState letter(char letter);

  /**
   * Returns the pointers in order of first appearance. A pointer appears when it first moves over
   * the window, and goes when it has left the window and its releases have been seen.
   */
  List<Pointer> pointers();

  /** Returns the first pointer, which on a desktop is the mouse. */
  default Optional<Pointer> pointer() {
    List<Pointer> all = pointers();
    return all.isEmpty() ? Optional.empty() : Optional.of(all.get(0));
  }

  /**
   * Returns the gamepads in order of connection. One that is unplugged stays for one more step,
   * with its buttons released. The gamepad service starts when a game first asks, so pads appear
   * from the frame after.
   */
  List<Gamepad> gamepads();

  /** Returns the first gamepad. */
  default Optional<Gamepad> gamepad() {
    List<Gamepad> all = gamepads();
    return all.isEmpty() ? Optional.empty() : Optional.of(all.get(0));
  }

  /** Returns the wheel's sideways travel since the last step, in notches, positive to the right. */
  double wheelX();

  /** Returns the wheel's travel since the last step, in notches, positive away from the player. */
  double wheelY();

  /**
   * Returns the text typed since the last step. It follows the keyboard layout, includes
   * auto-repeat, and holds no control characters: read Enter and Backspace as keys.
   */
  String text();

  /**
   * Returns this step's events from first to last, each as the input that a step with only that
   * event would get. So a click has its own position, a key its own modifiers, and two presses of
   * one key are two. A step with one event or none gives just this input.
   */
  List<Input> inOrder();
}
