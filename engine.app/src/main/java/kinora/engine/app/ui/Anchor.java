package kinora.engine.app.ui;

/** Where a widget sits in a space that is larger than it. */
public enum Anchor {
  /** The top left corner. */
  TOP_LEFT,
  /** The middle of the top edge. */
  TOP,
  /** The top right corner. */
  TOP_RIGHT,
  /** The middle of the left edge. */
  LEFT,
  /** The centre. */
  CENTER,
  /** The middle of the right edge. */
  RIGHT,
  /** The bottom left corner. */
  BOTTOM_LEFT,
  /** The middle of the bottom edge. */
  BOTTOM,
  /** The bottom right corner. */
  BOTTOM_RIGHT
}
