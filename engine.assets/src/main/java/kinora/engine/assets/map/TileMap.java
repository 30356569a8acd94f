package kinora.engine.assets.map;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.Rect;
import kinora.engine.core.internal.animation.Nanos;
import org.jspecify.annotations.Nullable;

/**
 * One layer of tiles that can be edited cell by cell. Drawing takes the time of the part that is
 * visible, whatever the map's size, and leaves no seam at any zoom or offset.
 *
 * <p>Reading outside the map finds an empty cell; writing there throws {@link
 * IndexOutOfBoundsException}. A map is game state, and is not safe for several threads.
 */
public final class TileMap {
  /** The most columns, and the most rows, of one map. */
  public static final int MAX_SIZE = 65_536;

  /** What a layer of Tiled adds: a tint on all cells, and the direction of painting. */
  record Style(int tint, boolean leftward, boolean upward) {
    static final Style PLAIN = new Style(-1, false, false);
  }

  final Style style;

  /** For each cell, its tile's code in the palette, or 0. */
  final ChunkedGrid cells;

  /** For each cell, its tint with every bit flipped, so that 0 is white. */
  final ChunkedGrid tints;

  final TilePalette palette;

  private final TileGrid grid;
  private final Cell first;
  private final int columns;
  private final int rows;

  TileMap(TileGrid grid, Cell first, int columns, int rows, Style style) {
    if (columns < 1 || rows < 1 || columns > MAX_SIZE || rows > MAX_SIZE) {
      throw new IllegalArgumentException(
          "a tile map of "
              + columns
              + " x "
              + rows
              + " is past the limits of 1 and 65536 cells a side");
    }
    this.grid = grid;
    this.first = first;
    this.columns = columns;
    this.rows = rows;
    this.style = style;
    this.cells = new ChunkedGrid(columns, rows);
    this.tints = new ChunkedGrid(columns, rows);
    this.palette = new TilePalette();
  }

  private TileMap(TileMap other) {
    this.grid = other.grid;
    this.first = other.first;
    this.columns = other.columns;
    this.rows = other.rows;
    this.style = other.style;
    this.cells = new ChunkedGrid(other.cells);
    this.tints = new ChunkedGrid(other.tints);
    this.palette = new TilePalette(other.palette);
  }

  /** Returns an empty map. It takes memory only where tiles are set. */
  public static TileMap of(TileGrid grid, int columns, int rows) {
    return new TileMap(grid, new Cell(0, 0), columns, rows, Style.PLAIN);
  }

  /** Returns a map with the same cells that is edited apart from this one. */
  public TileMap copy() {
    return new TileMap(this);
  }

  /** Returns where the cells lie. */
  public TileGrid grid() {
    return grid;
  }

  /** Returns the lowest column and row: (0, 0), except in a layer of an infinite Tiled map. */
  public Cell first() {
    return first;
  }

  /** Returns the number of columns. */
  public int columns() {
    return columns;
  }

  /** Returns the number of rows. */
  public int rows() {
    return rows;
  }

  /** Returns the box around all cells. */
  public Rect bounds() {
    return grid.bounds(first.column(), first.row(), columns, rows);
  }

  /** Returns whether a cell is part of the map. */
  public boolean contains(int column, int row) {
    long x = (long) column - first.column();
    long y = (long) row - first.row();
    return x >= 0 && x < columns && y >= 0 && y < rows;
  }

  /** Returns the tile in a cell, if there is one. */
  public Optional<Tile> tile(int column, int row) {
    return Optional.ofNullable(tileOrNull(column, row));
  }

  private @Nullable Tile tileOrNull(int column, int row) {
    int code = contains(column, row) ? cells.get(column - first.column(), row - first.row()) : 0;
    return palette.tile(code);
  }

  /** Puts a tile in a cell, which keeps its tint. */
  public void set(int column, int row, Tile tile) {
    checkInside(column, row);
    replace(column, row, palette.code(tile));
  }

  /** Empties a cell, which keeps its tint. */
  public void clear(int column, int row) {
    checkInside(column, row);
    replace(column, row, 0);
  }

  /** Returns the colour that multiplies a cell's pixels, which is white until it is set. */
  public Color tint(int column, int row) {
    return contains(column, row)
        ? Color.argb(~tints.get(column - first.column(), row - first.row()))
        : Color.WHITE;
  }

  /** Sets the colour that multiplies a cell's pixels; its alpha fades them. */
  public void setTint(int column, int row, Color tint) {
    checkInside(column, row);
    tints.set(column - first.column(), row - first.row(), ~tint.argb());
  }

  private void replace(int column, int row, int code) {
    int x = column - first.column();
    int y = row - first.row();
    palette.retain(code);
    palette.release(cells.get(x, y));
    cells.set(x, y, code);
  }

  private void checkInside(int column, int row) {
    if (!contains(column, row)) {
      throw new IndexOutOfBoundsException(
          "cell (%s, %s) is outside the map of %s x %s from (%s, %s)"
              .formatted(column, row, columns, rows, first.column(), first.row()));
    }
  }

  /**
   * Returns a node that draws the cells as they are when it is drawn, so it may be kept.
   *
   * @param seconds the time for animated tiles
   */
  public Node node(double seconds) {
    long nanos = Nanos.ofMoment(seconds);
    return Node.batch(batch -> new TilePainter(this, batch, nanos).paint());
  }

  /**
   * Returns the shapes of the tiles that pass a test. A tile gives the collision shapes that it has
   * in Tiled, flipped with it, or else its whole cell. Whole cells of an orthogonal grid are joined
   * into larger {@link Rect}s, none overlapping.
   */
  public List<Figure> colliders(Predicate<? super Tile> solid) {
    return new TileColliders(this, solid).find();
  }
}
