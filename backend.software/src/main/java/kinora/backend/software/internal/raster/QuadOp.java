package kinora.backend.software.internal.raster;

import static kinora.backend.software.internal.kernel.Kernels.LANES;

import kinora.backend.software.internal.kernel.SampleBatch;
import kinora.engine.api.backend.Quad;

/** An image under any affine transform. */
final class QuadOp extends RasterOp {
  private final SampledRegion texture = new SampledRegion();

  /** For each strip, its step across, its step down, its start and its end. */
  private final int[] strips = new int[8];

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

  void set(Quad quad) {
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
    int width = texture.width;
    int height = texture.height;
    // A row's span is where |u - width/2| and |v - height/2| are both within reach. An axis that
    // does not change along the row gets a tiny slope, which makes its span everything or nothing.
    double perU = 1 / (Math.abs(ux) < 1e-30 ? 1e-30 : ux);
    double perV = 1 / (Math.abs(vx) < 1e-30 ? 1e-30 : vx);
    double reachU = (width * 0.5 + 0.5 * uPerPixel) * Math.abs(perU);
    double reachV = (height * 0.5 + 0.5 * vPerPixel) * Math.abs(perV);
    double offsetX = left + 0.5 - tx;
    double offsetY = y + 0.5 - ty;
    int columns = right - left;
    SampleBatch batch = band.samples;
    for (int row = 0; row < rows; row++, offsetY++) {
      double u = ux * offsetX + uy * offsetY;
      double v = vx * offsetX + vy * offsetY;
      double middleU = (width * 0.5 - u) * perU;
      double middleV = (height * 0.5 - v) * perV;
      // Measured so that each cast, which truncates, rounds inwards wherever it matters.
      int from =
          columns
              - Math.min(
                  columns,
                  Math.min(
                      (int) (columns - (middleU - reachU)), (int) (columns - (middleV - reachV))));
      int to =
          Math.min(columns, Math.min((int) (middleU + reachU + 1), (int) (middleV + reachV + 1)));
      if (hard) {
        from = firstInStrips(y + row) - left;
        to = endOfStrips(y + row) - left;
      }
      while (from >= 0 && from < to) {
        int length = Math.min(to - from, SampleBatch.CAPACITY - batch.count);
        batch.add(
            band.at(left + from, y + row),
            length,
            (float) (u + ux * from),
            (float) (v + vx * from));
        from += length;
        if (batch.count == SampleBatch.CAPACITY) {
          flush(band, (float) ux, (float) vx, (float) uPerPixel, (float) vPerPixel);
        }
      }
    }
    if (batch.count > 0) {
      flush(band, (float) ux, (float) vx, (float) uPerPixel, (float) vPerPixel);
    }
  }

  private int firstInStrips(int row) {
    double first = left;
    for (int at = 0; at < stripFields; at += 4) {
      double column = crossing(at, strips[at] < 0 ? 3 : 2, row);
      first = column > first ? column : first;
    }
    return first < right ? (int) first : right;
  }

  private int endOfStrips(int row) {
    double end = right;
    for (int at = 0; at < stripFields; at += 4) {
      double column = crossing(at, strips[at] < 0 ? 2 : 3, row);
      end = column < end ? column : end;
    }
    return end > left ? (int) end : left;
  }

  /**
   * Returns the first column right of where a row crosses one of a strip's bounds, which is
   * infinite if it never does. The sums are whole, so a bound less a half is never met exactly.
   */
  private double crossing(int at, int bound, int row) {
    return Math.ceil((strips[at + bound] - 0.5 - (double) strips[at + 1] * row) / strips[at]);
  }

  private void flush(Band band, float ux, float vx, float uPerPixel, float vPerPixel) {
    SampleBatch batch = band.samples;
    band.kernels.sampler().locate(batch, ux, vx);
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
