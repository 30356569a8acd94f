package kinora.engine.app.intent;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import kinora.engine.api.input.GamepadButton;
import kinora.engine.api.input.Key;
import kinora.engine.api.input.PointerButton;

/**
 * An intent that is held or not, such as to jump.
 *
 * <pre>{@code
 * static final ButtonIntent JUMP = ButtonIntent.of("jump").on(Key.SPACE).on(GamepadButton.SOUTH);
 * }</pre>
 */
public final class ButtonIntent implements Intent {
  private final String name;
  private final List<Control> defaults;
  private final Set<Enum<?>> modes;

  private ButtonIntent(String name, List<Control> defaults, Set<Enum<?>> modes) {
    this.name = name;
    this.defaults = defaults;
    this.modes = modes;
  }

  /** Returns an intent with no control, for every mode. Its bindings are saved under its name. */
  public static ButtonIntent of(String name) {
    if (name.isBlank()) {
      throw new IllegalArgumentException("An intent needs a name, but got '" + name + "'");
    }
    return new ButtonIntent(name, List.of(), Set.of());
  }

  /** Returns this intent with further keys. */
  public ButtonIntent on(Key... keys) {
    return on(Stream.of(keys).map(Control::of).toArray(Control[]::new));
  }

  /** Returns this intent with further mouse buttons. */
  public ButtonIntent on(PointerButton... buttons) {
    return on(Stream.of(buttons).map(Control::of).toArray(Control[]::new));
  }

  /** Returns this intent with further gamepad buttons. */
  public ButtonIntent on(GamepadButton... buttons) {
    return on(Stream.of(buttons).map(Control::of).toArray(Control[]::new));
  }

  /** Returns this intent with further controls, such as a trigger. */
  public ButtonIntent on(Control... controls) {
    Stream<Control> all = Stream.concat(defaults.stream(), List.of(controls).stream());
    return new ButtonIntent(name, all.distinct().toList(), modes);
  }

  /** Returns this intent at rest in all modes but these. Naming none means every mode. */
  public ButtonIntent during(Enum<?>... modes) {
    return new ButtonIntent(name, defaults, Set.copyOf(List.of(modes)));
  }

  /** Returns the name. */
  public String name() {
    return name;
  }

  /** Returns the controls that it has until the player changes them. */
  public List<Control> defaults() {
    return defaults;
  }

  /** Returns the modes in which it works, or none if it works in all. */
  public Set<Enum<?>> modes() {
    return modes;
  }

  @Override
  public List<ButtonIntent> buttons() {
    return List.of(this);
  }

  @Override
  public String toString() {
    return name;
  }
}
