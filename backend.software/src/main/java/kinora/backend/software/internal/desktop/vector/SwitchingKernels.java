package kinora.backend.software.internal.desktop.vector;

import kinora.backend.software.internal.kernel.Blender;
import kinora.backend.software.internal.kernel.CellBlock;
import kinora.backend.software.internal.kernel.Compositor;
import kinora.backend.software.internal.kernel.Convolver;
import kinora.backend.software.internal.kernel.Coverage;
import kinora.backend.software.internal.kernel.EdgePieces;
import kinora.backend.software.internal.kernel.Glazes;
import kinora.backend.software.internal.kernel.GlyphList;
import kinora.backend.software.internal.kernel.GradientShader;
import kinora.backend.software.internal.kernel.GridLines;
import kinora.backend.software.internal.kernel.Kernels;
import kinora.backend.software.internal.kernel.RowRanges;
import kinora.backend.software.internal.kernel.SampleBatch;
import kinora.backend.software.internal.kernel.Sampler;
import kinora.backend.software.internal.kernel.Scaler;
import kinora.backend.software.internal.kernel.Stripe;
import kinora.backend.software.internal.kernel.UprightSpan;
import kinora.backend.software.internal.lane.LaneRunner;
import org.jspecify.annotations.Nullable;

/**
 * One thread's kernels. Each call goes to the vector kernel if that is warm. Otherwise it goes to
 * the scalar one, and its pixels are counted, which tells {@link Warmup} what the game needs most.
 */
public final class SwitchingKernels {
  private final Demand demand;
  private final ScalarRota scalar = new ScalarRota();
  private @Nullable KernelRota vector;

  private SwitchingKernels(boolean waits) {
    demand = new Demand(waits);
  }

  /**
   * Returns kernels for one thread.
   *
   * @param waits whether the first call of each kernel waits until the vector one is warm
   */
  public static Kernels create(boolean waits) {
    return new SwitchingKernels(waits).families();
  }

  private Kernels families() {
    return new Kernels(
        new SwitchingCompositor(),
        new SwitchingCoverage(),
        new SwitchingSampler(),
        new SwitchingScaler(),
        new SwitchingBlender(),
        new SwitchingConvolver(),
        new SwitchingShader());
  }

  private Kernels pick(Kernel kernel, int pixels) {
    KernelRota rota = vector;
    return rota != null && Warmup.state(kernel.ordinal()) == Warmup.State.WARM
        ? rota.next()
        : whileCold(kernel, pixels);
  }

  private Kernels whileCold(Kernel kernel, int pixels) {
    if (demand.isWarm(kernel.ordinal(), pixels)) {
      vector = new KernelRota();
      return vector.next();
    }
    return scalar.next();
  }

  private final class SwitchingCompositor extends Compositor {
    @Override
    public void box(
        int[] to, int at, int stride, int left, int top, int right, int bottom, int color) {
      pick(Kernel.BOX, (right >> 8) * (bottom >> 8))
          .compositor()
          .box(to, at, stride, left, top, right, bottom, color);
    }

    @Override
    public void wash(int[] to, int at, int stride, int w, int h, int color) {
      pick(Kernel.WASH, w * h).compositor().wash(to, at, stride, w, h, color);
    }

    @Override
    public void glaze(int[] to, int at, int stride, int w, int h, Glazes glazes) {
      pick(Kernel.GLAZE, w * h * glazes.count).compositor().glaze(to, at, stride, w, h, glazes);
    }

    @Override
    public void glyphs(
        int[] to, int at, int stride, int top, int rows, GlyphList list, int[][] bitmaps) {
      pick(Kernel.GLYPHS, rows * list.size)
          .compositor()
          .glyphs(to, at, stride, top, rows, list, bitmaps);
    }

    @Override
    public void mask(
        int[] to,
        int at,
        int stride,
        int w,
        int h,
        int[] mask,
        int maskAt,
        int maskStride,
        int color) {
      pick(Kernel.MASK, w * h)
          .compositor()
          .mask(to, at, stride, w, h, mask, maskAt, maskStride, color);
    }

    @Override
    public void over(
        int[] to, int at, int stride, int w, int h, int[] from, int fromAt, int fromStride) {
      pick(Kernel.OVER, w * h).compositor().over(to, at, stride, w, h, from, fromAt, fromStride);
    }

    @Override
    public void tint(
        int[] to,
        int at,
        int stride,
        int w,
        int h,
        int[] from,
        int fromAt,
        int fromStride,
        int tint) {
      pick(Kernel.TINT, w * h)
          .compositor()
          .tint(to, at, stride, w, h, from, fromAt, fromStride, tint);
    }

    @Override
    public void scale(int[] pixels, int[] mask, int count) {
      pick(Kernel.SCALE, count).compositor().scale(pixels, mask, count);
    }
  }

  private final class SwitchingCoverage extends Coverage {
    @Override
    public void lines(GridLines lines, float left, float top, int w, int h, float radius) {
      pick(Kernel.LINES, 4 * (w + h)).coverage().lines(lines, left, top, w, h, radius);
    }

    @Override
    public void disc(GridLines lines, float radius, int w, int h, int[] mask, int stride) {
      pick(Kernel.DISC, w * h).coverage().disc(lines, radius, w, h, mask, stride);
    }

    @Override
    public void stripe(Stripe stripe, float offset, int w, int h, int[] mask) {
      pick(Kernel.STRIPE, w * h).coverage().stripe(stripe, offset, w, h, mask);
    }

    @Override
    public void deposit(EdgePieces pieces, int[] cells, int stride) {
      pick(Kernel.DEPOSIT, 8 * pieces.size).coverage().deposit(pieces, cells, stride);
    }

    @Override
    public void fill(int[] to, int at, int stride, CellBlock block, int color) {
      pick(Kernel.FILL, block.rows * block.width).coverage().fill(to, at, stride, block, color);
    }

    @Override
    public void accumulate(CellBlock block, int[] mask) {
      pick(Kernel.ACCUMULATE, block.rows * block.width).coverage().accumulate(block, mask);
    }
  }

  private final class SwitchingSampler extends Sampler {
    @Override
    public void ranges(RowRanges ranges, int w, int h) {
      pick(Kernel.RANGES, 8 * h).sampler().ranges(ranges, w, h);
    }

    @Override
    public void cut(RowRanges ranges, int across, int down, int start, int end, int w, int h) {
      pick(Kernel.CUT, 8 * h).sampler().cut(ranges, across, down, start, end, w, h);
    }

    @Override
    public void locate(SampleBatch batch, float stepU, float stepV) {
      pick(Kernel.LOCATE, batch.count).sampler().locate(batch, stepU, stepV);
    }

    @Override
    public void place(SampleBatch batch, RowRanges ranges) {
      pick(Kernel.PLACE, batch.count).sampler().place(batch, ranges);
    }

    @Override
    public void nearest(SampleBatch batch, int[] texels, int origin, int stride, int w, int h) {
      pick(Kernel.NEAREST, batch.count).sampler().nearest(batch, texels, origin, stride, w, h);
    }

    @Override
    public void weigh(SampleBatch batch, int origin, int stride, int w, int h) {
      pick(Kernel.WEIGH, batch.count).sampler().weigh(batch, origin, stride, w, h);
    }

    @Override
    public void linear(SampleBatch batch, int[] texels, int below) {
      pick(Kernel.LINEAR, batch.count).sampler().linear(batch, texels, below);
    }

    @Override
    public void edges(SampleBatch batch) {
      pick(Kernel.EDGES, batch.count).sampler().edges(batch);
    }

    @Override
    public void radial(SampleBatch batch, float focus) {
      pick(Kernel.RADIAL, batch.count).sampler().radial(batch, focus);
    }

    @Override
    public void repeat(SampleBatch batch) {
      pick(Kernel.REPEAT, batch.count).sampler().repeat(batch);
    }

    @Override
    public void reflect(SampleBatch batch) {
      pick(Kernel.REFLECT, batch.count).sampler().reflect(batch);
    }

    @Override
    public void ramp(SampleBatch batch, int[] ramp, int length) {
      pick(Kernel.RAMP, batch.count).sampler().ramp(batch, ramp, length);
    }

    @Override
    public void over(SampleBatch batch, int[] colors, int[] to) {
      pick(Kernel.OVER_SPANS, batch.count).sampler().over(batch, colors, to);
    }
  }

  private final class SwitchingScaler extends Scaler {
    @Override
    public void stretch(int[] lines, int[] offsets, int w, int[] texels, int[] starts, int count) {
      pick(Kernel.STRETCH, w * count).scaler().stretch(lines, offsets, w, texels, starts, count);
    }

    @Override
    public void across(UprightSpan upright, int[] second, int secondAt, int w, int lines) {
      pick(Kernel.ACROSS, w * lines).scaler().across(upright, second, secondAt, w, lines);
    }

    @Override
    public void down(UprightSpan upright, int[] to, int at, int stride, int w, int h) {
      pick(Kernel.DOWN, w * h).scaler().down(upright, to, at, stride, w, h);
    }

    @Override
    public void addDown(UprightSpan upright, int[] to, int at, int stride, int w, int h) {
      pick(Kernel.ADD_DOWN, w * h).scaler().addDown(upright, to, at, stride, w, h);
    }
  }

  private final class SwitchingBlender extends Blender {
    @Override
    public void add(int[] to, int[] from, int at, int stride, int w, int h) {
      pick(Kernel.ADD, w * h).blender().add(to, from, at, stride, w, h);
    }

    @Override
    public void multiply(int[] to, int[] from, int at, int stride, int w, int h) {
      pick(Kernel.MULTIPLY, w * h).blender().multiply(to, from, at, stride, w, h);
    }

    @Override
    public void screen(int[] to, int[] from, int at, int stride, int w, int h) {
      pick(Kernel.SCREEN, w * h).blender().screen(to, from, at, stride, w, h);
    }

    @Override
    public void mix(int[] to, int[] from, int at, int stride, int w, int h, int[] mask) {
      pick(Kernel.MIX, w * h).blender().mix(to, from, at, stride, w, h, mask);
    }
  }

  private final class SwitchingConvolver extends Convolver {
    @Override
    public void sum(
        int[] sums,
        int at,
        int[] from,
        int fromAt,
        int stride,
        int rows,
        int count,
        int channels,
        int threshold) {
      pick(Kernel.SUM, rows * count)
          .convolver()
          .sum(sums, at, from, fromAt, stride, rows, count, channels, threshold);
    }

    @Override
    public void fold(int[] to, int at, int[] sums, int factor, float scale, int count) {
      pick(Kernel.FOLD, count * factor).convolver().fold(to, at, sums, factor, scale, count);
    }

    @Override
    public void unpack(float[] to, int at, int[] from, int fromAt, int count) {
      pick(Kernel.UNPACK, count).convolver().unpack(to, at, from, fromAt, count);
    }

    @Override
    public void convolve(float[] lines, int at, int[] starts, float[] weights, int pairs) {
      pick(Kernel.CONVOLVE, Convolver.PLANE * pairs)
          .convolver()
          .convolve(lines, at, starts, weights, pairs);
    }

    @Override
    public void pack(int[] to, float[] from, int fromAt, float scale, int count) {
      pick(Kernel.PACK, Convolver.PLANE).convolver().pack(to, from, fromAt, scale, count);
    }
  }

  private final class SwitchingShader extends GradientShader {
    @Override
    public LaneRunner lanes() {
      return new SwitchingLanes(demand);
    }

    @Override
    public void interpolate(SampleBatch batch, float[] p) {
      pick(Kernel.INTERPOLATE, batch.count).shader().interpolate(batch, p);
    }

    @Override
    public void project(SampleBatch batch, float[] p) {
      pick(Kernel.PROJECT, batch.count).shader().project(batch, p);
    }

    @Override
    public void modulate(SampleBatch batch) {
      pick(Kernel.MODULATE, batch.count).shader().modulate(batch);
    }

    @Override
    public void brighten(int[] pixels, int stride, int w, int h, int added) {
      pick(Kernel.BRIGHTEN, w * h).shader().brighten(pixels, stride, w, h, added);
    }

    @Override
    public void recolor(SampleBatch batch, float[] m) {
      pick(Kernel.RECOLOR, batch.count).shader().recolor(batch, m);
    }

    @Override
    public void brightness(SampleBatch batch) {
      pick(Kernel.BRIGHTNESS, batch.count).shader().brightness(batch);
    }

    @Override
    public void push(SampleBatch batch, float[] m) {
      pick(Kernel.PUSH, batch.count).shader().push(batch, m);
    }
  }
}
