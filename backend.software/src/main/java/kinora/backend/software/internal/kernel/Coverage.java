package kinora.backend.software.internal.kernel;

import static kinora.backend.software.internal.kernel.EdgePieces.AT;
import static kinora.backend.software.internal.kernel.EdgePieces.BITS;
import static kinora.backend.software.internal.kernel.EdgePieces.DEPTH;
import static kinora.backend.software.internal.kernel.EdgePieces.FIELDS;
import static kinora.backend.software.internal.kernel.EdgePieces.FROM;
import static kinora.backend.software.internal.kernel.EdgePieces.NEXT;
import static kinora.backend.software.internal.kernel.EdgePieces.PIXEL;
import static kinora.backend.software.internal.kernel.EdgePieces.ROWS;
import static kinora.backend.software.internal.kernel.EdgePieces.RUN;
import static kinora.backend.software.internal.kernel.EdgePieces.RUN_BITS;
import static kinora.backend.software.internal.kernel.EdgePieces.SIGN;
import static kinora.backend.software.internal.kernel.EdgePieces.SLOPE;
import static kinora.backend.software.internal.kernel.EdgePieces.SLOPE_BITS;
import static kinora.backend.software.internal.kernel.EdgePieces.TO;
import static kinora.backend.software.internal.kernel.GridLines.C0;
import static kinora.backend.software.internal.kernel.GridLines.C1;
import static kinora.backend.software.internal.kernel.GridLines.C2;
import static kinora.backend.software.internal.kernel.GridLines.C3;
import static kinora.backend.software.internal.kernel.GridLines.C4;
import static kinora.backend.software.internal.kernel.GridLines.C5;
import static kinora.backend.software.internal.kernel.Kernels.LANES;

/**
 * Kernels that find how much of each pixel a shape covers. A mask holds that in the low byte of
 * each int.
 */
public class Coverage {
  /** The bits of a winding number that lie after its binary point. */
  public static final int WINDING_BITS = 21;

  /** A winding number of one. */
  public static final int ONE = 1 << WINDING_BITS;

  /**
   * Fills in the lines around a block of pixels, given its corner's offset from a circle's centre.
   */
  public void lines(GridLines lines, float left, float top, int w, int h, float radius) {
    float inverse = 1 / radius;
    for (int i = 0; i <= w; i++) {
      line(lines, i, Kernels.COUNTING[i] + left, radius, inverse);
    }
    for (int i = 0; i <= h; i++) {
      line(lines, GridLines.ROWS + i, Kernels.COUNTING[i] + top, radius, inverse);
      float distance = lines.distance[GridLines.ROWS + i];
      lines.reach[GridLines.ROWS + i] = radius * radius - distance * distance;
      lines.side[GridLines.ROWS + i] *= 255;
    }
  }

  private static void line(GridLines lines, int i, float offset, float radius, float inverse) {
    float distance = Rounding.clamp(Math.abs(offset), radius);
    float t = distance * inverse;
    float rest = radius - distance;
    float curve = ((((t * C5 + C4) * t + C3) * t + C2) * t + C1) * t + C0;
    lines.distance[i] = distance;
    lines.side[i] = Math.copySign(1f, offset);
    lines.tail[i] = (float) Math.sqrt(rest * radius) * rest * curve;
  }

  /**
   * Writes the exact coverage of a disc, from {@code w + 1} upright and {@code h + 1} level lines.
   * The mask starts at index {@code stride}, since the row before it is scratch.
   */
  public void disc(GridLines lines, float radius, int w, int h, int[] mask, int stride) {
    float square = radius * radius;
    float[] distances = lines.distance;
    float[] sides = lines.side;
    float[] rests = lines.rests;
    float[] above = lines.above;
    for (int x = 0; x <= w; x++) {
      rests[x] = (square * C0 - lines.tail[x]) * sides[x];
    }
    for (int y = 0; y <= h; y++) {
      float distance = lines.distance[GridLines.ROWS + y];
      float tail = lines.tail[GridLines.ROWS + y];
      float reach = lines.reach[GridLines.ROWS + y];
      float scale = lines.side[GridLines.ROWS + y];
      int row = y * stride;
      float before = corner(distances[0], sides[0], rests[0], distance, tail, reach);
      for (int x = 0; x < w; x++) {
        float after = corner(distances[x + 1], sides[x + 1], rests[x + 1], distance, tail, reach);
        float below = (after - before) * scale;
        mask[row + x] = Rounding.round(below - above[x], 255);
        above[x] = below;
        before = after;
      }
    }
  }

  /**
   * Returns the disc's signed area between a corner and the axes: a rectangle if the corner is
   * inside, else a quarter less the two tails. A pixel's area is the difference across and down.
   */
  private static float corner(float x, float side, float rest, float y, float tail, float reach) {
    return x * x < reach ? x * side * y : rest - side * tail;
  }

  /**
   * Writes the exact coverage of an endless straight stripe, in a block no wider than {@link
   * Kernels#LANES}, which is the mask's stride.
   *
   * @param offset how far the first pixel's centre lies from the stripe's middle, along its normal
   */
  public void stripe(Stripe stripe, float offset, int w, int h, int[] mask) {
    float curve = stripe.curve;
    float scale = stripe.scale;
    float whole = stripe.major + stripe.minor;
    for (int x = 0; x < w; x++) {
      float v = Kernels.COUNTING[x] * stripe.normalX + offset;
      for (int i = x; i < h * LANES; i += LANES, v += stripe.normalY) {
        float outer = v + stripe.upper;
        float inner = v + stripe.lower;
        mask[i] =
            outer > 0 && inner < whole
                ? Rounding.round(
                    (side(stripe, outer, curve) - side(stripe, inner, curve)) * scale, 255)
                : 0;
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
   * Adds to each cell that a piece crosses the change in winding number from the pixel above. The
   * part within a cell gives its signed width times twice its mean depth to the cell below, and the
   * rest of its width to its own.
   */
  public void deposit(EdgePieces pieces, int[] cells, int stride) {
    int[] data = pieces.data;
    for (int p = 0; p < pieces.size; p += FIELDS) {
      int from = data[p + FROM];
      int to = data[p + TO];
      int next = data[p + NEXT];
      int depth = data[p + DEPTH];
      int slope = data[p + SLOPE];
      int sign = to < from ? -data[p + SIGN] : data[p + SIGN];
      for (int row = data[p + ROWS], at = data[p + AT], x = from; row > 0; row--, at += stride) {
        int along = Math.min(Math.max(next >> RUN_BITS, Math.min(from, to)), Math.max(from, to));
        int lower = row == 1 ? to : along;
        for (int left = Math.min(x, lower), end = Math.max(x, lower); left < end; ) {
          int right = Math.min((left | (PIXEL - 1)) + 1, end);
          int wide = (right - left) * sign;
          int below = wide * (((left + right - 2 * from) * slope >> SLOPE_BITS) + depth);
          cells[at + (left >> BITS)] += (wide << (BITS + 1)) - below;
          cells[at + (left >> BITS) + stride] += below;
          left = right;
        }
        x = lower;
        next += data[p + RUN];
        depth -= 2 * PIXEL;
      }
    }
  }

  /** Sums a block's cells downwards, zeroes them, and draws a colour by the coverage. */
  public void fill(int[] to, int at, int stride, CellBlock block, int color) {
    int[] cells = block.cells;
    int below = 0;
    for (int x = block.width - 1; x >= 0; x--) {
      int sum = block.winding;
      int cover = cover(sum, block.limit);
      int cell = block.at + x;
      for (int i = at + x, end = at + block.rows * stride;
          i < end;
          i += stride, cell += block.stride) {
        if (cells[cell] != 0) {
          sum += cells[cell];
          cells[cell] = 0;
          cover = cover(sum, block.limit);
        }
        Channels.paint(to, i, color, cover);
      }
      below = sum + cells[cell];
      cells[cell] = 0;
    }
    block.winding = below;
  }

  /** As {@link #fill}, but writes a mask, whose stride is {@link Kernels#LANES}. */
  public void accumulate(CellBlock block, int[] mask) {
    int[] cells = block.cells;
    int sum = 0;
    for (int x = LANES - 1; x >= 0; x--) {
      sum = block.winding;
      for (int i = x, cell = block.at + x;
          i < (block.rows + 1) * LANES;
          i += LANES, cell += block.stride) {
        sum += cells[cell];
        cells[cell] = 0;
        mask[i] = cover(sum, block.limit);
      }
    }
    block.winding = sum;
  }

  private static int cover(int winding, int limit) {
    int phase = Math.min(Math.abs(winding), limit) & (2 * ONE - 1);
    return (Math.min(phase, 2 * ONE - phase) * 255 + ONE / 2) >> WINDING_BITS;
  }
}
