package kinora.engine.assets.internal.atlas;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import kinora.engine.api.scene.Sprite;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.atlas.Frame;
import kinora.engine.assets.atlas.Slice;
import org.jspecify.annotations.Nullable;

/** A frame, with the entry that it was cut from and the slices of its sprite. */
public final class AtlasFrame implements Frame {
  final FrameEntry entry;

  /** What stands for this frame in an animation: its place among all those of the atlas. */
  final int index;

  private final SpriteSlices slices;
  private final int number;

  /** In pixels of the canvas. */
  private final Point pivot;

  private final Sprite sprite;
  private final Map<String, Slice> usedSlices = new ConcurrentHashMap<>();

  /** The number is the frame's own in its sprite, which the keys of slices go by. */
  AtlasFrame(FrameEntry entry, int index, Point pivot, SpriteSlices slices, int number) {
    this.index = index;
    this.entry = entry;
    this.pivot = pivot;
    this.slices = slices;
    this.number = number;
    PixelRect middle =
        entry.middle() != null ? entry.middle() : slices.middle(number, entry.canvas());
    sprite = entry.sprite(entry.place(), pivot, middle);
  }

  /** Returns a frame with the same time, size and slices that shows nothing. */
  AtlasFrame blank(String name, int blankIndex) {
    return new AtlasFrame(entry.blank(name), blankIndex, pivot, slices, number);
  }

  @Override
  public String name() {
    return entry.name();
  }

  @Override
  public double width() {
    return entry.canvas().width() / entry.scale();
  }

  @Override
  public double height() {
    return entry.canvas().height() / entry.scale();
  }

  @Override
  public Rect bounds() {
    PixelRect canvas = entry.canvas();
    return Rect.between(
        fromPivot(canvas.x(), canvas.y()), fromPivot(canvas.right(), canvas.bottom()));
  }

  @Override
  public Sprite sprite() {
    return sprite;
  }

  @Override
  public Optional<Slice> slice(String name) {
    return Optional.ofNullable(slices.find(name, number))
        .map(key -> usedSlices.computeIfAbsent(name, unused -> slice(name, key)));
  }

  private Slice slice(String name, SliceTrack.Key key) {
    PixelRect box = key.bounds();
    Point own = key.pivot() != null ? key.pivot() : box.center();
    return new AtlasSlice(
        name,
        Rect.between(fromPivot(box.x(), box.y()), fromPivot(box.right(), box.bottom())),
        fromPivot(own.x(), own.y()),
        entry.sprite(box, own, key.middle()));
  }

  private Point fromPivot(double x, double y) {
    return Point.at((x - pivot.x()) / entry.scale(), (pivot.y() - y) / entry.scale());
  }

  @Override
  public String toString() {
    return "Frame[" + name() + "]";
  }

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
}
