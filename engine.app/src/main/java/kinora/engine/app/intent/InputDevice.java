package kinora.engine.app.intent;

/** What a player plays with. */
public enum InputDevice {
  /** The keyboard and the mouse, which several players can share. */
  KEYBOARD,
  /** A gamepad, which has one player at a time. */
  GAMEPAD,
  /** The touch screen, which has one player at a time. A pen counts as a finger. */
  TOUCH
}
