package kinora.engine.assets.internal.tiled;

import java.io.IOException;
import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.data.FilePosition;
import kinora.engine.assets.internal.tilemap.CellGrid;
import kinora.engine.assets.internal.tilemap.ChunkedTileMap;
import kinora.engine.assets.internal.tilemap.ChunkedTileMap.Style;
import kinora.engine.assets.map.Cell;
import kinora.engine.assets.map.TileMap;
import org.jspecify.annotations.Nullable;

/** Reads the cells of a map's tile layers, in every encoding, within one budget of memory. */
final class CellReader {
  private static final int FARTHEST = 1 << 24;

  // About how much memory an empty layer takes, and each tile that differs from the others in it.
  private static final int LAYER_BYTES = 1024;
  private static final int TILE_BYTES = 512;

  /** A rectangle of cells. */
  private record Block(int column, int row, int columns, int rows) {
    static Block of(DataValue holder, boolean isChunk) {
      DataValue x = isChunk ? holder.get("x") : holder.get("startx").or(holder.get("x"));
      DataValue y = isChunk ? holder.get("y") : holder.get("starty").or(holder.get("y"));
      return new Block(
          x.integer(-FARTHEST, FARTHEST, 0),
          y.integer(-FARTHEST, FARTHEST, 0),
          holder.get("width").integer(1, TileMap.MAX_SIZE),
          holder.get("height").integer(1, TileMap.MAX_SIZE));
    }

    Block union(Block other) {
      int left = Math.min(column, other.column);
      int top = Math.min(row, other.row);
      int right = Math.max(column + columns, other.column + other.columns);
      int bottom = Math.max(row + rows, other.row + other.rows);
      return new Block(left, top, right - left, bottom - top);
    }
  }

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
    return grid.bounds(all.column, all.row, all.columns, all.rows);
  }

  ChunkedTileMap read(DataValue layer, LayerStyle look) throws IOException {
    boolean inChunks =
        layer.get("chunks").isPresent() || (infinite && !hasCells(layer.get("data")));
    List<DataValue> parts = inChunks ? layer.get("chunks").items() : List.of(layer);
    List<Block> blocks = parts.stream().map(part -> Block.of(part, inChunks)).toList();
    Block all = around(blocks, layer);
    var style = new Style(look.color().argb(), order.startsWith("left"), order.endsWith("up"));
    var first = new Cell(all.column, all.row);
    var tiles = new ChunkedTileMap(look.grid(), first, all.columns, all.rows, style);
    budget.charge(LAYER_BYTES + tiles.cells.bytes() + tiles.tints.bytes(), layer);
    Map<Integer, Integer> codes = new HashMap<>(Map.of(0, 0));
    for (int i = 0; i < parts.size(); i++) {
      DataValue data = parts.get(i).get("data");
      try (TileIds ids = TileIds.open(layer, data, blocks.get(i).columns, blocks.get(i).rows)) {
        fill(tiles, blocks.get(i), ids, codes);
      }
    }
    return tiles;
  }

  /** Returns the cells that a layer spans, once its blocks are known to be within the limits. */
  private Block around(List<Block> blocks, DataValue layer) {
    budget.chargeTileData(
        blocks.stream().mapToLong(block -> 4L * block.columns * block.rows).sum(), layer);
    Block all = blocks.stream().reduce(Block::union).orElse(declared);
    if (all.columns > TileMap.MAX_SIZE || all.rows > TileMap.MAX_SIZE) {
      throw layer.fault(
          "its chunks span %s x %s cells, and the limit is 65536 a side; erase the stray tiles in Tiled"
              .formatted(all.columns, all.rows));
    }
    if (infinite && !blocks.isEmpty()) {
      chunked = chunked == null ? all : chunked.union(all);
    }
    return all;
  }

  private static boolean hasCells(DataValue data) {
    return data.isPresent() && (data.isText() ? !data.text().isBlank() : data.cells().length > 0);
  }

  private void fill(
      ChunkedTileMap tiles, Block block, TileIds source, Map<Integer, Integer> codes) {
    int lastId = 0;
    int code = 0;
    for (int row = block.row; row < block.row + block.rows; row++) {
      long before = tiles.cells.bytes();
      IntBuffer ids = source.row(row - block.row);
      for (int column = block.column; column < block.column + block.columns; column++) {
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
