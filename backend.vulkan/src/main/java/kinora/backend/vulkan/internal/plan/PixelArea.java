package kinora.backend.vulkan.internal.plan;

/** Whole pixels, right and bottom excluded. It is mutable so that planning need not allocate. */
public final class PixelArea {
  private int left;
  private int top;
  private int right;
  private int bottom;

  public int left() {
    return left;
  }

  public int top() {
    return top;
  }

  public int width() {
    return right - left;
  }

  public int height() {
    return bottom - top;
  }

  boolean isEmpty() {
    return right <= left || bottom <= top;
  }

  void set(int newLeft, int newTop, int newRight, int newBottom) {
    left = newLeft;
    top = newTop;
    right = newRight;
    bottom = newBottom;
  }

  void setShifted(PixelArea other, int x, int y) {
    set(other.left + x, other.top + y, other.right + x, other.bottom + y);
  }

  void narrowTo(PixelArea other) {
    set(
        Math.max(left, other.left),
        Math.max(top, other.top),
        Math.min(right, other.right),
        Math.min(bottom, other.bottom));
  }
}
