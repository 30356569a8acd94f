package kinora.engine.app.intent;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import kinora.engine.api.input.GamepadButton;
import kinora.engine.api.input.Key;
import kinora.engine.api.input.PointerButton;
import kinora.engine.api.internal.check.Require;
import kinora.engine.app.internal.binding.BindingTable;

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
  private final Map<Integer, List<Control>> playersKeys;
  private final Set<Enum<?>> modes;

  private ButtonIntent(
      String name,
      List<Control> defaults,
      Map<Integer, List<Control>> playersKeys,
      Set<Enum<?>> modes) {
    this.name = name;
    this.defaults = defaults;
    this.playersKeys = playersKeys;
    this.modes = modes;
  }

  /** Returns an intent with no control, for every mode. Its bindings are saved under its name. */
  public static ButtonIntent of(String name) {
    if (name.isBlank()) {
      throw new IllegalArgumentException("An intent needs a name, but got '" + name + "'");
    }
    return new ButtonIntent(name, List.of(), Map.of(), Set.of());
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
    return new ButtonIntent(name, all.distinct().toList(), playersKeys, modes);
  }

  /**
   * Returns this intent with other keys for one player, so that two can share a keyboard. For that
   * player they replace all its keys and mouse buttons, and its gamepad controls stay.
   *
   * @param player an index, from 0
   */
  public ButtonIntent forPlayer(int player, Key... keys) {
    var all = new HashMap<>(playersKeys);
    all.put(
        Require.between("player", player, 0, BindingTable.MOST_PLAYERS - 1),
        Stream.of(keys).distinct().map(Control::of).toList());
    return new ButtonIntent(name, defaults, Map.copyOf(all), modes);
  }

  /** Returns this intent at rest in all modes but these. Naming none means every mode. */
  public ButtonIntent during(Enum<?>... modes) {
    return new ButtonIntent(name, defaults, playersKeys, Set.copyOf(List.of(modes)));
  }

  /** Returns the name. */
  public String name() {
    return name;
  }

  /** Returns the controls that it has until the player changes them. */
  public List<Control> defaults() {
    return defaults;
  }

  /** Returns the controls that it starts with for one player, after {@link #forPlayer}. */
  public List<Control> defaults(int player) {
    List<Control> keys = playersKeys.get(player);
    return keys == null
        ? defaults
        : Stream.concat(keys.stream(), defaults.stream().filter(Control::isGamepad)).toList();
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
