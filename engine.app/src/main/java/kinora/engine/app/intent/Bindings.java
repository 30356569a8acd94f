package kinora.engine.app.intent;

import java.util.List;
import kinora.engine.app.internal.binding.BindingTable;

/**
 * One player's controls for the app's intents. Each change is saved, the first player's in the slot
 * {@code kinora-bindings}, the second's in {@code kinora-bindings-2} and so on, and an intent that
 * the player has left alone follows the defaults of each version of the game.
 */
public sealed interface Bindings permits BindingTable {
  /** Returns the buttons of all intents, in the config's order. */
  List<ButtonIntent> buttons();

  /** Returns a button's controls. */
  List<Control> controls(ButtonIntent button);

  /** Sets all of a button's controls. */
  void set(ButtonIntent button, List<Control> controls);

  /** Puts a control in place of a button's gamepad controls, or of its keyboard and mouse ones. */
  void rebind(ButtonIntent button, Control control);

  /** Returns the other buttons that have a control and share a mode with this one. */
  List<ButtonIntent> conflicts(ButtonIntent button, Control control);

  /** Gives every button its default controls. */
  void reset();
}
