package kinora.engine.api.scene;

import kinora.engine.api.internal.image.BitmapImage;

/**
 * An immutable grid of sRGB pixels, with (0, 0) at the top left. It needs no disposing: a backend's
 * copy goes when the image does.
 *
 * <p>Pixels are kept premultiplied in eight bits, so the colour of a translucent pixel reads back
 * rounded. Two images are equal if they are the same region of the same original.
 */
public sealed interface Image permits BitmapImage {
  /** The most pixels along one side. */
  int MAX_SIZE = 16_384;

  /** Copies rows of straight-alpha {@code 0xAARRGGBB} pixels, the top row first. */
  static Image ofArgb(int width, int height, int[] argb) {
    return BitmapImage.ofArgb(width, height, argb);
  }

  /** Returns the width in pixels. */
  int width();

  /** Returns the height in pixels. */
  int height();

  /** Returns one pixel as straight-alpha {@code 0xAARRGGBB}. */
  int argb(int x, int y);

  /** Returns a copy of all the pixels, in the form that {@link #ofArgb} takes. */
  int[] toArgb();

  /**
   * Returns a part of this image that shares its pixels, such as one frame of a sheet. Drawing it
   * never samples the pixels around it.
   */
  Image region(int x, int y, int width, int height);
}
