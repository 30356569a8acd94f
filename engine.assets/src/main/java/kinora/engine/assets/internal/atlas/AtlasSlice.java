package kinora.engine.assets.internal.atlas;

import kinora.engine.api.scene.Sprite;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.atlas.Slice;

/** A slice as it lies in one frame. */
public record AtlasSlice(String name, Rect bounds, Point pivot, Sprite sprite) implements Slice {
  @Override
  public String toString() {
    return "Slice[" + name + "]";
  }
}
