package kinora.engine.assets.internal.atlas;

import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import kinora.engine.api.shape.Point;
import kinora.engine.assets.internal.data.DataValue;
import org.jspecify.annotations.Nullable;

/** A slice through time: each key holds from its frame until the next key. */
public record SliceTrack(String name, NavigableMap<Integer, Key> keys) {
  /**
   * A slice in one frame, in pixels of the canvas.
   *
   * @param bounds empty where the slice is hidden
   * @param middle the part that stretches, if the slice is a nine-patch
   */
  public record Key(PixelRect bounds, @Nullable PixelRect middle, @Nullable Point pivot) {
    static Key read(DataValue key) {
      PixelRect bounds = PixelRect.read(key.get("bounds"));
      DataValue center = key.get("center");
      DataValue pivot = key.get("pivot");
      return new Key(
          bounds,
          center.isPresent() ? PixelRect.read(center).moved(bounds.x(), bounds.y()) : null,
          pivot.isPresent()
              ? Point.at(bounds.x() + offset(pivot.get("x")), bounds.y() + offset(pivot.get("y")))
              : null);
    }

    private static double offset(DataValue value) {
      return value.integer(-PixelRect.FARTHEST, PixelRect.FARTHEST);
    }
  }

  static SliceTrack read(DataValue slice) {
    NavigableMap<Integer, Key> keys = new TreeMap<>();
    for (DataValue key : slice.get("keys").items()) {
      keys.put(key.get("frame").integer(0, Integer.MAX_VALUE, 0), Key.read(key));
    }
    return new SliceTrack(slice.get("name").text(""), keys);
  }

  /** Returns the key for a frame, or null where it is hidden. The first also holds before. */
  public @Nullable Key at(int number) {
    Map.Entry<Integer, Key> found = keys.floorEntry(number);
    Map.Entry<Integer, Key> key = found != null ? found : keys.firstEntry();
    return key == null || key.getValue().bounds.isEmpty() ? null : key.getValue();
  }
}
