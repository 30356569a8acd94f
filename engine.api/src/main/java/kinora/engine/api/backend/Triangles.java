package kinora.engine.api.backend;

import kinora.engine.api.internal.drawlist.TriangleCursor;
import org.jspecify.annotations.Nullable;

/**
 * Triangles with hard edges, painted in order. Triangle i has the vertices 3i, 3i + 1 and 3i + 2,
 * which run clockwise on the surface, lie within the extent and enclose some area.
 *
 * <p>A triangle covers a pixel whose centre is inside it, or on a left edge or a level top edge, so
 * two that share an edge never share a pixel. The pixel gets the colour interpolated at its centre,
 * times the bitmap's sample there, clamped to the region as for a {@link Quad}.
 */
public sealed interface Triangles extends Extent permits TriangleCursor {
  /** The steps of a vertex's position in one pixel. */
  int SUBPIXELS = 16;

  /** Returns the number of triangles. */
  int count();

  /** Returns a vertex's x, in steps of {@link #SUBPIXELS}. */
  int x(int vertex);

  /** Returns a vertex's y, in steps of {@link #SUBPIXELS}. */
  int y(int vertex);

  /** Returns a vertex's distance from the region's left edge, in texels. */
  float u(int vertex);

  /** Returns a vertex's distance from the region's top edge, in texels. */
  float v(int vertex);

  /** Returns a vertex's premultiplied colour. */
  int color(int vertex);

  /** Returns the texture, or null if there are only colours. It is never a {@link Target}. */
  @Nullable Bitmap bitmap();

  /** Returns the region's first column in the bitmap. */
  int sourceX();

  /** Returns the region's first row in the bitmap. */
  int sourceY();

  /** Returns the region's width. */
  int sourceWidth();

  /** Returns the region's height. */
  int sourceHeight();

  /** Returns whether samples are interpolated between the four nearest texels. */
  boolean isLinear();
}
