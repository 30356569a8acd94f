package kinora.examples.platformer;

import java.util.stream.Stream;
import kinora.engine.api.input.ButtonState;
import kinora.engine.api.input.GamepadAxis;
import kinora.engine.api.input.GamepadButton;
import kinora.engine.api.input.Input;
import kinora.engine.api.input.Key;

/**
 * What the player wants in one step, whichever device said so.
 *
 * @param run from -1, full speed left, to 1
 */
record Controls(double run, boolean jumpPressed, boolean jumpHeld, boolean drop) {
  static final Controls NONE = new Controls(0, false, false, false);

  static Controls read(Input input) {
    ButtonState jump =
        either(input, TouchButton.JUMP, GamepadButton.SOUTH, Key.SPACE, Key.UP, Key.W);
    boolean left =
        either(input, TouchButton.LEFT, GamepadButton.DPAD_LEFT, Key.LEFT, Key.A).isDown();
    boolean right =
        either(input, TouchButton.RIGHT, GamepadButton.DPAD_RIGHT, Key.RIGHT, Key.D).isDown();
    boolean down =
        either(input, TouchButton.DOWN, GamepadButton.DPAD_DOWN, Key.DOWN, Key.S).isDown();
    return new Controls(
        left == right ? axis(input, GamepadAxis.LEFT_X) : left ? -1 : 1,
        jump.wasPressed(),
        jump.isDown(),
        down || axis(input, GamepadAxis.LEFT_Y) < -0.8);
  }

  boolean isIdle() {
    return run == 0 && !jumpPressed && !jumpHeld && !drop;
  }

  private static ButtonState either(
      Input input, TouchButton touch, GamepadButton button, Key... keys) {
    return Stream.concat(
            Stream.of(keys).map(input::key), input.gamepads().stream().map(p -> p.button(button)))
        .reduce(touch.state(input), ButtonState::or);
  }

  private static double axis(Input input, GamepadAxis axis) {
    return input.gamepad().map(pad -> pad.axis(axis)).orElse(0.0);
  }
}
