package kinora.engine.assets.internal.tiled;

import static kinora.engine.assets.internal.tilemap.ChunkedGrid.SIDE;

import java.io.IOException;
import java.nio.IntBuffer;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import kinora.engine.assets.internal.tiled.LayerBlocks.Block;
import kinora.engine.assets.map.TileMap;

/**
 * Refuses a map whose cells would not fit its budget, before any of them is stored. Only a square
 * of cells that has a tile takes memory, so a map that would be too large if it were full is read
 * once to count those.
 */
final class CellSurvey {
  private static final long SQUARE_BYTES = 4L * SIDE * SIDE;

  private CellSurvey() {}

  static void check(List<LayerBlocks> layers, MapBudget budget) throws IOException {
    long most = 0;
    for (LayerBlocks layer : layers) {
      budget.chargeTileData(layer.tileData(), layer.layer());
      for (Block block : layer.blocks()) {
        most += SQUARE_BYTES * (block.columns() / SIDE + 2) * (block.rows() / SIDE + 2);
      }
    }
    if (budget.hasRoom(most)) {
      return;
    }
    long before = 0;
    for (LayerBlocks layer : layers) {
      before += memory(layer, before, budget);
    }
  }

  private static long memory(LayerBlocks layer, long before, MapBudget budget) throws IOException {
    Set<Integer> squares = new HashSet<>();
    for (int i = 0; i < layer.blocks().size(); i++) {
      Block block = layer.blocks().get(i);
      int left = block.column() - layer.all().column();
      int top = block.row() - layer.all().row();
      try (TileIds ids = layer.open(i)) {
        for (int row = 0; row < block.rows(); row++) {
          int known = squares.size();
          addSquares(ids.row(row), left, top + row, squares);
          if (squares.size() > known) {
            budget.checkRoom(before + SQUARE_BYTES * squares.size(), ids.data());
          }
        }
      }
    }
    return SQUARE_BYTES * squares.size();
  }

  private static void addSquares(IntBuffer ids, int left, int row, Set<Integer> squares) {
    for (int i = 0; i < ids.remaining(); ) {
      if (Tilesets.isEmpty(ids.get(ids.position() + i))) {
        i++;
      } else {
        int across = (left + i) / SIDE;
        squares.add(row / SIDE * (TileMap.MAX_SIZE / SIDE) + across);
        i = (across + 1) * SIDE - left;
      }
    }
  }
}
