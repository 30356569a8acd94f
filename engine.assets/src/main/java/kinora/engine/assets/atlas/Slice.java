package kinora.engine.assets.atlas;

import kinora.engine.api.scene.Sprite;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;

/**
 * A rectangle that the artist marked on a frame in Aseprite, such as a hit box, a hand or one panel
 * of a sheet. Its places are in model units from the frame's pivot, with y up.
 */
public final class Slice {
  private final String name;
  private final Rect bounds;
  private final Point pivot;
  private final Sprite sprite;

  Slice(String name, Rect bounds, Point pivot, Sprite sprite) {
    this.name = name;
    this.bounds = bounds;
    this.pivot = pivot;
    this.sprite = sprite;
  }

  /** Returns the rectangle. */
  public Rect bounds() {
    return bounds;
  }

  /** Returns the slice's own pivot, or its centre if it has none. */
  public Point pivot() {
    return pivot;
  }

  /**
   * Returns the frame's pixels inside the rectangle, placed by {@link #pivot}. If the slice is a
   * nine-patch, its borders keep their size when the sprite is stretched.
   */
  public Sprite sprite() {
    return sprite;
  }

  @Override
  public String toString() {
    return "Slice[" + name + "]";
  }
}
