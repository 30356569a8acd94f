package kinora.engine.assets.internal.tiled;

import kinora.engine.api.scene.Batch;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Sprite;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.tilemap.CellGrid;

/** Draws the picture of an image layer, once or repeated across the view. */
record ImageLayer(Sprite sprite, Point corner, boolean repeatX, boolean repeatY) {
  /** Copies of a repeating image along one axis, which bounds the cost of zooming far out. */
  private static final int MOST_COPIES = 1024;

  /** Returns a layer's picture with its top left corner at a point. */
  static Node node(DataValue layer, TiledFile file, Point corner, Color tint) {
    if (!MapImages.isIn(layer)) {
      return Node.empty();
    }
    boolean repeatX = layer.get("repeatx").bool(false);
    boolean repeatY = layer.get("repeaty").bool(false);
    Sprite plain = Sprite.of(MapImages.repeated(layer, file, repeatX, repeatY));
    Sprite sprite = plain.withPivot(0, 1).withTint(tint).withHardEdges();
    return Node.batch(new ImageLayer(sprite, corner, repeatX, repeatY)::paint);
  }

  private void paint(Batch batch) {
    Rect view = batch.visible();
    double left = corner.x();
    double top = corner.y();
    int[] across = copies(repeatX, view.minX() - left, view.maxX() - left, sprite.width());
    int[] down = copies(repeatY, top - view.maxY(), top - view.minY(), sprite.height());
    for (int y = down[0]; y <= down[1]; y++) {
      for (int x = across[0]; x <= across[1]; x++) {
        batch.sprite(sprite, left + x * sprite.width(), top - y * sprite.height());
      }
    }
  }

  /** Returns the first and last copy of an image that reach into a range, or its middle part. */
  private static int[] copies(boolean repeats, double from, double to, double size) {
    if (!repeats) {
      return new int[] {0, 0};
    }
    int first = CellGrid.floor(from / size);
    int last = CellGrid.floor(to / size);
    int excess = Math.max(0, last - first - MOST_COPIES);
    return new int[] {first + excess / 2, last - excess / 2};
  }
}
