package kinora.engine.assets.internal.atlas;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import kinora.engine.api.scene.Sprite;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.atlas.Frame;
import kinora.engine.assets.atlas.Slice;
import org.jspecify.annotations.Nullable;

/**
 * A frame, with the entry that it was cut from and the slices of its sprite. After a reload it
 * stands for the frame of its name.
 */
public final class AtlasFrame implements Frame {
  final FrameEntry entry;

  /** What stands for this frame in an animation: its place among all those of the atlas. */
  final int index;

  private final AtlasEdits edits;
  private final SpriteSlices slices;
  private final int number;

  /** In pixels of the canvas. */
  private final Point pivot;

  private final Sprite sprite;
  private final Map<String, AtlasSlice> usedSlices = new ConcurrentHashMap<>();

  /** The number is the frame's own in its sprite, which the keys of slices go by. */
  AtlasFrame(
      AtlasEdits edits, FrameEntry entry, int index, Point pivot, SpriteSlices slices, int number) {
    this.edits = edits;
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
    return new AtlasFrame(edits, entry.blank(name), blankIndex, pivot, slices, number);
  }

  /** Its place counts first, since several frames may have one name. */
  private AtlasFrame now() {
    AtlasContent newest = edits.newest();
    if (newest == null) {
      return this;
    }
    List<Frame> all = newest.numbered();
    boolean inPlace = index < all.size() && all.get(index).name().equals(name());
    Frame found = inPlace ? all.get(index) : newest.frames().get(name());
    return found == null ? this : (AtlasFrame) found;
  }

  @Override
  public String name() {
    return entry.name();
  }

  @Override
  public double width() {
    FrameEntry now = now().entry;
    return now.canvas().width() / now.scale();
  }

  @Override
  public double height() {
    FrameEntry now = now().entry;
    return now.canvas().height() / now.scale();
  }

  @Override
  public Rect bounds() {
    AtlasFrame now = now();
    return now.fromPivot(now.entry.canvas());
  }

  @Override
  public Sprite sprite() {
    return now().sprite;
  }

  @Override
  public Optional<Slice> slice(String name) {
    return now().ownSlice(name).map(slice -> slice);
  }

  private Optional<AtlasSlice> ownSlice(String name) {
    return Optional.ofNullable(slices.find(name, number))
        .map(key -> usedSlices.computeIfAbsent(name, unused -> new AtlasSlice(name, key)));
  }

  private Rect fromPivot(PixelRect box) {
    return Rect.between(fromPivot(box.x(), box.y()), fromPivot(box.right(), box.bottom()));
  }

  private Point fromPivot(double x, double y) {
    return Point.at((x - pivot.x()) / entry.scale(), (pivot.y() - y) / entry.scale());
  }

  /** A frame that a game holds equals the one that a reload has made of it. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof AtlasFrame that
        && edits.isOfAtlas(that.edits)
        && now().index == that.now().index
        && name().equals(that.name())
        && corner() == that.corner();
  }

  @Override
  public int hashCode() {
    return 31 * name().hashCode() + corner();
  }

  /** Tells apart the cells of a split grid, which have one name. For other frames it is 0. */
  private int corner() {
    return entry.canvas().y() * 16_411 + entry.canvas().x();
  }

  @Override
  public String toString() {
    return "Frame[" + name() + "]";
  }

  /** A slice as it lies in this frame. */
  public final class AtlasSlice implements Slice {
    private final String name;
    private final Rect bounds;
    private final Point ownPivot;
    private final Sprite pixels;

    private AtlasSlice(String name, SliceTrack.Key key) {
      this.name = name;
      Point own = key.pivot() != null ? key.pivot() : key.bounds().center();
      bounds = fromPivot(key.bounds());
      ownPivot = fromPivot(own.x(), own.y());
      pixels = entry.sprite(key.bounds(), own, key.middle());
    }

    private AtlasSlice latest() {
      return edits.newest() == null ? this : now().ownSlice(name).orElse(this);
    }

    @Override
    public Rect bounds() {
      return latest().bounds;
    }

    @Override
    public Point pivot() {
      return latest().ownPivot;
    }

    @Override
    public Sprite sprite() {
      return latest().pixels;
    }

    private AtlasFrame frame() {
      return AtlasFrame.this;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof AtlasSlice that
          && name.equals(that.name)
          && frame().equals(that.frame());
    }

    @Override
    public int hashCode() {
      return 31 * frame().hashCode() + name.hashCode();
    }

    @Override
    public String toString() {
      return "Slice[" + name + "]";
    }
  }
}
