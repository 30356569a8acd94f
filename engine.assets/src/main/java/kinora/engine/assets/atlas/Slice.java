package kinora.engine.assets.atlas;

import kinora.engine.api.scene.Sprite;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.internal.atlas.AtlasFrame.AtlasSlice;

/**
 * A rectangle that the artist marked on a frame in Aseprite, such as a hit box, a hand or one panel
 * of a sheet. Its places are in model units from the frame's pivot, with y up.
 */
public sealed interface Slice permits AtlasSlice {
  /** Returns the rectangle. */
  Rect bounds();

  /** Returns the slice's own pivot, or its centre if it has none. */
  Point pivot();

  /**
   * Returns the frame's pixels inside the rectangle, placed by {@link #pivot}. If the slice is a
   * nine-patch, its borders keep their size when the sprite is stretched.
   */
  Sprite sprite();
}
