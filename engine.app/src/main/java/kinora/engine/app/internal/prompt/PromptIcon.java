package kinora.engine.app.internal.prompt;

/**
 * One control of a prompt.
 *
 * @param name what it is called in a sentence
 * @param mark what is written on its picture
 * @param x the side that is meant, from -1 for left to 1 for right
 * @param y the same from down to up; both are 0 for the whole of a stick or a directional pad
 */
record PromptIcon(IconForm form, String name, String mark, int x, int y) {
  /** What a control looks like. */
  enum IconForm {
    KEY,
    ARROW_KEY,
    MOUSE,
    FACE,
    XBOX_FACE,
    PLAYSTATION_FACE,
    PILL,
    DPAD,
    STICK,
    TOUCH_BUTTON,
    TOUCH_STICK
  }

  static PromptIcon marked(IconForm form, String name) {
    return new PromptIcon(form, name, name, 0, 0);
  }

  /** Returns one side of a control, named after that side. */
  static PromptIcon sideOf(IconForm form, String whole, String mark, int x, int y) {
    String side = x == 0 ? (y > 0 ? "Up" : "Down") : x > 0 ? "Right" : "Left";
    return new PromptIcon(form, (whole + " " + side).strip(), mark, x, y);
  }
}
