package kinora.engine.api.internal.gamepad;

import kinora.engine.api.backend.Service;

/**
 * The source of gamepads, provided as a {@link Service} so that it works whichever backend draws.
 * In a window, the loop starts it when the game first reads its gamepads. If starting throws, the
 * game goes on without.
 */
public interface GamepadService extends Service {
  /** Reports the pads' changes, or their whole state, without waiting. Called once a frame. */
  void poll(GamepadEvents events);
}
