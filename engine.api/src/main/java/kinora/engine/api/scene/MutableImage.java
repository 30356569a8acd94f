package kinora.engine.api.scene;

import kinora.engine.api.internal.image.MutableBitmapImage;

/**
 * Pixels that change while the game runs, for fog, minimaps and video. Draw them through {@link
 * Sprite#of(MutableImage)}. Each frame shows them as they are when {@code root()} returns, and a
 * later change never reaches that frame.
 *
 * <p>A change costs in proportion to its region, which must lie within the image, with (0, 0) at
 * the top left. Make changes from the world's own methods, not from another thread.
 */
public sealed interface MutableImage permits MutableBitmapImage {
  /** Returns a transparent image of up to {@link Image#MAX_SIZE} pixels a side. */
  static MutableImage of(int width, int height) {
    return new MutableBitmapImage(width, height);
  }

  /** Returns the width in pixels. */
  int width();

  /** Returns the height in pixels. */
  int height();

  /** Returns one pixel as straight-alpha {@code 0xAARRGGBB}. */
  int argb(int x, int y);

  /** Returns a copy of the pixels as they are now. */
  Image snapshot();

  /**
   * Replaces a region with rows of straight-alpha {@code 0xAARRGGBB} pixels, the top row first. The
   * array may be longer than the region needs.
   */
  void set(int x, int y, int width, int height, int[] argb);

  /** Replaces a region with an image's pixels. */
  void set(int x, int y, Image image);

  /** Replaces a region with one colour. */
  void fill(int x, int y, int width, int height, Color color);
}
