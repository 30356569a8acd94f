package kinora.engine.core.path;

/**
 * Which cells of a grid are one step apart. Hexagons lie in lines, every other one shifted by half
 * a cell toward higher numbers, as in a Tiled map. All six steps between them are 1 long.
 */
public enum Neighbors {
  /** Squares that share a side. */
  FOUR,
  /** Squares that share a side or a corner. A diagonal is √2 long, and cuts no blocked corner. */
  EIGHT,
  /** Hexagons whose odd rows are shifted. */
  SIX_ODD_ROWS,
  /** Hexagons whose even rows are shifted. */
  SIX_EVEN_ROWS,
  /** Hexagons whose odd columns are shifted. */
  SIX_ODD_COLUMNS,
  /** Hexagons whose even columns are shifted. */
  SIX_EVEN_COLUMNS
}
