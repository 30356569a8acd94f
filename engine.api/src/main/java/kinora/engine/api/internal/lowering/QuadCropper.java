package kinora.engine.api.internal.lowering;

import kinora.engine.api.internal.drawlist.Affine;
import kinora.engine.api.internal.geometry.PixelBox;

/**
 * Restates a quad that is too large for a backend's floats as a smaller one that looks the same:
 * only the texels that show, and none of them much larger than the view.
 */
final class QuadCropper {
  /** Up to this sum of a quad's lengths in pixels, floats place it to a few thousandths of one. */
  static final double MAX_LENGTHS = 1 << 15;

  /** Over this part of a texel either way, filtering changes a colour by half a level. */
  private static final double LEAST_REACH = 1.0 / 512;

  private final Affine toTexels = new Affine();
  private final Side across = new Side();
  private final Side down = new Side();

  /** What shows of the texels along one axis. */
  private static final class Side {
    /** The texel coordinate at the middle of the view. */
    double middle;

    /** The factor on a texel's length. */
    double shrink;

    int first;
    int end;

    /** Takes the coordinates that show, and returns whether any of them is in the image. */
    boolean set(double at, double reach, int texels, boolean linear) {
      if (!(at + reach > 0 && at - reach < texels)) {
        return false;
      }
      shrink = Math.min(1, reach / LEAST_REACH);
      middle = shrink < 1 ? shrunk(at, reach, texels, linear) : at;
      first = (int) Math.max(0, middle - reach / shrink - 1);
      end = (int) Math.min(texels, middle + reach / shrink + 2);
      return true;
    }

    /** Keeps an edge that shows where it is on the screen, and any other out of sight. */
    private double shrunk(double at, double reach, int texels, boolean linear) {
      double border = Math.rint(at);
      boolean sharp = !linear || border == 0 || border == texels;
      if (sharp && Math.abs(at - border) < 4 * reach) {
        return border + (at - border) / shrink;
      }
      return linear ? Math.max(0.5, Math.min(texels - 0.5, at)) : Math.floor(at) + 0.5;
    }
  }

  /** Returns whether an image of the unit square needs restating. NaN does. */
  static boolean isNeeded(Affine q) {
    double sides = Math.abs(q.a) + Math.abs(q.b) + Math.abs(q.c) + Math.abs(q.d);
    return !(sides + Math.abs(q.tx) + Math.abs(q.ty) < MAX_LENGTHS);
  }

  /**
   * Changes a transform from texels to pixels, and its region, for the pixels in a view. Returns
   * whether any texel shows.
   */
  boolean crop(Affine q, PixelBox region, PixelBox view, boolean linear) {
    double x = (view.left + view.right) / 2.0;
    double y = (view.top + view.bottom) / 2.0;
    double halfWidth = x - view.left + 1;
    double halfHeight = y - view.top + 1;
    Affine m = toTexels;
    if (!m.invert(q)) {
      return false;
    }
    double reachU = m.boxWidth(halfWidth, halfHeight);
    double reachV = m.boxHeight(halfWidth, halfHeight);
    if (!across.set(m.x(x, y), reachU, region.width(), linear)
        || !down.set(m.y(x, y), reachV, region.height(), linear)) {
      return false;
    }
    q.set(q.a * across.shrink, q.b * across.shrink, q.c * down.shrink, q.d * down.shrink, x, y);
    q.product(q, 1, 0, 0, 1, across.first - across.middle, down.first - down.middle);
    int left = region.left;
    int top = region.top;
    region.set(left + across.first, top + down.first, left + across.end, top + down.end);
    return q.fitsFloats();
  }
}
