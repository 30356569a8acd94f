package kinora.backend.software.internal.kernel;

import static kinora.backend.software.internal.kernel.GridLines.C0;
import static kinora.backend.software.internal.kernel.GridLines.C1;
import static kinora.backend.software.internal.kernel.GridLines.C2;
import static kinora.backend.software.internal.kernel.GridLines.C3;
import static kinora.backend.software.internal.kernel.GridLines.C4;
import static kinora.backend.software.internal.kernel.GridLines.C5;
import static kinora.backend.software.internal.kernel.Kernels.LANES;

/** Kernels that make masks, which hold a coverage in the low byte of each int. */
public class Coverage {
  /** The bits of a winding number that lie after its binary point. */
  public static final int WINDING_BITS = 21;

  /** A winding number of one. */
  public static final int ONE = 1 << WINDING_BITS;

  /**
   * Fills in the grid lines of a circle along one axis.
   *
   * @param first the first line's offset from the centre; the others follow a pixel apart
   */
  public void lines(GridLines lines, float first, int count, float radius) {
    float inverse = 1 / radius;
    for (int i = 0; i < count; i++) {
      float offset = i + first;
      float distance = Rounding.clamp(Math.abs(offset), radius);
      float t = distance * inverse;
      float rest = radius - distance;
      float curve = ((((t * C5 + C4) * t + C3) * t + C2) * t + C1) * t + C0;
      lines.distance[i] = distance;
      lines.side[i] = Math.copySign(1f, offset);
      lines.tail[i] = (float) Math.sqrt(rest * radius) * rest * curve;
    }
  }

  /**
   * Writes the exact coverage of a disc, from {@code w + 1} upright and {@code h + 1} level lines.
   * The mask starts at index {@code stride}, since the row before it is scratch.
   */
  public void disc(
      GridLines columns, GridLines rows, float radius, int w, int h, int[] mask, int stride) {
    float square = radius * radius;
    float quarter = square * C0;
    for (int x = 0; x < w; x++) {
      float x0 = columns.distance[x];
      float x1 = columns.distance[x + 1];
      float side0 = columns.side[x];
      float side1 = columns.side[x + 1];
      float rest0 = (quarter - columns.tail[x]) * side0;
      float rest1 = (quarter - columns.tail[x + 1]) * side1;
      float above = 0;
      for (int y = 0; y <= h; y++) {
        float distance = rows.distance[y];
        float tail = rows.tail[y];
        float reach = square - distance * distance;
        float corner0 = x0 * x0 < reach ? x0 * side0 * distance : rest0 - side0 * tail;
        float corner1 = x1 * x1 < reach ? x1 * side1 * distance : rest1 - side1 * tail;
        float below = (corner1 - corner0) * (rows.side[y] * 255);
        mask[y * stride + x] = Rounding.round(below - above, 255);
        above = below;
      }
    }
  }

  /**
   * Writes the exact coverage of an endless straight stripe, in a block no wider than {@link
   * Kernels#LANES}, which is the mask's stride.
   *
   * @param offset how far the first pixel's centre lies from the stripe's middle, along its normal
   */
  public void stripe(Stripe stripe, float offset, int w, int h, int[] mask) {
    float curve = 0.5f / stripe.minor;
    float scale = 255 / stripe.major;
    for (int x = 0; x < w; x++) {
      float v = x * stripe.normalX + offset;
      for (int i = x; i < h * LANES; i += LANES, v += stripe.normalY) {
        float area = side(stripe, v + stripe.upper, curve) - side(stripe, v + stripe.lower, curve);
        mask[i] = Rounding.round(area * scale, 255);
      }
    }
  }

  private static float side(Stripe stripe, float depth, float curve) {
    float t = Rounding.clamp(depth, stripe.major + stripe.minor);
    float p = Rounding.clamp(t, stripe.minor);
    float q = Rounding.clamp(t - stripe.major, Float.MAX_VALUE);
    return t - p + (p * p - q * q) * curve;
  }

  /**
   * Sums a strip of cells downwards into a mask, and zeroes them. The strip is {@link
   * Kernels#LANES} wide, and that is the mask's stride.
   *
   * @param winding the winding number above the strip
   * @param limit {@link #ONE} for the nonzero rule, or the greatest int for even-odd
   * @return the winding number below the strip's first column
   */
  public int accumulate(
      int[] cells, int at, int stride, int rows, int winding, int limit, int[] mask) {
    int sum = 0;
    for (int x = LANES - 1; x >= 0; x--) {
      sum = winding;
      for (int i = x, cell = at + x; i < rows * LANES; i += LANES, cell += stride) {
        sum += cells[cell];
        cells[cell] = 0;
        int phase = Math.min(Math.abs(sum), limit) & (2 * ONE - 1);
        mask[i] = (Math.min(phase, 2 * ONE - phase) * 255 + ONE / 2) >> WINDING_BITS;
      }
    }
    return sum;
  }
}
