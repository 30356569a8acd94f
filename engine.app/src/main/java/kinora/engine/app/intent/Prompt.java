package kinora.engine.app.intent;

import java.util.List;
import kinora.engine.api.scene.Node;
import kinora.engine.app.internal.prompt.ControlPrompt;

/**
 * What to press for an intent on one device, in words or as a picture. It is immutable, so get it
 * from {@link Player#prompt} each time, and it follows the player's bindings and device.
 */
public sealed interface Prompt permits ControlPrompt {
  /** Returns whether the intent has no control on the device, so that there is nothing to show. */
  boolean isEmpty();

  /**
   * Returns the name in English, as the device has it printed: {@code Space}, {@code W A S D},
   * {@code Cross}, {@code Left Stick}, or the label of a button on the touch screen.
   */
  String label();

  /**
   * Returns the first control on the device of each of the intent's buttons, for a game with art or
   * words of its own. A control on the touch screen is none of these.
   */
  List<Control> controls();

  /** Returns a picture of the control in one row, centered on the origin, so many units high. */
  Node node(double height);

  /** Returns the width of the picture of that height, to lay out words beside it. */
  double width(double height);
}
