package kinora.engine.core.internal.collision;

import kinora.engine.core.collision.Aabb;

/** A box by its edges, which may be infinite. Here touching counts. */
record EdgeBox(double minX, double minY, double maxX, double maxY) {
  /** The part of its coordinates by which a region grows, so that rounding loses no neighbour. */
  private static final double MARGIN = 1e-9;

  static EdgeBox of(Aabb box) {
    return new EdgeBox(box.minX(), box.minY(), box.maxX(), box.maxY());
  }

  /**
   * Returns a little more than a moving box passes over.
   *
   * @param scale a length added to the coordinates on which the margin is taken
   */
  static EdgeBox around(Aabb box, double dx, double dy, double scale) {
    double marginX = MARGIN * (Math.abs(box.centerX()) + box.halfWidth() + Math.abs(dx) + scale);
    double marginY = MARGIN * (Math.abs(box.centerY()) + box.halfHeight() + Math.abs(dy) + scale);
    return new EdgeBox(
        box.minX() + Math.min(dx, 0) - marginX,
        box.minY() + Math.min(dy, 0) - marginY,
        box.maxX() + Math.max(dx, 0) + marginX,
        box.maxY() + Math.max(dy, 0) + marginY);
  }

  EdgeBox grown(double margin) {
    return new EdgeBox(minX - margin, minY - margin, maxX + margin, maxY + margin);
  }

  boolean touches(EdgeBox other) {
    return minX <= other.maxX && minY <= other.maxY && maxX >= other.minX && maxY >= other.minY;
  }
}
