package kinora.engine.api.internal.drawlist;

import java.util.Arrays;
import kinora.engine.api.backend.Target;
import kinora.engine.api.internal.geometry.PixelBox;

/** A target reused from frame to frame. It takes memory only if its pixels are asked for. */
public final class ScratchTarget implements Target {
  /** What counts as covered where this target is shown, in the pixels of the list that shows it. */
  public final PixelBox solid = new PixelBox();

  boolean opaque;

  private final int index;
  private int width;
  private int height;
  private int[] pixels = {};
  private boolean fitted;
  private long version;

  ScratchTarget(int index) {
    this.index = index;
  }

  void resize(int newWidth, int newHeight) {
    fitted &= newWidth == width && newHeight == height;
    width = newWidth;
    height = newHeight;
    solid.set(0, 0, 0, 0);
    opaque = false;
  }

  @Override
  public int index() {
    return index;
  }

  @Override
  public int width() {
    return width;
  }

  @Override
  public int height() {
    return height;
  }

  @Override
  public long version() {
    return version;
  }

  @Override
  public int[] pixels() {
    version++;
    if (!fitted) {
      int length = width * height;
      // As effects come and go, each target has its turn at being the large one.
      if (pixels.length < length + PADDING || pixels.length / 4 > length + PADDING) {
        // With room to spare, since a moving node's size wavers.
        pixels = new int[length + length / 8 + PADDING];
      }
      Arrays.fill(pixels, length, length + PADDING, 0);
      fitted = true;
    }
    return pixels;
  }

  @Override
  public boolean isOpaque() {
    return opaque;
  }
}
