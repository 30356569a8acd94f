package kinora.backend.software.internal.desktop.vector;

import static kinora.backend.software.internal.kernel.Kernels.LANES;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import kinora.backend.software.internal.kernel.Convolver;
import kinora.backend.software.internal.kernel.Coverage;
import kinora.backend.software.internal.kernel.GridLines;
import kinora.backend.software.internal.kernel.Kernels;
import kinora.backend.software.internal.kernel.SampleBatch;
import kinora.backend.software.internal.kernel.Stripe;
import kinora.backend.software.internal.kernel.UprightSpan;

/**
 * A call of every kernel, by family. The compiler lays out a loop for the number of rounds that it
 * has seen, so these take about as many as a frame's calls do.
 */
final class WarmupCalls {
  private static final int W = 2 * LANES;
  private static final int H = 12;
  private static final int STRIDE = W + LANES;
  private static final int RUN = W * H;
  private static final int GREY = 0x80404040;

  private final int[] to = new int[(H + 2) * STRIDE];
  private final int[] from = new int[to.length];
  private final int[] mask = new int[to.length];
  private final float[] sums = new float[3 * Convolver.LINE];
  private final float[] numbers = new float[18];
  private final GridLines lines = new GridLines();
  private final Stripe stripe = new Stripe();
  private final SampleBatch batch = new SampleBatch();
  private final UprightSpan upright = new UprightSpan();

  WarmupCalls() {
    Arrays.fill(from, GREY);
    for (int row = 0; row < H; row++) {
      batch.add(row * STRIDE, W, 0.5f, 0.5f + row);
    }
  }

  List<Consumer<Kernels>> of(Warmup.Family family) {
    return switch (family) {
      case COMPOSITOR ->
          List.of(
              k -> k.compositor().box(to, 0, STRIDE, 1, 1, W << 8, (H << 8) + 1, GREY),
              k -> k.compositor().mask(to, 0, STRIDE, W, H, from, 0, STRIDE, GREY),
              k -> k.compositor().over(to, 0, STRIDE, W, H, from, 0, STRIDE),
              k -> k.compositor().wash(to, 0, 8 * W, 8 * W, 2, GREY),
              k -> k.compositor().tint(to, 0, STRIDE, W, H, from, 0, STRIDE, GREY),
              k -> k.compositor().scale(to, from, RUN));
      case COVERAGE ->
          List.of(
              k -> k.coverage().lines(lines, -LANES, W + 1, LANES),
              k -> k.coverage().disc(lines, lines, LANES, W, H, mask, STRIDE),
              k -> k.coverage().stripe(stripe, -2, LANES / 2, H, mask),
              k -> k.coverage().accumulate(to, 0, STRIDE, H, 0, Coverage.ONE, mask));
      case SAMPLER ->
          List.of(
              k -> k.sampler().across(upright, upright.lines, 1, W, H),
              k -> k.sampler().down(upright, to, 0, STRIDE, W, H),
              k -> k.sampler().locate(batch, 0.75f, 0.01f),
              k -> k.sampler().linear(batch, from, 0, STRIDE, W, H),
              k -> k.sampler().nearest(batch, from, 0, STRIDE, W, H),
              k -> k.sampler().over(batch, batch.color, to),
              k -> k.sampler().edges(batch, W, H, 1, 1, 255),
              k -> k.sampler().ramp(batch, from, W),
              k -> k.sampler().repeat(batch),
              k -> k.sampler().reflect(batch),
              k -> k.sampler().radial(batch, 0));
      case BLENDER ->
          List.of(
              k -> k.blender().mix(to, from, 0, STRIDE, LANES, H, from),
              k -> k.blender().add(to, from, 0, STRIDE, W, H),
              k -> k.blender().multiply(to, from, 0, STRIDE, W, H),
              k -> k.blender().screen(to, from, 0, STRIDE, W, H));
      case CONVOLVER ->
          List.of(
              k -> k.convolver().unpack(sums, 0, from, 0, Convolver.PLANE, -1, 1),
              k -> k.convolver().addPair(sums, Convolver.LINE, sums, 0, 0, 0.5f),
              k -> k.convolver().pack(to, sums, 0, 1));
      case SHADER ->
          List.of(
              k -> k.shader().interpolate(batch, numbers),
              k -> k.shader().project(batch, numbers),
              k -> k.shader().modulate(batch),
              k -> k.shader().brighten(to, STRIDE, W, H, GREY),
              k -> k.shader().recolor(batch, numbers),
              k -> k.shader().brightness(batch),
              k -> k.shader().push(batch, numbers));
    };
  }
}
