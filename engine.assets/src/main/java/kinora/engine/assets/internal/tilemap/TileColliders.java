package kinora.engine.assets.internal.tilemap;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.internal.figure.Figures;
import kinora.engine.assets.map.MapCollider;
import kinora.engine.assets.map.Tile;
import org.joml.Matrix3x2d;
import org.jspecify.annotations.Nullable;

/** Turns a tile map's solid cells into shapes, growing boxes first across and then down. */
final class TileColliders {
  private final ChunkedTileMap map;
  private final CellGrid grid;
  private final ChunkedGrid taken;
  private final List<MapCollider> found = new ArrayList<>();

  /** By code: the tile's shapes from its cell's corner, which are none if it is its whole cell. */
  private final List<List<Figure>> shapes = new ArrayList<>(List.of(List.of()));

  /** By code: a label for each shape or for the whole cell, and none if the tile is not solid. */
  private final List<List<ShapeLabel>> labels = new ArrayList<>(List.of(List.of()));

  /** By code: a number that is shared by whole cells that may be joined, and 0 for others. */
  private final int[] groups;

  private final boolean labelled;

  /** With no properties of a layer, labels are not heeded. */
  TileColliders(ChunkedTileMap map, Predicate<? super Tile> test, @Nullable TiledProperties layer) {
    this.map = map;
    this.grid = map.grid();
    labelled = layer != null;
    taken = new ChunkedGrid(map.columns(), map.rows());
    groups = new int[map.palette.size()];
    Map<Object, Integer> byMeaning = new HashMap<>();
    for (int code = 1; code < groups.length; code++) {
      MapTile tile = map.palette.tile(code);
      List<Figure> own = tile == null ? List.of() : tile.shapes(tile.placement);
      List<ShapeLabel> said = tile != null && test.test(tile) ? labels(tile, layer) : List.of();
      shapes.add(own);
      labels.add(said);
      if (said.size() == 1
          && grid.layout == CellGrid.Layout.SQUARES
          && (own.isEmpty() || fillsCell(own.get(0)))) {
        groups[code] = byMeaning.merge(labelled ? said.get(0).meaning() : "", code, Math::min);
      }
    }
  }

  private static List<ShapeLabel> labels(MapTile tile, @Nullable TiledProperties layer) {
    var whole =
        new ShapeLabel(
            tile.type(), layer == null ? tile.properties() : tile.properties().over(layer));
    return tile.labels(whole);
  }

  /** A shape is scaled to its tile and back, which can move its edges by a rounding error. */
  private boolean fillsCell(Figure shape) {
    return shape instanceof Rect box
        && box.cornerRadius() == 0
        && Math.abs(box.minX())
                + Math.abs(box.minY())
                + Math.abs(box.maxX() - grid.width)
                + Math.abs(box.maxY() - grid.height)
            < 1e-9 * grid.width;
  }

  List<MapCollider> find() {
    for (int y = 0; y < map.rows(); y++) {
      for (int x = 0; x < map.columns() && !map.cells.isBlank(y); x++) {
        if (map.cells.around(x, y) == null) {
          x |= ChunkedGrid.MASK;
        } else {
          add(x, y);
        }
      }
    }
    return List.copyOf(found);
  }

  private void add(int x, int y) {
    int code = map.cells.get(x, y);
    int column = map.first().column() + x;
    int row = map.first().row() + y;
    int group = groups[code];
    List<ShapeLabel> said = labels.get(code);
    if (group != 0 && isFree(x, 1, y, group)) {
      int width = 1;
      while (x + width < map.columns() && isFree(x + width, 1, y, group)) {
        width++;
      }
      int height = 1;
      for (; y + height < map.rows() && isFree(x, width, y + height, group); height++) {
        take(x, width, y + height);
      }
      take(x, width, y);
      keep(grid.bounds(column, row, width, height), said.get(0));
    } else if (group == 0 && !said.isEmpty()) {
      List<Figure> own = shapes.get(code);
      if (own.isEmpty()) {
        keep(grid.shape(column, row), said.get(0));
      }
      var corner = new Matrix3x2d().translation(grid.left(column, row), grid.bottom(column, row));
      for (int i = 0; i < own.size(); i++) {
        keep(Figures.mapped(own.get(i), corner), said.get(i));
      }
    }
  }

  private void keep(Figure shape, ShapeLabel label) {
    if (!labelled || label.collides(shape)) {
      found.add(new PlacedCollider(shape, label, Optional.empty()));
    }
  }

  private boolean isFree(int x, int width, int y, int group) {
    for (int i = x; i < x + width; i++) {
      if (groups[map.cells.get(i, y)] != group || taken.get(i, y) != 0) {
        return false;
      }
    }
    return true;
  }

  private void take(int x, int width, int y) {
    for (int i = x; i < x + width; i++) {
      taken.set(i, y, 1);
    }
  }
}
