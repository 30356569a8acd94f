package kinora.engine.api.backend;

import kinora.engine.api.internal.image.BitmapImage;
import kinora.engine.api.internal.image.PixelBitmap;
import kinora.engine.api.scene.Image;

/**
 * Pixels as a backend reads them. A bitmap keeps its identity from frame to frame, so a backend may
 * key a device copy on it, and should hold it weakly.
 */
public sealed interface Bitmap permits PixelBitmap, Target {
  /** How many zeros follow the last row, so that a vector load need not be masked. */
  int PADDING = 64;

  /** Returns the width, from 1 to 16,384. */
  int width();

  /** Returns the height, from 1 to 16,384. */
  int height();

  /** Returns the premultiplied {@code 0xAARRGGBB} rows, top first. Write only a target's. */
  int[] pixels();

  /** Returns whether every pixel is opaque. */
  boolean isOpaque();

  /**
   * Returns a number that grows with each change to a mutable image's pixels, and is 0 for any
   * other image. Pixels change only between frames. A {@link Target} counts in its own way.
   */
  default long version() {
    return 0;
  }

  /** Reports rectangles, apart from one another, that hold every change made after a version. */
  default void changesSince(long version, Regions regions) {}

  /** Receives rectangles of pixels. */
  interface Regions {
    /** Takes one rectangle, right and bottom excluded. */
    void accept(int left, int top, int right, int bottom);
  }

  /**
   * Copies premultiplied rows, the top one first, into an image for {@link Renderer#screenshot}.
   */
  static Image toImage(int width, int height, int[] premultiplied) {
    int[] copy = PixelBitmap.allocate(width, height);
    System.arraycopy(premultiplied, 0, copy, 0, width * height);
    return new BitmapImage(new PixelBitmap(width, height, copy));
  }
}
