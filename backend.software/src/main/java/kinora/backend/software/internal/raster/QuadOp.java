package kinora.backend.software.internal.raster;

import static kinora.backend.software.internal.kernel.Kernels.LANES;

import kinora.backend.software.internal.kernel.RowRanges;
import kinora.backend.software.internal.kernel.SampleBatch;
import kinora.backend.software.internal.kernel.Sampler;
import kinora.engine.api.backend.Quad;

/** An image under any affine transform. */
final class QuadOp extends RasterOp {
  /** More than a strip's sum changes down a band. */
  private static final int BEYOND_ROWS = Band.HEIGHT << 16;

  private final SampledRegion texture = new SampledRegion();

  /** For each strip, its step across, its step down, its start and its end. */
  private final int[] strips = new int[8];

  private TexelHull hull = TexelHull.WHOLE;
  private int stripFields;
  private int tint;
  private int added;
  private boolean hard;
  private float a;
  private float b;
  private float c;
  private float d;
  private float tx;
  private float ty;

  @SuppressWarnings("ReferenceEquality") // Skipping a needless store spares the collector.
  void set(Quad quad, TexelHulls hulls) {
    TexelHull found = hulls.find(quad);
    if (hull != found) {
      hull = found;
    }
    texture.set(
        quad.bitmap(),
        quad.sourceX(),
        quad.sourceY(),
        quad.sourceWidth(),
        quad.sourceHeight(),
        quad.isLinear());
    tint = quad.tint();
    added = quad.added();
    hard = quad.hasHardEdges();
    stripFields = 0;
    for (int i = 0; i < quad.strips(); i++) {
      strips[stripFields++] = quad.stripX(i);
      strips[stripFields++] = quad.stripY(i);
      strips[stripFields++] = quad.stripStart(i);
      strips[stripFields++] = quad.stripEnd(i);
    }
    a = quad.a();
    b = quad.b();
    c = quad.c();
    d = quad.d();
    tx = quad.tx();
    ty = quad.ty();
  }

  @Override
  int fetch() {
    return tint + texture.width;
  }

  @Override
  void draw(Band band, int y, int rows) {
    double inverse = 1 / ((double) a * d - (double) b * c);
    double ux = d * inverse;
    double uy = -c * inverse;
    double vx = -b * inverse;
    double vy = a * inverse;
    double uPerPixel = Math.sqrt(ux * ux + uy * uy);
    double vPerPixel = Math.sqrt(vx * vx + vy * vy);
    if (!(uPerPixel + vPerPixel < 1e18)) {
      return; // It has no area in floats.
    }
    double u = ux * (left + 0.5 - tx) + uy * (y + 0.5 - ty);
    double v = vx * (left + 0.5 - tx) + vy * (y + 0.5 - ty);

    RowRanges ranges = band.ranges;
    ranges.aim(band.at(left, y), band.stride, u, ux, uy, v, vx, vy);
    bound(ranges, 0.5 * uPerPixel, 0.5 * vPerPixel);
    band.kernels.sampler().ranges(ranges, right - left, rows);
    for (int at = 0; at < stripFields; at += 4) {
      cutToStrip(band, at, y, rows);
    }

    while (ranges.pour(band.samples, rows)) {
      band.kernels.sampler().place(band.samples, ranges);
      flush(band, (float) uPerPixel, (float) vPerPixel);
    }
  }

  /**
   * Gives the ranges their strips. A pixel is touched so far outside the region, and a texel
   * reaches one from its centre.
   */
  private void bound(RowRanges ranges, double beyondU, double beyondV) {
    double reach = Math.max(1, 0.5 + beyondU) + Math.max(1, 0.5 + beyondV);
    double lowU = hull.left() == 0 ? -beyondU : hull.left() - 0.5;
    double lowV = hull.top() == 0 ? -beyondV : hull.top() - 0.5;
    double highU = hull.right() < texture.width - 1 ? hull.right() + 1.5 : texture.width + beyondU;
    double highV =
        hull.bottom() < texture.height - 1 ? hull.bottom() + 1.5 : texture.height + beyondV;
    ranges.set(0, 1, 0, lowU, highU);
    ranges.set(1, 0, 1, lowV, highV);
    ranges.set(2, 1, 1, hull.minSum() + 1 - reach, hull.maxSum() + 1 + reach);
    ranges.set(3, 1, -1, hull.minGap() - reach, hull.maxGap() + reach);
  }

  /** Narrows each row to one of the strips of a hard edge. */
  private void cutToStrip(Band band, int at, int y, int rows) {
    int across = strips[at];
    int down = strips[at + 1];
    long corner = (long) across * left + (long) down * y;
    long start = strips[at + 2] - corner;
    long end = strips[at + 3] - corner;
    Sampler sampler = band.kernels.sampler();
    if (across >= 0) {
      sampler.cut(band.ranges, across, down, near(start), near(end), right - left, rows);
    } else {
      sampler.cut(band.ranges, -across, -down, near(1 - end), near(1 - start), right - left, rows);
    }
  }

  /** Brings a limit just beyond the sums of any block, where no difference from one overflows. */
  private static int near(long limit) {
    return (int) Math.max(-BEYOND_ROWS, Math.min(limit, (1 << 30) + BEYOND_ROWS));
  }

  private void flush(Band band, float uPerPixel, float vPerPixel) {
    SampleBatch batch = band.samples;
    if (hard) {
      texture.sample(band);
    } else {
      texture.sampleSmoothed(band, 1 / uPerPixel, 1 / vPerPixel);
    }
    // The batch is treated as a block, whose strips make one long loop each.
    int rows = (batch.count + LANES - 1) / LANES;
    band.recolor(batch.color, LANES, LANES, rows, tint, added);
    band.kernels.sampler().over(batch, batch.color, band.pixels);
    batch.clear();
  }
}
