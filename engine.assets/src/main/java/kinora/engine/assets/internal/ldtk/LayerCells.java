package kinora.engine.assets.internal.ldtk;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import kinora.engine.api.scene.Color;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.data.PackedTiles;
import kinora.engine.assets.internal.figure.Figures;
import kinora.engine.assets.internal.tilemap.CellGrid;
import kinora.engine.assets.internal.tilemap.ChunkedTileMap;
import kinora.engine.assets.internal.tilemap.MapTile;
import kinora.engine.assets.map.Cell;
import kinora.engine.assets.map.Flip;
import kinora.engine.assets.map.TileMap;
import org.jspecify.annotations.Nullable;

/** Reads the cells of one layer of a level: the values of an integer grid, or the tiles. */
record LayerCells(
    LdtkDefinitions definitions,
    DataValue layer,
    DataValue definition,
    CellGrid grid,
    Rect level,
    double opacity) {
  /** By LDtk's two bits. */
  private static final List<Flip> FLIPS =
      List.of(Flip.NONE, Flip.HORIZONTAL, Flip.VERTICAL, Flip.HALF_TURN);

  boolean hasTileset() {
    return definitions.tileset(layer.get("__tilesetDefUid")) != null;
  }

  ChunkedTileMap values() {
    ChunkedTileMap map = empty();
    DataValue csv = layer.get("intGridCsv");
    definitions.values(definition).fill(new LevelEdge(level, map, definitions.budget, csv));
    return map;
  }

  ChunkedTileMap tiles() {
    ChunkedTileMap map = empty();
    LdtkTileset tileset = definitions.tileset(layer.get("__tilesetDefUid"));
    boolean byHand = layer.get("__type").text("").equals("Tiles");
    DataValue list = layer.get(byHand ? "gridTiles" : "autoLayerTiles");
    if (tileset == null || !list.isPresent()) {
      return map;
    }
    int[] packed = list.cells();
    definitions.budget.charge((long) packed.length / PackedTiles.STRIDE * LdtkBudget.TILE, list);
    Point pivot =
        Point.at(
            LdtkValues.fraction(definition.get("tilePivotX"), 0),
            LdtkValues.fraction(definition.get("tilePivotY"), 0));
    Rect wanted = Figures.union(level, map.bounds());
    var edge = new LevelEdge(level, map, definitions.budget, list);
    Map<Long, MapTile> flipped = new HashMap<>();
    for (int at = 0; at < packed.length; at += PackedTiles.STRIDE) {
      int id = packed[at + PackedTiles.ID];
      int flips = packed[at + PackedTiles.FLIPS];
      MapTile tile = flipped.computeIfAbsent(4L * id + flips, key -> tile(tileset, id, flips));
      if (tile == null) {
        continue;
      }
      int x = packed[at + PackedTiles.X];
      int y = packed[at + PackedTiles.Y];
      Point corner =
          LdtkValues.from(
              Point.at(grid.originX, grid.originY),
              x + inset(pivot.x(), tileset.size, tile.width, (flips & 1) != 0),
              y + inset(pivot.y(), tileset.size, tile.height, (flips & 2) != 0));
      Rect box = LdtkValues.box(corner, tile.width, tile.height);
      // A rule's stamp may fall wholly outside the level.
      if (overlap(box, wanted)) {
        int alpha = packed[at + PackedTiles.ALPHA];
        edge.stack(nearest(x, map.columns()), nearest(y, map.rows()), tile, box, alpha);
      }
    }
    return map;
  }

  private @Nullable MapTile tile(LdtkTileset tileset, int id, int flips) {
    definitions.budget.charge(LdtkBudget.PART / 2, layer);
    MapTile tile = tileset.tile(id);
    if (tile == null) {
      definitions.warnOfLostTiles(tileset);
      return null;
    }
    return tile.withFlip(FLIPS.get(flips));
  }

  /**
   * Returns how far a tile begins from the start of its cell, where the two differ in size.
   *
   * @param length less than {@code size} for a tile that the edge of its image cuts short
   */
  private double inset(double pivot, int size, double length, boolean flipped) {
    double plain = pivot * (grid.width - size);
    return flipped ? grid.width - plain - length : plain;
  }

  private int nearest(int pixels, int cells) {
    return (int) Math.max(0, Math.min(cells - 1, Math.round(pixels / grid.width)));
  }

  private static boolean overlap(Rect a, Rect b) {
    return a.minX() < b.maxX() && b.minX() < a.maxX() && a.minY() < b.maxY() && b.minY() < a.maxY();
  }

  private ChunkedTileMap empty() {
    var map =
        new ChunkedTileMap(
            grid,
            new Cell(0, 0),
            layer.get("__cWid").integer(1, TileMap.MAX_SIZE),
            layer.get("__cHei").integer(1, TileMap.MAX_SIZE),
            new ChunkedTileMap.Style(Color.WHITE.withAlpha(opacity).argb(), false, false));
    definitions.budget.charge(map.bytes(), layer);
    return map;
  }
}
