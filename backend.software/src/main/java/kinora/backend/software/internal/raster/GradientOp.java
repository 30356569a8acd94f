package kinora.backend.software.internal.raster;

import static kinora.backend.software.internal.kernel.Kernels.LANES;

import java.util.Arrays;
import kinora.backend.software.internal.kernel.CellBlock;
import kinora.backend.software.internal.kernel.Compositor;
import kinora.backend.software.internal.kernel.RowRanges;
import kinora.backend.software.internal.kernel.SampleBatch;
import kinora.backend.software.internal.kernel.Sampler;
import kinora.engine.api.backend.Ink;
import kinora.engine.api.scene.Gradient;

/** An outline filled with a gradient. */
final class GradientOp extends PathOp {
  /** Keeps every coordinate's square finite, since the kernels may disagree on a NaN's sign. */
  private static final float LIMIT = 1e12f;

  private int[] ramp = {};
  private int length;
  private boolean radial;
  private Gradient.Spread spread = Gradient.Spread.PAD;
  private float focus;
  private float ux;
  private float uy;
  private float u0;
  private float vx;
  private float vy;
  private float v0;

  void setInk(Ink ink) {
    ramp = ink.ramp().pixels();
    length = ink.ramp().width();
    radial = ink.isRadial();
    spread = ink.spread();
    focus = ink.focus();
    ux = limited(ink.ux());
    uy = limited(ink.uy());
    u0 = limited(ink.u0());
    vx = limited(ink.vx());
    vy = limited(ink.vy());
    v0 = limited(ink.v0());
  }

  @Override
  boolean dependsOnBlocks() {
    return radial || ux != 0;
  }

  @Override
  void inside(Band band, int x, int y, int w, int h) {
    SampleBatch batch = band.samples;
    if (!dependsOnBlocks()) {
      // Each row is one colour, as in a sky.
      for (int row = 0; row < h; row++) {
        add(band, x, y + row, 1);
      }
      shade(band);
      batch.clear();
      band.fillRows(x, y, w, h, batch.color);
      return;
    }
    WantedColumns wanted = band.wanted;
    RowRanges ranges = band.ranges;
    for (int from = wanted.start(x), to; from < x + w; from = wanted.start(to)) {
      to = wanted.end(from, x + w);
      ranges.aim(band.at(x, y), band.stride, u(x, y), ux, uy, v(x, y), vx, vy);
      Arrays.fill(ranges.from, 0, h, from - x);
      Arrays.fill(ranges.to, 0, h, to - x);
      while (ranges.pour(batch, h)) {
        band.kernels.sampler().place(batch, ranges);
        shadeLocated(band);
        band.kernels.sampler().over(batch, batch.color, band.pixels);
        batch.clear();
      }
    }
  }

  @Override
  void crossed(Band band, int x, int y, CellBlock block) {
    int w = block.width;
    int h = block.rows;
    int[] mask = band.block;
    band.kernels.coverage().accumulate(block, mask);
    if (!band.wanted.holdsAny(x, x + w)) {
      return;
    }
    SampleBatch batch = band.samples;
    int most = SampleBatch.CAPACITY / LANES;
    for (int done = 0; done < h; done += most) {
      int rows = Math.min(h - done, most);
      for (int row = 0; row < rows; row++) {
        add(band, x, y + done + row, LANES);
      }
      shade(band);
      System.arraycopy(mask, done * LANES, batch.cover, 0, batch.count);
      Compositor compositor = band.kernels.compositor();
      compositor.scale(batch.color, batch.cover, batch.count);
      compositor.over(
          band.pixels, band.at(x, y + done), band.stride, w, rows, batch.color, 0, LANES);
      batch.clear();
    }
  }

  private void add(Band band, int x, int y, int count) {
    band.samples.add(band.at(x, y), count, u(x, y), v(x, y));
  }

  private float u(int x, int y) {
    return (float) (ux * (x + 0.5) + uy * (y + 0.5) + u0);
  }

  private float v(int x, int y) {
    return (float) (vx * (x + 0.5) + vy * (y + 0.5) + v0);
  }

  private void shade(Band band) {
    band.kernels.sampler().locate(band.samples, ux, vx);
    shadeLocated(band);
  }

  private void shadeLocated(Band band) {
    Sampler sampler = band.kernels.sampler();
    SampleBatch batch = band.samples;
    if (radial) {
      sampler.radial(batch, focus);
    }
    if (spread == Gradient.Spread.REPEAT) {
      sampler.repeat(batch);
    } else if (spread == Gradient.Spread.REFLECT) {
      sampler.reflect(batch);
    }
    sampler.ramp(batch, ramp, length);
  }

  private static float limited(float value) {
    return Math.max(-LIMIT, Math.min(value, LIMIT));
  }
}
