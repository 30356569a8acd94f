package kinora.engine.api.internal.hosting;

import kinora.engine.api.backend.Service;
import kinora.engine.api.input.GamepadAxis;
import kinora.engine.api.input.GamepadButton;
import kinora.engine.api.input.GamepadKind;

/**
 * The source of gamepads, provided as a {@link Service} so that it works whichever backend draws.
 * In a window, the loop starts it when the game first reads its gamepads. If starting throws, the
 * game goes on without.
 */
public interface GamepadService extends Service {
  /** Reports the pads' changes, or their whole state, without waiting. Called once a frame. */
  void poll(GamepadEvents events);

  /** The longest rumble that a service is asked for. The loop renews one that lasts longer. */
  double LONGEST_RUMBLE_SECONDS = 2;

  /**
   * Sets a pad's motors, each from 0 to 1, without waiting. They must stop by themselves when the
   * time is up, even if no frame runs, and when the service closes. A pad that is gone, or that has
   * no motors, is passed over.
   */
  default void rumble(int id, double strong, double weak, double seconds) {}

  /**
   * Receives the state of gamepads. Reporting what has not changed is harmless, and reports about a
   * pad that is not connected are ignored.
   */
  interface GamepadEvents {
    /**
     * A pad is present under an id that no other connected pad has.
     *
     * @param serial tells it from other pads of its name each time that it is plugged in, so that
     *     it goes back to its player; empty if the device has none. A recording does not hold it.
     */
    void connected(int id, String name, GamepadKind kind, String serial);

    /** A pad of which only the name is known is present. */
    default void connected(int id, String name) {
      connected(id, name, GamepadKind.GENERIC, "");
    }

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
}
