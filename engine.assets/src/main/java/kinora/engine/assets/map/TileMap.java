package kinora.engine.assets.map;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.internal.tilemap.CellGrid;
import kinora.engine.assets.internal.tilemap.ChunkedTileMap;

/**
 * One layer of tiles that can be edited cell by cell. Drawing takes the time of the part that is
 * visible, whatever the map's size, and leaves no seam at any zoom or offset.
 *
 * <p>Reading outside the map finds an empty cell; writing there throws {@link
 * IndexOutOfBoundsException}. A map is game state, and is not safe for several threads.
 */
public sealed interface TileMap permits ChunkedTileMap {
  /** The most columns, and the most rows, of one map. */
  int MAX_SIZE = 65_536;

  /** Returns an empty map. It takes memory only where tiles are set. */
  static TileMap of(TileGrid grid, int columns, int rows) {
    return new ChunkedTileMap(
        (CellGrid) grid, new Cell(0, 0), columns, rows, ChunkedTileMap.Style.PLAIN);
  }

  /** Returns a map with the same cells that is edited apart from this one. */
  TileMap copy();

  /** Returns where the cells lie. */
  TileGrid grid();

  /** Returns the lowest column and row: (0, 0), except in a layer of an infinite Tiled map. */
  Cell first();

  /** Returns the number of columns. */
  int columns();

  /** Returns the number of rows. */
  int rows();

  /** Returns the box around all cells. */
  Rect bounds();

  /** Returns whether a cell is part of the map. */
  boolean contains(int column, int row);

  /** Returns the tile in a cell, if there is one. */
  Optional<Tile> tile(int column, int row);

  /** Puts a tile in a cell, which keeps its tint. */
  void set(int column, int row, Tile tile);

  /** Empties a cell, which keeps its tint. */
  void clear(int column, int row);

  /** Returns the colour that multiplies a cell's pixels, which is white until it is set. */
  Color tint(int column, int row);

  /** Sets the colour that multiplies a cell's pixels; its alpha fades them. */
  void setTint(int column, int row, Color tint);

  /**
   * Returns a node that draws the cells as they are when it is drawn, so it may be kept.
   *
   * @param seconds the time for animated tiles
   */
  Node node(double seconds);

  /**
   * Returns the shapes of the tiles that pass a test. A tile gives the collision shapes that it has
   * in Tiled, flipped with it, or else its whole cell. Whole cells of an orthogonal grid are joined
   * into larger {@link Rect}s, none overlapping.
   */
  List<Figure> colliders(Predicate<? super Tile> solid);

  /**
   * Returns the shapes of all tiles, each with its class and properties. Whole cells are joined as
   * by {@link #colliders}, but only where those are equal.
   *
   * @throws IllegalArgumentException if a {@code collision} property names no {@linkplain
   *     MapCollider#kind kind}
   */
  List<MapCollider> mapColliders();
}
