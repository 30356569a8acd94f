package kinora.engine.assets.atlas;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Sprite;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;

/** One picture of an atlas, as the artist drew it: upright, and with its trimmed margin counted. */
public final class Frame {
  final FrameEntry cut;

  /** What stands for this frame in an animation: its place among all those of the atlas. */
  final int index;

  private final SpriteSlices slices;
  private final int number;

  /** In pixels of the canvas. */
  private final Point pivot;

  private final Sprite sprite;
  private final Map<String, Slice> usedSlices = new ConcurrentHashMap<>();

  /** The number is the frame's own in its sprite, which the keys of slices go by. */
  Frame(FrameEntry cut, int index, Point pivot, SpriteSlices slices, int number) {
    this.index = index;
    this.cut = cut;
    this.pivot = pivot;
    this.slices = slices;
    this.number = number;
    PixelRect middle = cut.middle() != null ? cut.middle() : slices.middle(number, cut.canvas());
    sprite = cut.sprite(cut.place(), pivot, middle);
  }

  /** Returns a frame with the same time, size and slices that shows nothing. */
  Frame blank(String name, int blankIndex) {
    return new Frame(cut.blank(name), blankIndex, pivot, slices, number);
  }

  /** Returns the frame's name in the atlas. */
  public String name() {
    return cut.name();
  }

  /** Returns the width before trimming, in model units. */
  public double width() {
    return cut.canvas().width() / cut.scale();
  }

  /** Returns the height before trimming, in model units. */
  public double height() {
    return cut.canvas().height() / cut.scale();
  }

  /**
   * Returns the frame's pixels, with a pivot that keeps them in place whatever was trimmed. It is
   * TexturePacker's pivot or anchor, or the pivot of Aseprite's slice, or else the centre of the
   * untrimmed frame. Of several slices with pivots, one named "pivot" counts, or else one that
   * covers the frame. A frame that is a nine-patch keeps its borders when it is stretched.
   */
  public Sprite sprite() {
    return sprite;
  }

  /** Returns the frame with its pivot at a point. */
  public Node node(Point position) {
    return Node.image(sprite, position);
  }

  /** Returns a slice of Aseprite as it lies in this frame, if the frame has it. */
  public Optional<Slice> slice(String name) {
    return Optional.ofNullable(slices.find(name, number))
        .map(key -> usedSlices.computeIfAbsent(name, unused -> slice(name, key)));
  }

  private Slice slice(String name, SliceTrack.Key key) {
    PixelRect box = key.bounds();
    Point own = key.pivot() != null ? key.pivot() : box.center();
    return new Slice(
        name,
        Rect.between(fromPivot(box.x(), box.y()), fromPivot(box.right(), box.bottom())),
        fromPivot(own.x(), own.y()),
        cut.sprite(box, own, key.middle()));
  }

  private Point fromPivot(double x, double y) {
    return Point.at((x - pivot.x()) / cut.scale(), (pivot.y() - y) / cut.scale());
  }

  @Override
  public String toString() {
    return "Frame[" + name() + "]";
  }
}
