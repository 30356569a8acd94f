package kinora.engine.api.input;

/** The family of a gamepad, which decides what is printed on its buttons. */
public enum GamepadKind {
  /** A pad of no known family. Most are marked as an Xbox pad is. */
  GENERIC,
  /** A at the bottom, B on the right, X on the left and Y on top. */
  XBOX,
  /** A cross at the bottom, a circle on the right, a square on the left and a triangle on top. */
  PLAYSTATION,
  /** B at the bottom, A on the right, Y on the left and X on top. */
  NINTENDO
}
