package kinora.engine.assets.internal.tilemap;

import java.util.ArrayList;
import java.util.List;

/**
 * The tiles of a layer whose cells may hold several, each faded and moved in its own way. They are
 * numbered from 1 in the order of painting, and each knows the one beneath it in its cell. It is
 * filled while a file is read, and then shared by all copies of the layer.
 */
final class TileStacks {
  /**
   * @param drawn the tile, or the part of it that shows
   * @param dx from where that would stand in its cell
   * @param tint white, at the tile's opacity
   * @param beneath the number of the tile under it in its cell, or 0
   */
  record Stacked(MapTile tile, MapTile drawn, float dx, float dy, int tint, int beneath) {}

  private final List<Stacked> all = new ArrayList<>();

  /** Whether any tile reaches into another cell, so that the order between cells matters. */
  boolean overhangs;

  /** Returns the number that the tile is given. */
  int add(Stacked tile) {
    all.add(tile);
    return all.size();
  }

  Stacked get(int number) {
    return all.get(number - 1);
  }
}
