package kinora.engine.api.internal.gamepad;

import kinora.engine.api.input.GamepadAxis;
import kinora.engine.api.input.GamepadButton;

/**
 * Receives the state of gamepads from a {@link GamepadService}. Reporting what has not changed is
 * harmless, and reports about a pad that is not connected are ignored.
 */
public interface GamepadEvents {
  /** A pad is present under an id that no other connected pad has. */
  void connected(int id, String name);

  /** A pad is gone. The loop releases its buttons. */
  void disconnected(int id);

  /** A button is down or up. */
  void button(int id, GamepadButton button, boolean down);

  /**
   * An axis has a value in the range and direction that {@link GamepadAxis} gives, with no dead
   * zone.
   */
  void axis(int id, GamepadAxis axis, double value);
}
