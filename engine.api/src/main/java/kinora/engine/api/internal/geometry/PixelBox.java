package kinora.engine.api.internal.geometry;

/** A mutable rectangle of whole pixels, right and bottom excluded. */
public final class PixelBox {
  public int left;
  public int top;
  public int right;
  public int bottom;

  public PixelBox set(int newLeft, int newTop, int newRight, int newBottom) {
    left = newLeft;
    top = newTop;
    right = newRight;
    bottom = newBottom;
    return this;
  }

  public PixelBox set(PixelBox other) {
    return set(other.left, other.top, other.right, other.bottom);
  }

  /** Becomes the pixels of a view that a rectangle touches, and returns whether there are any. */
  public boolean cover(double minX, double minY, double maxX, double maxY, PixelBox view) {
    // Written so that NaN fails.
    if (!(minX < view.right && maxX > view.left && minY < view.bottom && maxY > view.top)) {
      return false;
    }
    left = minX > view.left ? (int) minX : view.left;
    top = minY > view.top ? (int) minY : view.top;
    right = maxX < view.right ? (int) Math.ceil(maxX) : view.right;
    bottom = maxY < view.bottom ? (int) Math.ceil(maxY) : view.bottom;
    return !isEmpty();
  }

  /** Becomes the box that adding any other replaces. */
  public void clear() {
    set(Integer.MAX_VALUE, Integer.MAX_VALUE, Integer.MIN_VALUE, Integer.MIN_VALUE);
  }

  public void add(PixelBox other) {
    left = Math.min(left, other.left);
    top = Math.min(top, other.top);
    right = Math.max(right, other.right);
    bottom = Math.max(bottom, other.bottom);
  }

  public void narrowTo(PixelBox other) {
    left = Math.max(left, other.left);
    top = Math.max(top, other.top);
    right = Math.min(right, other.right);
    bottom = Math.min(bottom, other.bottom);
  }

  public void move(int dx, int dy) {
    set(left + dx, top + dy, right + dx, bottom + dy);
  }

  public void scale(int factor) {
    set(left * factor, top * factor, right * factor, bottom * factor);
  }

  /** Grows by a margin, and then out to a grid whose spacing is a power of two. */
  public void growToGrid(int margin, int grid) {
    set(
        (left - margin) & -grid,
        (top - margin) & -grid,
        (right + margin + grid - 1) & -grid,
        (bottom + margin + grid - 1) & -grid);
  }

  public int width() {
    return right - left;
  }

  public int height() {
    return bottom - top;
  }

  public boolean holds(PixelBox other) {
    return left <= other.left && top <= other.top && right >= other.right && bottom >= other.bottom;
  }

  public boolean isEmpty() {
    return left >= right || top >= bottom;
  }
}
