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

  /**
   * Returns what stretches between a nine-patch's borders. Those that leave nothing on one axis, as
   * a scroll bar's do, still count on the other.
   */
  public PixelRect middle(int left, int top, int right, int bottom) {
    int[] across = between(left, right, width);
    int[] down = between(top, bottom, height);
    return new PixelRect(x + across[0], y + down[0], across[1], down[1]);
  }

  /** Returns a start and a length. Borders that meet give up a pixel, and a lone one all of its. */
  private static int[] between(int before, int after, int length) {
    int start = Math.max(0, Math.min(before, length - 1));
    int rest = length - start - Math.max(0, after);
    if (rest > 0) {
      return new int[] {start, rest};
    }
    return new int[] {start, start == 0 ? length : 1};
  }

  public PixelRect within(PixelRect other) {
    int left = Math.max(x, other.x);
    int top = Math.max(y, other.y);
    int right = Math.min(right(), other.right());
    return new PixelRect(left, top, right - left, Math.min(bottom(), other.bottom()) - top);
  }
}
