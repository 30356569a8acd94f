package kinora.engine.assets.map;

import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Polygon;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.internal.tilemap.CellGrid;

/**
 * Where the cells of a tile map lie, in model units. Columns count to the right and rows downward,
 * as in Tiled, so a map hangs below the origin. The origin is the top left of the box around cell
 * (0, 0) or, in an isometric grid, that cell's top corner. In an oblique map it is that cell's top
 * left corner. Grids are immutable.
 */
public sealed interface TileGrid permits CellGrid {
  /** Which lines of a staggered or hexagonal grid are shifted by half a cell. */
  enum Stagger {
    /** Odd rows lie further right. */
    ODD_ROWS,
    /** Even rows lie further right. */
    EVEN_ROWS,
    /** Odd columns lie lower. */
    ODD_COLUMNS,
    /** Even columns lie lower. */
    EVEN_COLUMNS
  }

  /** Returns a grid of rectangles. */
  static TileGrid orthogonal(double cellWidth, double cellHeight) {
    return CellGrid.orthogonal(cellWidth, cellHeight);
  }

  /** Returns a grid of diamonds whose columns run down to the right, and rows down to the left. */
  static TileGrid isometric(double cellWidth, double cellHeight) {
    return CellGrid.isometric(cellWidth, cellHeight);
  }

  /** Returns a grid of diamonds that fills a rectangle. */
  static TileGrid staggered(double cellWidth, double cellHeight, Stagger stagger) {
    return hexagonal(cellWidth, cellHeight, 0, stagger);
  }

  /**
   * Returns a grid of hexagons.
   *
   * @param side the length of the upright sides if rows are shifted, or else of the level ones
   */
  static TileGrid hexagonal(double cellWidth, double cellHeight, double side, Stagger stagger) {
    return CellGrid.hexagonal(cellWidth, cellHeight, side, stagger);
  }

  /** Returns this grid moved. */
  TileGrid translated(double dx, double dy);

  /** Returns the width of the box around a cell, before the skew of an oblique map. */
  double cellWidth();

  /** Returns the height of the box around a cell, before the skew of an oblique map. */
  double cellHeight();

  /** Returns the middle of a cell. */
  Point center(int column, int row);

  /** Returns a cell's outline: a {@link Rect} in an orthogonal grid, or else a {@link Polygon}. */
  Figure shape(int column, int row);

  /** Returns the cell that holds a point, whether or not a map reaches that far. */
  Cell cellAt(Point point);
}
