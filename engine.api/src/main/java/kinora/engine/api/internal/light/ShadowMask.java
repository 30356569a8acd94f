package kinora.engine.api.internal.light;

import static kinora.engine.api.internal.light.Penumbra.within;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * How much of one lamp is hidden from each texel. Each edge adds the part that it hides from the
 * texels outside it, so a shape is lit and its shadow starts at its far side. The parts of joined
 * edges add up exactly. Those of separate shapes may hide the same part of the lamp twice, which
 * darkens the place where two soft edges cross.
 */
final class ShadowMask {
  /**
   * How fast a corner that is further off than a texel stops counting, on an edge that faces the
   * lamp.
   */
  private static final double NO_WAY_BACK = 4;

  /** By row and column. From 1 up, all is hidden. Whoever reads a texel sets it back to 0. */
  final float[][] hidden;

  /** The first column of each row that the lamp reaches, and the one after the last. */
  final int[] starts;

  final int[] ends;

  private final Penumbra first = new Penumbra();
  private final Penumbra second = new Penumbra();

  /** Holds the edge's shadow, and the part of it that is wholly dark. */
  private final RowBounds outer = new RowBounds();

  private final RowBounds inner = new RowBounds();
  private final double[] view = new double[4];

  /** A place p from the lamp is {@code normal . p - gap} outside the edge. */
  private double normalX;

  private double normalY;
  private double gap;

  /** The corner from which the whole edge runs away from the lamp, if there is one. */
  private @Nullable Penumbra nearer;

  ShadowMask(int width, int height) {
    hidden = new float[height][width];
    starts = new int[height];
    ends = new int[height];
  }

  /** Finds the lamp's texels, and what some edges hide from them. */
  void cast(Lamp lamp, NumberList edges) {
    findRows(lamp);
    if (lamp.softness < 0) {
      return;
    }
    view[0] = view[2] = lamp.x;
    view[1] = view[3] = lamp.y;
    lamp.addView(view);
    double[] p = edges.values;
    for (int at = 0; at < edges.size; at += ShadowEdges.STRIDE) {
      boolean beside =
          (p[at + 2] < view[0] && p[at + 4] < view[0])
              || (p[at + 2] > view[2] && p[at + 4] > view[2])
              || (p[at + 3] < view[1] && p[at + 5] < view[1])
              || (p[at + 3] > view[3] && p[at + 5] > view[3]);
      if (!beside && take(lamp, p, at)) {
        shade(lamp, bound(lamp));
      }
    }
  }

  private void findRows(Lamp lamp) {
    var m = lamp.toUnit;
    double square = m.a * m.a + m.b * m.b;
    double slant = (m.a * m.c + m.b * m.d) / square;
    double squeeze = m.determinant() * m.determinant() / square;
    for (int row = lamp.box.top; row < lamp.box.bottom; row++) {
      double y = row - lamp.y;
      double half = Math.sqrt(Math.max(0, 1 - squeeze * y * y) / square);
      double middle = lamp.x - slant * y;
      starts[row] = Math.min(lamp.box.right, Math.max(lamp.box.left, (int) (middle - half + 1)));
      ends[row] = Math.max(starts[row], Math.min(lamp.box.right, (int) (middle + half + 1)));
    }
  }

  /** Takes an edge, and returns whether it can hide any of the lamp. */
  private boolean take(Lamp lamp, double[] p, int at) {
    double x0 = p[at + 2] - lamp.x;
    double y0 = p[at + 3] - lamp.y;
    double x1 = p[at + 4] - lamp.x;
    double y1 = p[at + 5] - lamp.y;
    gap = gap(x0, y0, x1, y1);
    if (!(gap > -lamp.softness && gap < lamp.reach + 1)) {
      return false;
    }
    double length = Math.sqrt((x1 - x0) * (x1 - x0) + (y1 - y0) * (y1 - y0));
    normalX = (y1 - y0) / length;
    normalY = (x0 - x1) / length;
    first.set(x0, y0, 1, lamp.softness);
    second.set(x1, y1, -1, lamp.softness);
    first.setDeep(isDeepInShadow(p[at] - lamp.x, p[at + 1] - lamp.y, first, x1, y1));
    second.setDeep(isDeepInShadow(x0, y0, second, p[at + 6] - lamp.x, p[at + 7] - lamp.y));
    nearer = leads(first, second) ? first : leads(second, first) ? second : null;
    return (nearer == null ? gap : nearer.distance) < lamp.reach + 1
        && Math.min(first.distance, second.distance) > 0
        && (gap > 0 || isGrazed(first, second) || isGrazed(second, first));
  }

  /**
   * Returns whether the wedges of the two edges at a corner add up to a full shadow, and so need no
   * computing. Both must turn their backs on the whole lamp, and be too wide for the wedges at
   * their other ends to reach in.
   */
  private static boolean isDeepInShadow(
      double beforeX, double beforeY, Penumbra corner, double afterX, double afterY) {
    return beforeX * corner.alongY - beforeY * corner.alongX > corner.lamp
        && afterY * corner.alongX - afterX * corner.alongY > corner.lamp
        && gap(beforeX, beforeY, corner.x, corner.y) > corner.lamp
        && gap(corner.x, corner.y, afterX, afterY) > corner.lamp;
  }

  /** Returns how far inside the line of an edge the lamp's centre is. */
  private static double gap(double x0, double y0, double x1, double y1) {
    double dx = x1 - x0;
    double dy = y1 - y0;
    return (x0 * dy - y0 * dx) / Math.sqrt(dx * dx + dy * dy);
  }

  /** Returns whether the edge runs away from the lamp from one corner to the other. */
  private static boolean leads(Penumbra corner, Penumbra other) {
    return (other.x - corner.x) * corner.x + (other.y - corner.y) * corner.y > 0;
  }

  /** Returns whether a corner is the nearer, and the edge's line passes through the lamp. */
  private boolean isGrazed(Penumbra corner, Penumbra other) {
    return Math.abs(gap) < corner.lamp && leads(corner, other);
  }

  /** Sets the bounds, in texels, and returns whether the shadow has a wholly dark part. */
  private boolean bound(Lamp lamp) {
    outer.clear();
    inner.clear();
    double edge = -gap - normalX * lamp.x - normalY * lamp.y;
    outer.keep(normalX, normalY, edge + 0.5);
    inner.keep(normalX, normalY, edge - 0.5);
    bound(lamp, first, second);
    bound(lamp, second, first);
    return !isGrazed(first, second) && !isGrazed(second, first);
  }

  private void bound(Lamp lamp, Penumbra corner, Penumbra other) {
    double x = corner.x + lamp.x;
    double y = corner.y + lamp.y;
    double a = corner.acrossX + corner.spread * corner.alongX;
    double b = corner.acrossY + corner.spread * corner.alongY;
    // The outer side of the far corner's wedge would cut off what a grazed edge shades beside it.
    if (leads(corner, other) || a * (other.x - corner.x) + b * (other.y - corner.y) >= 0) {
      outer.keep(a, b, 0.5 - a * x - b * y);
    }
    a = corner.acrossX - corner.spread * corner.alongX;
    b = corner.acrossY - corner.spread * corner.alongY;
    inner.keep(a, b, (corner.isDeep ? 0.5 : -0.5) - a * x - b * y);
  }

  private void shade(Lamp lamp, boolean hasUmbra) {
    double reach = lamp.reach;
    double low =
        Math.min(Math.min(first.y, first.farY(reach)), Math.min(second.y, second.farY(reach)));
    double high =
        Math.max(Math.max(first.y, first.farY(reach)), Math.max(second.y, second.farY(reach)));
    low = outer.holds(lamp.x, lamp.y - reach) ? -reach : low;
    high = outer.holds(lamp.x, lamp.y + reach) ? reach : high;
    int top = (int) Math.max(lamp.box.top, lamp.y + low);
    int bottom = (int) Math.min(lamp.box.bottom, lamp.y + high + 2);
    for (int row = top; row < bottom; row++) {
      double left = outer.left(row, starts[row] - 0.5);
      double right = outer.right(row, ends[row] - 0.5);
      if (left < right) {
        int from = (int) (left + 1);
        int to = (int) (right + 1);
        left = inner.left(row, left);
        right = inner.right(row, right);
        if (hasUmbra && left < right) {
          int dark = (int) (right + 1);
          soften(lamp, row, dark, to);
          to = (int) (left + 1);
          Arrays.fill(hidden[row], to, dark, 1);
        }
        soften(lamp, row, from, to);
      }
    }
  }

  /** Adds the edge's part to some texels of a row. Most runs of them lie in one wedge alone. */
  private void soften(Lamp lamp, int row, int from, int to) {
    if (from >= to) {
      return;
    }
    double left = from - lamp.x;
    double right = to - 1 - lamp.x;
    double y = row - lamp.y;
    boolean clear = (normalX > 0 ? left : right) * normalX + normalY * y - gap >= 0.5;
    if (clear && second.isPassed(left, right, y) && first.isBefore(left, right, y)) {
      first.shade(hidden[row], from, to, left, y);
    } else if (clear && first.isPassed(left, right, y) && second.isBefore(left, right, y)) {
      second.shade(hidden[row], from, to, left, y);
    } else if (first.isBefore(left, right, y)
        && second.isBefore(left, right, y)
        && (clear || nearer != null)) {
      first.shadeWith(second, hidden[row], from, to, left, y);
    } else {
      softenAnywhere(lamp, row, from, to);
    }
  }

  private void softenAnywhere(Lamp lamp, int row, int from, int to) {
    float[] texels = hidden[row];
    double y = row - lamp.y;
    Penumbra start = nearer;
    Penumbra end = first.distance < second.distance ? second : first;
    double back = gap > 0 ? 0 : NO_WAY_BACK;
    for (int column = from; column < to; column++) {
      if (texels[column] < 1) {
        double x = column - lamp.x;
        double outside = within(normalX * x + normalY * y - gap + 0.5, 0, 1);
        if (start != null) {
          // Along a grazed edge's line, smoothing would leave a streak beyond each end.
          outside = within(end.along(x, y), outside, 1) * within(start.along(x, y) + 1, 0, 1);
        }
        double part = first.past(x, y, back) + second.past(x, y, back);
        texels[column] += (float) (outside * within(part, 0, 1));
      }
    }
  }
}
