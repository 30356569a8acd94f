package kinora.engine.app.intent;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kinora.engine.api.input.ButtonState;
import kinora.engine.api.input.Gamepad;
import kinora.engine.api.input.GamepadAxis;
import kinora.engine.api.input.GamepadButton;
import kinora.engine.api.input.Input;
import kinora.engine.api.input.Key;
import kinora.engine.api.input.Pointer;
import kinora.engine.api.input.PointerButton;
import org.jspecify.annotations.Nullable;

/** One thing that a player can push: a key, a button, or one way of an axis or of the wheel. */
public final class Control {
  private enum Wheel {
    WHEEL
  }

  /** The wheel turned away from the player. Each turn is a press and a release. */
  public static final Control WHEEL_UP = new Control(Wheel.WHEEL, 1);

  /** The wheel turned toward the player. */
  public static final Control WHEEL_DOWN = new Control(Wheel.WHEEL, -1);

  private static final List<Control> ALL =
      Stream.of(
              Stream.of(Key.values()).map(Control::of),
              Stream.of(PointerButton.values()).map(Control::of),
              Stream.of(GamepadButton.values()).map(Control::of),
              Stream.of(WHEEL_UP, WHEEL_DOWN),
              Stream.of(GamepadAxis.values())
                  .flatMap(axis -> Stream.of(positive(axis), negative(axis))))
          .flatMap(controls -> controls)
          .toList();

  private final Enum<?> source;
  private final int sign;

  /** Kept once made, since a menu asks at every layout. */
  private @Nullable String label;

  private Control(Enum<?> source, int sign) {
    this.source = requireNonNull(source, "the control");
    this.sign = sign;
  }

  /** Returns a key, by its position. */
  public static Control of(Key key) {
    return new Control(key, 0);
  }

  /** Returns a button of any pointer. */
  public static Control of(PointerButton button) {
    return new Control(button, 0);
  }

  /** Returns a button of any gamepad. */
  public static Control of(GamepadButton button) {
    return new Control(button, 0);
  }

  /** Returns a trigger, or a stick pushed right or up, on any gamepad. */
  public static Control positive(GamepadAxis axis) {
    return new Control(axis, 1);
  }

  /** Returns a stick pushed left or down, on any gamepad. */
  public static Control negative(GamepadAxis axis) {
    return new Control(axis, -1);
  }

  /** Returns the control that has an {@link #id}, if there is one. */
  public static Optional<Control> fromId(String id) {
    return ALL.stream().filter(control -> control.id().equals(id)).findFirst();
  }

  /** Returns the control first pressed in a step, or else an axis that is pushed past half way. */
  public static Optional<Control> pressed(Input input) {
    return input.inOrder().stream()
        .flatMap(event -> ALL.stream().filter(control -> control.state(event).wasPressed()))
        .findFirst()
        .or(() -> ALL.stream().filter(c -> c.isAnalog() && c.strength(input) > 0.5).findFirst());
  }

  /** Returns whether it is on a gamepad, and not on the keyboard or the mouse. */
  public boolean isGamepad() {
    return source instanceof GamepadButton || isAnalog();
  }

  /** Returns whether it is one way of a stick or a trigger. */
  public boolean isAnalog() {
    return source instanceof GamepadAxis;
  }

  /** Returns how far it is pushed in a step, from 0 to 1. */
  public double strength(Input input) {
    if (source instanceof GamepadAxis axis) {
      double most = 0;
      for (Gamepad gamepad : input.gamepads()) {
        most = Math.max(most, sign * gamepad.axis(axis));
      }
      return most;
    }
    ButtonState state = state(input);
    return (source instanceof Wheel ? state.wasPressed() : state.isDown()) ? 1 : 0;
  }

  /** Returns its state in a step. An analog control is down past half way, and has no edges. */
  public ButtonState state(Input input) {
    if (source instanceof Key key) {
      return input.key(key);
    }
    ButtonState state = ButtonState.UP;
    if (source instanceof PointerButton button) {
      for (Pointer pointer : input.pointers()) {
        state = state.or(pointer.button(button));
      }
    } else if (source instanceof GamepadButton button) {
      for (Gamepad gamepad : input.gamepads()) {
        state = state.or(gamepad.button(button));
      }
    } else if (isAnalog()) {
      state = ButtonState.of(strength(input) > 0.5, false, false, false);
    } else if (input.inOrder().stream().anyMatch(event -> sign * event.wheelY() > 0)) {
      state = ButtonState.of(false, true, true, false);
    }
    return state;
  }

  /** Returns the text under which it is saved, such as {@code key:SPACE} or {@code pad:LEFT_X-}. */
  public String id() {
    String device = source instanceof Key ? "key:" : isGamepad() ? "pad:" : "mouse:";
    return device + source.name() + (sign == 0 ? "" : sign > 0 ? "+" : "-");
  }

  /** Returns a name in English, such as {@code Left Shift} or {@code Pad Left Stick Up}. */
  public String label() {
    if (label == null) {
      label = spell();
    }
    return label;
  }

  private String spell() {
    String words = source.name().replace("DIGIT_", "").replace("DPAD_", "");
    if (words.endsWith("_X") && isAnalog()) {
      words = words.replace("_X", sign > 0 ? "_STICK_RIGHT" : "_STICK_LEFT");
    } else if (words.endsWith("_Y") && isAnalog()) {
      words = words.replace("_Y", sign > 0 ? "_STICK_UP" : "_STICK_DOWN");
    } else if (source instanceof Wheel) {
      words += sign > 0 ? "_UP" : "_DOWN";
    }
    return (isGamepad() ? "Pad " : source instanceof PointerButton ? "Mouse " : "")
        + Stream.of(words.split("_"))
            .map(word -> word.charAt(0) + word.substring(1).toLowerCase(Locale.ROOT))
            .collect(Collectors.joining(" "));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Control that && source.equals(that.source) && sign == that.sign;
  }

  @Override
  public int hashCode() {
    return 31 * source.name().hashCode() + sign;
  }

  @Override
  public String toString() {
    return id();
  }
}
