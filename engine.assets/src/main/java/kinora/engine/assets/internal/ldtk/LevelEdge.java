package kinora.engine.assets.internal.ldtk;

import kinora.engine.api.scene.Image;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.figure.Figures;
import kinora.engine.assets.internal.source.SizeLimits;
import kinora.engine.assets.internal.tilemap.ChunkedTileMap;
import kinora.engine.assets.internal.tilemap.MapTile;
import kinora.engine.assets.map.Flip;

/**
 * Stacks tiles in a layer, cut off at the edge of their level as LDtk shows them. A clip would do
 * that too, but its soft edge would leave a seam between two levels.
 */
record LevelEdge(Rect level, ChunkedTileMap map, LdtkBudget budget, DataValue where) {
  boolean cuts(Rect box) {
    return !Figures.union(level, box).equals(level);
  }

  /** Adds a tile that lies in a box of its own size, with an opacity from 0 to 255. */
  void stack(int column, int row, MapTile tile, Rect box, int alpha) {
    long before = map.bytes();
    if (cuts(box)) {
      budget.charge(LdtkBudget.PART / 2, where);
      stackPart(column, row, tile, box, alpha);
    } else {
      map.stack(column, row, tile, tile, Point.at(box.minX(), box.minY()), alpha);
    }
    if (map.bytes() != before) {
      budget.charge(map.bytes() - before, where);
    }
  }

  private void stackPart(int column, int row, MapTile tile, Rect box, int alpha) {
    int left = beyond(level.minX() - box.minX());
    int right = beyond(box.maxX() - level.maxX());
    int top = beyond(box.maxY() - level.maxY());
    int bottom = beyond(level.minY() - box.minY());
    int width = (int) tile.width - left - right;
    int height = (int) tile.height - top - bottom;
    if (width <= 0 || height <= 0) {
      map.stack(column, row, tile, tile, Point.at(box.minX(), box.minY()), 0);
      return;
    }
    Image image = tile.image(0);
    // A plain colour is one pixel at any size.
    if (image.width() > 1 || image.height() > 1) {
      boolean mirrorsX = tile.flip() == Flip.HORIZONTAL || tile.flip() == Flip.HALF_TURN;
      boolean mirrorsY = tile.flip() == Flip.VERTICAL || tile.flip() == Flip.HALF_TURN;
      image = image.region(mirrorsX ? right : left, mirrorsY ? bottom : top, width, height);
    }
    MapTile part =
        MapTile.of(tile.id(), "", tile.properties(), image)
            .withSize(width, height)
            .withFlip(tile.flip());
    map.stack(column, row, tile, part, Point.at(box.minX() + left, box.minY() + bottom), alpha);
  }

  /** Returns the whole pixels that lie beyond an edge. */
  private static int beyond(double distance) {
    return (int) Math.max(0, Math.min(SizeLimits.IMAGE_SIDE, distance));
  }
}
