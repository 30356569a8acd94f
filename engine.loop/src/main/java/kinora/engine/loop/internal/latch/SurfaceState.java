package kinora.engine.loop.internal.latch;

/** What is known of a window from its events. */
public final class SurfaceState {
  private int width;
  private int height;
  private int usableWidth = 1;
  private int usableHeight = 1;
  private double displayScale;
  boolean minimized;
  boolean focused = true;
  boolean closeRequested;

  // The pixels at each edge that a notch or a system bar covers.
  int coveredLeft;
  int coveredTop;
  int coveredRight;
  int coveredBottom;

  SurfaceState(int width, int height) {
    resize(width, height, 1);
  }

  void resize(int width, int height, double displayScale) {
    this.width = width;
    this.height = height;
    this.displayScale = displayScale;
    if (width > 0 && height > 0) {
      usableWidth = width;
      usableHeight = height;
    }
  }

  boolean contains(double x, double y) {
    return x >= 0 && y >= 0 && x < width && y < height;
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  /** Returns the width of the last size that was not empty, which the mapping goes by. */
  public int usableWidth() {
    return usableWidth;
  }

  /** Returns the height of the last size that was not empty. */
  public int usableHeight() {
    return usableHeight;
  }

  public double displayScale() {
    return displayScale;
  }

  public boolean isMinimized() {
    return minimized;
  }

  public boolean isFocused() {
    return focused;
  }

  public boolean isDrawable() {
    return !minimized && width > 0 && height > 0;
  }

  /** Returns whether the close button has been pressed since the last call. */
  public boolean takeCloseRequest() {
    boolean was = closeRequested;
    closeRequested = false;
    return was;
  }
}
