package kinora.engine.api.backend;

import kinora.engine.api.internal.drawlist.OutlineCursor;

/**
 * Closed polygons whose points all lie within the extent, its right and bottom edges included.
 *
 * <p>With {@code w} the winding number integrated over a pixel's area, the pixel's coverage is
 * {@code min(|w|, 1)}, or under the even-odd rule the distance from {@code w} to the nearest even
 * number.
 */
public sealed interface Outline extends Extent permits OutlineCursor {
  /** Returns whether the fill rule is even-odd and not nonzero. */
  boolean isEvenOdd();

  /**
   * Returns the array that holds the points, as x then y. It stays as it is until {@link
   * Renderer#render} returns, and must not be written.
   */
  float[] points();

  /** Returns the number of contours. */
  int contours();

  /**
   * Returns the index in {@link #points} of a contour's first x. The contour runs up to the offset
   * of the next, and {@code offset(contours())} ends the last. Its last point repeats its first.
   */
  int offset(int contour);
}
