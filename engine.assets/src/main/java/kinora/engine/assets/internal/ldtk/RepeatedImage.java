package kinora.engine.assets.internal.ldtk;

import kinora.engine.api.scene.Batch;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Sprite;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.internal.data.DataValue;

/**
 * Fills a box of whole pixels with copies of an image, cut short at its edges.
 *
 * @param skipX the columns of the first copy that lie to the left of the box
 * @param skipY the rows of it that lie above the box
 */
record RepeatedImage(Image image, Rect box, int skipX, int skipY, Color tint) {
  Node node(LdtkBudget budget, DataValue where) {
    double copies = (box.width() / image.width() + 1) * (box.height() / image.height() + 1);
    budget.charge((long) Math.min(copies * LdtkBudget.COPY, 1e18), where);
    Sprite whole = sprite(image);
    return Node.batch(batch -> paint(batch, whole));
  }

  private Sprite sprite(Image part) {
    return Sprite.of(part).withPivot(0, 1).withTint(tint).withHardEdges();
  }

  private void paint(Batch batch, Sprite whole) {
    Rect view = batch.visible();
    long width = Math.round(box.width());
    long height = Math.round(box.height());
    double right = Math.min(box.width(), view.maxX() - box.minX());
    double bottom = Math.min(box.height(), box.maxY() - view.minY());
    long left = first(view.minX() - box.minX(), skipX, image.width(), box.width());
    long top = first(box.maxY() - view.maxY(), skipY, image.height(), box.height());
    for (long y = top; Math.max(0, y) < bottom; y += image.height()) {
      int fromY = (int) Math.max(0, -y);
      int down = (int) Math.min(image.height(), height - y) - fromY;
      for (long x = left; Math.max(0, x) < right; x += image.width()) {
        int fromX = (int) Math.max(0, -x);
        int across = (int) Math.min(image.width(), width - x) - fromX;
        boolean isWhole = across == image.width() && down == image.height();
        batch.sprite(
            isWhole ? whole : sprite(image.region(fromX, fromY, across, down)),
            box.minX() + x + fromX,
            box.maxY() - y - fromY);
      }
    }
  }

  /** Returns where the first copy begins that reaches past a distance into the box. */
  private static long first(double distance, int skip, int step, double length) {
    return ((long) Math.max(0, Math.min(length, distance)) + skip) / step * step - skip;
  }
}
