package kinora.engine.app.intent;

import java.util.List;
import kinora.engine.api.input.GamepadAxis;
import kinora.engine.api.input.GamepadButton;
import kinora.engine.api.input.Key;

/**
 * An intent with a direction and a length of at most 1, such as to move.
 *
 * <pre>{@code
 * static final VectorIntent MOVE = VectorIntent.of("move").on(Key.W, Key.A, Key.S, Key.D).onLeftStick();
 * }</pre>
 */
public final class VectorIntent implements Intent {
  private final AxisIntent x;
  private final AxisIntent y;

  private VectorIntent(AxisIntent x, AxisIntent y) {
    this.x = x;
    this.y = y;
  }

  /** Returns a vector with no control, made of {@code NAME.up}, {@code NAME.left} and so on. */
  public static VectorIntent of(String name) {
    return new VectorIntent(
        AxisIntent.of(name + ".left", name + ".right"),
        AxisIntent.of(name + ".down", name + ".up"));
  }

  /** Returns this vector with four further keys, in the order of W, A, S and D. */
  public VectorIntent on(Key up, Key left, Key down, Key right) {
    return new VectorIntent(x.on(left, right), y.on(down, up));
  }

  /** Returns this vector with the gamepad's left stick too. */
  public VectorIntent onLeftStick() {
    return new VectorIntent(x.on(GamepadAxis.LEFT_X), y.on(GamepadAxis.LEFT_Y));
  }

  /** Returns this vector with the gamepad's right stick too. */
  public VectorIntent onRightStick() {
    return new VectorIntent(x.on(GamepadAxis.RIGHT_X), y.on(GamepadAxis.RIGHT_Y));
  }

  /** Returns this vector with the gamepad's directional pad too. */
  public VectorIntent onDpad() {
    return new VectorIntent(
        x.on(Control.of(GamepadButton.DPAD_LEFT), Control.of(GamepadButton.DPAD_RIGHT)),
        y.on(Control.of(GamepadButton.DPAD_DOWN), Control.of(GamepadButton.DPAD_UP)));
  }

  /** Returns this vector with other keys for one player, as {@link ButtonIntent#forPlayer} does. */
  public VectorIntent forPlayer(int player, Key up, Key left, Key down, Key right) {
    return new VectorIntent(x.forPlayer(player, left, right), y.forPlayer(player, down, up));
  }

  /** Returns this vector at rest in all modes but these. */
  public VectorIntent during(Enum<?>... modes) {
    return new VectorIntent(x.during(modes), y.during(modes));
  }

  /** Returns the axis from left to right. */
  public AxisIntent x() {
    return x;
  }

  /** Returns the axis from down to up. */
  public AxisIntent y() {
    return y;
  }

  /** Returns the buttons for up, left, down and right. */
  @Override
  public List<ButtonIntent> buttons() {
    return List.of(y.positive(), x.negative(), y.negative(), x.positive());
  }
}
