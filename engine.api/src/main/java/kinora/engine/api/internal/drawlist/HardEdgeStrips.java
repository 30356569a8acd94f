package kinora.engine.api.internal.drawlist;

import java.util.Arrays;

/**
 * The hard edges of a list's turned quads, as {@link kinora.engine.api.backend.Quad#strips} defines
 * them. An edge is rounded by its line alone, whichever way it runs and wherever it ends, so quads
 * that meet along a line get the same whole numbers for it.
 */
public final class HardEdgeStrips {
  /**
   * How far right of a pixel's centre, in pixels, it is decided which side of an edge or which
   * texel the pixel is on. Games put edges on halves, thirds and so on, where rounding would
   * decide. This is no such fraction, and more than a backend's floats can be off.
   */
  public static final double TIE_X = 1.0 / 211;

  /** How far below the centre. It differs from {@link #TIE_X} for the sake of diagonals. */
  public static final double TIE_Y = 1.0 / 157;

  /** A strip is its two steps, its start and its end. */
  static final int FIELDS = 4;

  private static final int PIXEL = 1 << 16;

  /** Covers the gaps that rounding in a game's own numbers leaves between neighbours. */
  private static final int OVERLAP = PIXEL / 128;

  int[] data = {};
  private int count;

  void clear() {
    count = 0;
  }

  int count() {
    return count;
  }

  /** Adds the two strips of an image of the unit square, which may overlap its neighbours. */
  void add(Affine quad, boolean overlaps) {
    int at = 2 * FIELDS * count++;
    if (at == data.length) {
      data = Arrays.copyOf(data, 2 * at + 16 * FIELDS);
    }
    int margin = overlaps ? OVERLAP : 0;
    strip(at, quad, quad.c, quad.d, quad.a, quad.b, margin);
    strip(at + FIELDS, quad, quad.a, quad.b, quad.c, quad.d, margin);
  }

  private void strip(
      int at, Affine quad, double alongX, double alongY, double toX, double toY, int margin) {
    // Diagonals all count as steep, though rounding may tip them either way.
    boolean steep = Math.abs(alongY) > 0.999999 * Math.abs(alongX);
    double perX = steep ? 1 : -alongY / alongX;
    double perY = steep ? -alongX / alongY : 1;
    double near = perX * (quad.tx - 0.5) + perY * (quad.ty - 0.5) - (steep ? TIE_X : TIE_Y);
    double far = near + (perX * toX + perY * toY);
    data[at] = (int) Math.rint(perX * PIXEL);
    data[at + 1] = (int) Math.rint(perY * PIXEL);
    data[at + 2] = (int) Math.ceil(Math.min(near, far) * PIXEL - margin);
    data[at + 3] = (int) Math.ceil(Math.max(near, far) * PIXEL + margin);
  }
}
