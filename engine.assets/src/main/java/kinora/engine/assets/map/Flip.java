package kinora.engine.assets.map;

/** The eight ways to mirror and turn a tile. */
public enum Flip {
  /** As drawn. */
  NONE,
  /** Mirrored left to right. */
  HORIZONTAL,
  /** Mirrored top to bottom. */
  VERTICAL,
  /** A quarter turn clockwise. */
  CLOCKWISE,
  /** Upside down. */
  HALF_TURN,
  /** A quarter turn anticlockwise. */
  ANTICLOCKWISE,
  /** Mirrored in the diagonal from top left to bottom right. */
  DIAGONAL,
  /** Mirrored in the diagonal from top right to bottom left. */
  ANTIDIAGONAL
}
