package kinora.engine.assets.internal.tilemap;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.internal.figure.Figures;
import kinora.engine.assets.map.Cell;
import kinora.engine.assets.map.MapCollider;
import kinora.engine.assets.map.Tile;
import kinora.engine.assets.map.TileMap;
import kinora.engine.core.internal.animation.Nanos;

/** A tile map that keeps codes of a palette in chunks. */
public final class ChunkedTileMap implements TileMap {

  /** What a layer of Tiled adds: a tint on all cells, and the direction of painting. */
  public record Style(int tint, boolean leftward, boolean upward) {
    public static final Style PLAIN = new Style(-1, false, false);
  }

  final Style style;

  /** For each cell, its tile's code in the palette, or 0. */
  public final ChunkedGrid cells;

  /** For each cell, its tint with every bit flipped, so that 0 is white. */
  public final ChunkedGrid tints;

  public final TilePalette palette = new TilePalette();

  /** Those of the layer that it is, or is a copy of, and of the groups around that. */
  public TiledProperties layerProperties = TiledProperties.NONE;

  /** The tiles that were {@linkplain #stack stacked}. */
  TileStacks stacks = new TileStacks();

  /** For each cell that is drawn from the stacks, the number of its front tile there, or else 0. */
  final ChunkedGrid fronts;

  private final CellGrid grid;
  private final Cell first;
  private final int columns;
  private final int rows;

  public ChunkedTileMap(CellGrid grid, Cell first, int columns, int rows, Style style) {
    if (columns < 1 || rows < 1 || columns > MAX_SIZE || rows > MAX_SIZE) {
      throw new IllegalArgumentException(
          "a tile map of %s x %s is past the limits of 1 and 65536 cells a side"
              .formatted(columns, rows));
    }
    this.grid = grid;
    this.first = first;
    this.columns = columns;
    this.rows = rows;
    this.style = style;
    this.cells = new ChunkedGrid(columns, rows);
    this.tints = new ChunkedGrid(columns, rows);
    this.fronts = new ChunkedGrid(columns, rows);
  }

  @Override
  public ChunkedTileMap copy() {
    var copy = new ChunkedTileMap(grid, first, columns, rows, style);
    copy.cells.copyFrom(cells);
    copy.tints.copyFrom(tints);
    copy.palette.copyFrom(palette);
    copy.layerProperties = layerProperties;
    copy.fronts.copyFrom(fronts);
    copy.stacks = stacks;
    return copy;
  }

  /** Returns about how much memory the cells take. */
  public long bytes() {
    return cells.bytes() + tints.bytes() + fronts.bytes();
  }

  /**
   * Puts a tile in front of all that were stacked before, while the map is being read. To all but
   * drawing, a cell then holds the front one of its tiles, though one that is marked for collision
   * is not hidden by one that is not.
   *
   * @param drawn the tile, or the part of it that shows
   * @param corner the bottom left one of what is drawn
   * @param alpha from 0 to 255
   */
  public void stack(int column, int row, MapTile tile, MapTile drawn, Point corner, int alpha) {
    int x = column - first.column();
    int y = row - first.row();
    int beneath = fronts.get(x, y);
    MapTile held = palette.tile(cells.get(x, y));
    if (held == null
        || !held.properties().has(ShapeLabel.COLLISION)
        || tile.properties().has(ShapeLabel.COLLISION)) {
      replace(column, row, palette.code(tile));
    }
    float dx = (float) (corner.x() - grid.left(column, row));
    float dy = (float) (corner.y() - grid.bottom(column, row));
    Rect box = Rect.of(dx, dy, dx + drawn.width, dy + drawn.height);
    stacks.overhangs |= dx < 0 || dy < 0 || box.maxX() > grid.width || box.maxY() > grid.height;
    palette.reach = Figures.union(palette.reach, box);
    var stacked = new TileStacks.Stacked(tile, drawn, dx, dy, alpha << 24 | 0xFFFFFF, beneath);
    fronts.set(x, y, stacks.add(stacked));
  }

  /** Returns the tiles that are drawn for a cell, from back to front. */
  List<Tile> tiles(int column, int row) {
    int number = contains(column, row) ? fronts.get(column - first.column(), row - first.row()) : 0;
    if (number == 0) {
      return tile(column, row).map(List::of).orElse(List.of());
    }
    Deque<Tile> all = new ArrayDeque<>();
    for (; number != 0; number = stacks.get(number).beneath()) {
      all.push(stacks.get(number).tile());
    }
    return List.copyOf(all);
  }

  @Override
  public CellGrid grid() {
    return grid;
  }

  @Override
  public Cell first() {
    return first;
  }

  @Override
  public int columns() {
    return columns;
  }

  @Override
  public int rows() {
    return rows;
  }

  @Override
  public Rect bounds() {
    return grid.bounds(first.column(), first.row(), columns, rows);
  }

  @Override
  public boolean contains(int column, int row) {
    long x = (long) column - first.column();
    long y = (long) row - first.row();
    return x >= 0 && x < columns && y >= 0 && y < rows;
  }

  @Override
  public Optional<Tile> tile(int column, int row) {
    int code = contains(column, row) ? cells.get(column - first.column(), row - first.row()) : 0;
    return Optional.ofNullable(palette.tile(code));
  }

  @Override
  public void set(int column, int row, Tile tile) {
    checkInside(column, row);
    replace(column, row, palette.code((MapTile) tile));
  }

  @Override
  public void clear(int column, int row) {
    checkInside(column, row);
    replace(column, row, 0);
  }

  @Override
  public Color tint(int column, int row) {
    return contains(column, row)
        ? Color.argb(~tints.get(column - first.column(), row - first.row()))
        : Color.WHITE;
  }

  @Override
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
    fronts.set(x, y, 0);
  }

  private void checkInside(int column, int row) {
    if (!contains(column, row)) {
      throw new IndexOutOfBoundsException(
          "cell (%s, %s) is outside the map of %s x %s from (%s, %s)"
              .formatted(column, row, columns, rows, first.column(), first.row()));
    }
  }

  @Override
  public Node node(double seconds) {
    long nanos = Nanos.ofMoment(seconds);
    return Node.batch(batch -> new TilePainter(this, batch, nanos).paint());
  }

  @Override
  public List<Figure> colliders(Predicate<? super Tile> solid) {
    return new TileColliders(this, solid, null).find().stream().map(MapCollider::shape).toList();
  }

  @Override
  public List<MapCollider> mapColliders() {
    return new TileColliders(this, tile -> true, layerProperties).find();
  }
}
