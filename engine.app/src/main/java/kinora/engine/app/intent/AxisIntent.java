package kinora.engine.app.intent;

import java.util.List;
import kinora.engine.api.input.GamepadAxis;
import kinora.engine.api.input.Key;

/** An intent from -1 to 1, such as to steer. */
public final class AxisIntent implements Intent {
  private final ButtonIntent negative;
  private final ButtonIntent positive;

  private AxisIntent(ButtonIntent negative, ButtonIntent positive) {
    this.negative = negative;
    this.positive = positive;
  }

  /** Returns an axis with no control, made of {@code NAME.negative} and {@code NAME.positive}. */
  public static AxisIntent of(String name) {
    return of(name + ".negative", name + ".positive");
  }

  static AxisIntent of(String negative, String positive) {
    return new AxisIntent(ButtonIntent.of(negative), ButtonIntent.of(positive));
  }

  /** Returns this axis with a further pair of keys. */
  public AxisIntent on(Key negative, Key positive) {
    return on(Control.of(negative), Control.of(positive));
  }

  /** Returns this axis with a further axis of the gamepad. */
  public AxisIntent on(GamepadAxis axis) {
    return on(Control.negative(axis), Control.positive(axis));
  }

  /** Returns this axis with a further pair of controls. */
  public AxisIntent on(Control negative, Control positive) {
    return new AxisIntent(this.negative.on(negative), this.positive.on(positive));
  }

  /** Returns this axis with other keys for one player, as {@link ButtonIntent#forPlayer} does. */
  public AxisIntent forPlayer(int player, Key negative, Key positive) {
    return new AxisIntent(
        this.negative.forPlayer(player, negative), this.positive.forPlayer(player, positive));
  }

  /** Returns this axis at rest in all modes but these. */
  public AxisIntent during(Enum<?>... modes) {
    return new AxisIntent(negative.during(modes), positive.during(modes));
  }

  /** Returns the button that leads to -1. */
  public ButtonIntent negative() {
    return negative;
  }

  /** Returns the button that leads to 1. */
  public ButtonIntent positive() {
    return positive;
  }

  @Override
  public List<ButtonIntent> buttons() {
    return List.of(negative, positive);
  }
}
