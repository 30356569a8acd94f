package kinora.engine.api.backend;

import kinora.engine.api.internal.drawlist.QuadCursor;

/**
 * A region of a bitmap, drawn as a parallelogram. The point (u, v), in texels from the region's top
 * left corner, lands on {@code x = a*u + c*v + tx} and {@code y = b*u + d*v + ty}. That transform
 * can be inverted, and needs no mipmaps: for a strong reduction the engine substitutes a smaller
 * bitmap.
 *
 * <p>A pixel samples at its centre, clamped to the region so that no neighbour shows. Nothing is
 * drawn outside the extent.
 */
public sealed interface Quad extends Extent permits QuadCursor {
  /** Returns the pixels. */
  Bitmap bitmap();

  /** Returns the region's first column in the bitmap. */
  int sourceX();

  /** Returns the region's first row in the bitmap. */
  int sourceY();

  /** Returns the region's width. */
  int sourceWidth();

  /** Returns the region's height. */
  int sourceHeight();

  /** Returns the change in x for a step in u. */
  float a();

  /** Returns the change in y for a step in u. */
  float b();

  /** Returns the change in x for a step in v. */
  float c();

  /** Returns the change in y for a step in v. */
  float d();

  /** Returns the x of the region's top left corner. */
  float tx();

  /** Returns the y of the region's top left corner. */
  float ty();

  /** Returns the premultiplied colour that multiplies each sample, channel by channel. */
  int tint();

  /**
   * Returns a {@code 0x00RRGGBB} colour, usually 0. After the tint, each colour channel gains this
   * one's times the alpha, and is clamped to the alpha.
   */
  int added();

  /** Returns whether samples are interpolated between the four nearest texels. */
  boolean isLinear();

  /**
   * Returns whether the edges are hard. A pixel of the extent is then wholly covered if it lies in
   * every one of the {@link #strips}, and otherwise not at all.
   */
  boolean hasHardEdges();

  /**
   * Returns the number of strips that cut hard edges out of the extent: 2 for a turned quad, one
   * between each pair of sides, and 0 if the extent needs no cutting or the edges are smoothed.
   *
   * <p>The pixel in column x and row y lies in strip i if {@code stripX(i)*x + stripY(i)*y} is at
   * least {@code stripStart(i)} and less than {@code stripEnd(i)}. The sum fits an int. As nothing
   * is rounded, two quads that meet leave no pixel out and share none.
   */
  int strips();

  /** Returns a strip's step for each column, from -65,536 to 65,536. */
  int stripX(int strip);

  /** Returns a strip's step for each row, from -65,536 to 65,536. */
  int stripY(int strip);

  /** Returns the least sum that lies in a strip. */
  int stripStart(int strip);

  /** Returns the least sum that lies past a strip. */
  int stripEnd(int strip);
}
