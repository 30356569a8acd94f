package kinora.engine.assets.internal.atlas;

import kinora.engine.api.scene.Sprite;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.atlas.Slice;
import org.jspecify.annotations.Nullable;

/** A slice as it lies in one frame. It is equal only to itself. */
public record AtlasSlice(String name, Rect bounds, Point pivot, Sprite sprite) implements Slice {
  @Override
  public boolean equals(@Nullable Object other) {
    return this == other;
  }

  @Override
  public int hashCode() {
    return System.identityHashCode(this);
  }

  @Override
  public String toString() {
    return "Slice[" + name + "]";
  }
}
