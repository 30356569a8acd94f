package kinora.engine.assets.internal.tilemap;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.internal.figure.Figures;
import kinora.engine.assets.map.Tile;
import org.joml.Matrix3x2d;

/** Turns a tile map's solid cells into shapes, growing boxes first across and then down. */
final class TileColliders {
  private final ChunkedTileMap map;
  private final CellGrid grid;
  private final ChunkedGrid taken;
  private final List<Figure> found = new ArrayList<>();

  /** By code: the tile's shapes from its cell's corner, and whether it is solid, and a box. */
  private final List<List<Figure>> shapes = new ArrayList<>(List.of(List.of()));

  private final boolean[] solid;
  private final boolean[] joins;

  TileColliders(ChunkedTileMap map, Predicate<? super Tile> test) {
    this.map = map;
    this.grid = map.grid();
    taken = new ChunkedGrid(map.columns(), map.rows());
    solid = new boolean[map.palette.size()];
    joins = new boolean[solid.length];
    for (int code = 1; code < solid.length; code++) {
      MapTile tile = map.palette.tile(code);
      List<Figure> own = tile == null ? List.of() : tile.shapes(tile.placement);
      shapes.add(own);
      solid[code] = tile != null && test.test(tile);
      joins[code] =
          solid[code]
              && grid.layout == CellGrid.Layout.SQUARES
              && (own.isEmpty() || (own.size() == 1 && fillsCell(own.get(0))));
    }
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

  List<Figure> find() {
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
    if (isFree(x, 1, y)) {
      int width = 1;
      while (x + width < map.columns() && isFree(x + width, 1, y)) {
        width++;
      }
      int height = 1;
      for (; y + height < map.rows() && isFree(x, width, y + height); height++) {
        take(x, width, y + height);
      }
      take(x, width, y);
      found.add(grid.bounds(column, row, width, height));
    } else if (solid[code] && !joins[code]) {
      if (shapes.get(code).isEmpty()) {
        found.add(grid.shape(column, row));
      }
      var corner = new Matrix3x2d().translation(grid.left(column, row), grid.bottom(column, row));
      shapes.get(code).forEach(shape -> found.add(Figures.mapped(shape, corner)));
    }
  }

  private boolean isFree(int x, int width, int y) {
    for (int i = x; i < x + width; i++) {
      if (!joins[map.cells.get(i, y)] || taken.get(i, y) != 0) {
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
