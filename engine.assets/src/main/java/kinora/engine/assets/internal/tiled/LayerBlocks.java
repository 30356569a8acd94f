package kinora.engine.assets.internal.tiled;

import java.util.List;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.map.TileMap;

/**
 * Where the cells of a tile layer lie: in one block, or in the chunks of an infinite map.
 *
 * @param all the cells that the blocks span
 */
record LayerBlocks(DataValue layer, List<DataValue> parts, List<Block> blocks, Block all) {
  private static final int FARTHEST = 1 << 24;

  /** A rectangle of cells. */
  record Block(int column, int row, int columns, int rows) {
    private static Block of(DataValue holder, boolean isChunk) {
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

  /** A layer with no chunks spans the cells that its map has {@code declared}. */
  static LayerBlocks of(DataValue layer, boolean infinite, Block declared) {
    boolean inChunks =
        layer.get("chunks").isPresent() || (infinite && !hasCells(layer.get("data")));
    List<DataValue> parts = inChunks ? layer.get("chunks").items() : List.of(layer);
    List<Block> blocks = parts.stream().map(part -> Block.of(part, inChunks)).toList();
    Block all = blocks.stream().reduce(Block::union).orElse(declared);
    if (all.columns > TileMap.MAX_SIZE || all.rows > TileMap.MAX_SIZE) {
      throw layer.fault(
          "its chunks span %s x %s cells, and the limit is 65536 a side; erase the stray tiles in Tiled"
              .formatted(all.columns, all.rows));
    }
    return new LayerBlocks(layer, parts, blocks, all);
  }

  private static boolean hasCells(DataValue data) {
    return data.isPresent() && (data.isText() ? !data.text().isBlank() : data.cells().length > 0);
  }

  /** Returns the bytes of tile data, at four a cell. */
  long tileData() {
    return blocks.stream().mapToLong(block -> 4L * block.columns * block.rows).sum();
  }

  TileIds open(int index) {
    Block block = blocks.get(index);
    return TileIds.open(layer, parts.get(index).get("data"), block.columns, block.rows);
  }
}
