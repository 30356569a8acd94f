package kinora.engine.assets.internal.tiled;

import java.io.IOException;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.data.FilePosition;
import kinora.engine.assets.internal.tiled.LayerBlocks.Block;
import kinora.engine.assets.internal.tilemap.CellGrid;
import kinora.engine.assets.internal.tilemap.ChunkedTileMap;
import kinora.engine.assets.internal.tilemap.ChunkedTileMap.Style;
import kinora.engine.assets.map.Cell;
import kinora.engine.assets.map.TileMap;
import org.jspecify.annotations.Nullable;

/** Reads the cells of a map's tile layers, in every encoding, within one budget of memory. */
final class CellReader {
  // About how much memory an empty layer takes, and each tile that differs from the others in it.
  private static final int LAYER_BYTES = 1024;
  private static final int TILE_BYTES = 512;

  private final Tilesets tilesets;
  private final Point tileSize;
  private final MapBudget budget;
  private final boolean infinite;
  private final boolean hexagonal;
  private final String order;
  private final Block declared;
  private @Nullable Block chunked;

  CellReader(DataValue map, Tilesets tilesets, Point tileSize, MapBudget budget) {
    this.tileSize = tileSize;
    this.budget = budget;
    this.tilesets = tilesets;
    infinite = map.get("infinite").bool(false);
    String orientation = map.get("orientation").text();
    hexagonal = orientation.equals("hexagonal");
    String written = map.get("renderorder").oneOf("right-down", "right-up", "left-down", "left-up");
    order = List.of("orthogonal", "oblique").contains(orientation) ? written : "right-down";
    int least = infinite ? 0 : 1;
    int columns = map.get("width").integer(least, TileMap.MAX_SIZE);
    int rows = map.get("height").integer(least, TileMap.MAX_SIZE);
    declared = new Block(0, 0, Math.max(1, columns), Math.max(1, rows));
  }

  /** Returns the map's box, once all layers are read. */
  Rect bounds(CellGrid grid) {
    Block all = chunked == null ? declared : chunked;
    return grid.bounds(all.column(), all.row(), all.columns(), all.rows());
  }

  /** Counts the tile data of a map's layers, and refuses it if it is past the limits. */
  void survey(DataValue map) throws IOException {
    List<LayerBlocks> layers = new ArrayList<>();
    addTileLayers(map, layers);
    CellSurvey.check(layers, budget);
  }

  private void addTileLayers(DataValue group, List<LayerBlocks> found) {
    for (DataValue layer : group.get("layers").items()) {
      switch (MapReader.kind(layer)) {
        case "tilelayer" -> found.add(LayerBlocks.of(layer, infinite, declared));
        case "group" -> addTileLayers(layer, found);
        default -> {}
      }
    }
  }

  ChunkedTileMap read(DataValue layer, LayerStyle look) throws IOException {
    var parts = LayerBlocks.of(layer, infinite, declared);
    Block all = parts.all();
    if (infinite && !parts.blocks().isEmpty()) {
      chunked = chunked == null ? all : chunked.union(all);
    }
    var style = new Style(look.color().argb(), order.startsWith("left"), order.endsWith("up"));
    var first = new Cell(all.column(), all.row());
    var tiles = new ChunkedTileMap(look.grid(), first, all.columns(), all.rows(), style);
    budget.charge(LAYER_BYTES + tiles.cells.bytes() + tiles.tints.bytes(), layer);
    Map<Integer, Integer> codes = new HashMap<>(Map.of(0, 0));
    for (int i = 0; i < parts.blocks().size(); i++) {
      try (TileIds ids = parts.open(i)) {
        fill(tiles, parts.blocks().get(i), ids, codes);
      }
    }
    return tiles;
  }

  private void fill(
      ChunkedTileMap tiles, Block block, TileIds source, Map<Integer, Integer> codes) {
    int lastId = 0;
    int code = 0;
    for (int row = block.row(); row < block.row() + block.rows(); row++) {
      long before = tiles.cells.bytes();
      IntBuffer ids = source.row(row - block.row());
      for (int column = block.column(); column < block.column() + block.columns(); column++) {
        int id = ids.get();
        if (id != lastId) {
          lastId = id;
          Integer known = codes.get(id);
          if (known == null) {
            known = code(tiles, id, source.data(), new Cell(column, row));
            codes.put(id, known);
          }
          code = known;
        }
        tiles.palette.retain(code);
        tiles.cells.set(column - tiles.first().column(), row - tiles.first().row(), code);
      }
      budget.charge(tiles.cells.bytes() - before, source.data());
    }
  }

  /** Adds a tile that the layer has not had so far. */
  private int code(ChunkedTileMap tiles, int id, DataValue data, Cell cell) {
    budget.charge(TILE_BYTES, data);
    String name = "cell (" + cell.column() + ", " + cell.row() + ")";
    FilePosition where = data.place().child(name, data.place().line());
    return Tilesets.isEmpty(id)
        ? 0
        : tiles.palette.code(tilesets.find(id, hexagonal, where).inCell(tileSize));
  }
}
