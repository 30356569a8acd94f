package kinora.engine.assets.internal.atlas;

import kinora.engine.api.shape.Point;
import kinora.engine.assets.internal.data.DataValue;

/** A rectangle of pixels, with y counted downward. */
public record PixelRect(int x, int y, int width, int height) {
  /** Aseprite's slices may lie well outside the canvas. */
  public static final int FARTHEST = 1 << 20;

  static PixelRect read(DataValue box) {
    return new PixelRect(
        box.get("x").integer(-FARTHEST, FARTHEST),
        box.get("y").integer(-FARTHEST, FARTHEST),
        box.get("w").integer(0, FARTHEST),
        box.get("h").integer(0, FARTHEST));
  }

  public int right() {
    return x + width;
  }

  public int bottom() {
    return y + height;
  }

  Point center() {
    return Point.at(x + width / 2.0, y + height / 2.0);
  }

  public boolean isEmpty() {
    return width <= 0 || height <= 0;
  }

  public PixelRect moved(int dx, int dy) {
    return new PixelRect(x + dx, y + dy, width, height);
  }

  public long area() {
    return isEmpty() ? 0 : (long) width * height;
  }

  /** Returns the least rectangle around this and another. An empty one counts for nothing. */
  public PixelRect joined(PixelRect other) {
    if (isEmpty() || other.isEmpty()) {
      return other.isEmpty() ? this : other;
    }
    int left = Math.min(x, other.x);
    int top = Math.min(y, other.y);
    int right = Math.max(right(), other.right());
    return new PixelRect(left, top, right - left, Math.max(bottom(), other.bottom()) - top);
  }

  public PixelRect within(PixelRect other) {
    int left = Math.max(x, other.x);
    int top = Math.max(y, other.y);
    int right = Math.min(right(), other.right());
    return new PixelRect(left, top, right - left, Math.min(bottom(), other.bottom()) - top);
  }
}
