package kinora.backend.software.internal.desktop.vector;

import static kinora.backend.software.internal.kernel.Convolver.LINE;
import static kinora.backend.software.internal.kernel.Kernels.LANES;

import java.util.Arrays;
import kinora.backend.software.internal.kernel.CellBlock;
import kinora.backend.software.internal.kernel.Convolver;
import kinora.backend.software.internal.kernel.Coverage;
import kinora.backend.software.internal.kernel.EdgePieces;
import kinora.backend.software.internal.kernel.Glazes;
import kinora.backend.software.internal.kernel.GlyphList;
import kinora.backend.software.internal.kernel.GridLines;
import kinora.backend.software.internal.kernel.Kernels;
import kinora.backend.software.internal.kernel.RowRanges;
import kinora.backend.software.internal.kernel.SampleBatch;
import kinora.backend.software.internal.kernel.Stripe;
import kinora.backend.software.internal.kernel.UprightSpan;
import org.jspecify.annotations.Nullable;

/**
 * A call of every kernel. The compiler lays a kernel out for what it has seen, and gives up the
 * code at a branch that it has not. So each loop here goes round more than once, and an inner one
 * more often.
 */
final class WarmupCalls {
  /** Two vectors and a bit. */
  private static final int W = 2 * Lanes.STEP + 1;

  /** Enough rounds for the compiler to trust what it has seen. */
  private static final int INTRODUCTIONS = 40;

  private static final Kernel[] NAMED = Kernel.values();
  private static final int H = 5;
  private static final int STRIDE = 8 * LANES;
  private static final int GREY = 0x80404040;

  private final int[] to = new int[(2 * H + 2) * STRIDE];
  private final int[] from = new int[to.length];
  private final int[][] bitmaps = {from};
  private final GlyphList glyphs = new GlyphList();
  private final CellBlock block = new CellBlock();
  private final float[] sums = new float[3 * Convolver.LINE];
  private final int[] columns = new int[2 * Convolver.GREENS];
  private final int[] starts = new int[2 * H];
  private final float[] numbers = new float[18];
  private final Glazes glazes = new Glazes();
  private final GridLines lines = new GridLines();
  private final EdgePieces pieces = new EdgePieces();
  private final EdgePieces noPieces = new EdgePieces();
  private final Stripe stripe = new Stripe();
  private final RowRanges ranges = new RowRanges();
  private final SampleBatch full = new SampleBatch();
  private final SampleBatch empty = new SampleBatch();
  private final UprightSpan upright = new UprightSpan();
  private @Nullable WarmupLaneCalls lanes;

  WarmupCalls() {
    // A scalar kernel may have a shortcut for equal texels, which no vector one could beat.
    Arrays.setAll(from, i -> GREY + i % 7);
    full.rim.smooth(W, H, 1, 1);
    empty.count = -1;
    noPieces.size = -1;
    for (int row = 0; row < H; row++) {
      full.add(row * STRIDE, row == 0 ? W : W - 1, 0.5f, 0.5f + row);
      glazes.add(GREY);
    }
    block.cells = new int[to.length];
    block.stride = STRIDE;
    block.rows = 2 * H;
    block.limit = Coverage.ONE;
    for (glyphs.reset(3); glyphs.size < 3 * GlyphList.FIELDS; glyphs.size += GlyphList.FIELDS) {
      glyphs.data[glyphs.size + GlyphList.WIDTH] = glyphs.size == 0 ? W : 1;
      glyphs.data[glyphs.size + GlyphList.BOTTOM] = H;
    }
    for (; pieces.size < 3 * EdgePieces.FIELDS; pieces.size += EdgePieces.FIELDS) {
      pieces.data[pieces.size + EdgePieces.ROWS] = H;
      pieces.data[pieces.size + EdgePieces.TO] = LANES * EdgePieces.PIXEL;
    }
  }

  /**
   * Shows the Vector API's shared methods every use before they are compiled. JDK 17 boxes a
   * kernel's vectors if it has seen too little there, or has been surprised since.
   */
  void introduce(Kernels vector) {
    for (int round = 0; round < INTRODUCTIONS; round++) {
      for (Kernel kernel : NAMED) {
        call(kernel, vector, true);
      }
    }
  }

  /** Calls a vector kernel with no work. */
  void idle(int kernel, Kernels vector) {
    // This teaches the compiler that the check nearly always passes.
    for (int i = 0; i < 16; i++) {
      Idle.check(i);
    }
    try {
      call(kernel, vector, false);
    } catch (Idle.Exit expected) {
      // The call has been counted.
    }
  }

  /** Calls the kernel of a number, with some work or with none. */
  @SuppressWarnings("ReferenceEquality") // Any others are vector kernels.
  void call(int kernel, Kernels k, boolean works) {
    if (kernel < Kernel.NAMED) {
      call(NAMED[kernel], k, works);
    } else {
      lanes().call(kernel - Kernel.NAMED, k != Kernels.SCALAR, works);
    }
  }

  private WarmupLaneCalls lanes() {
    if (lanes == null) {
      lanes = new WarmupLaneCalls();
      for (int i = 0; !Lanes.INFERS_TYPES && i < INTRODUCTIONS * lanes.count(); i++) {
        lanes.call(i % lanes.count(), true, true);
      }
    }
    return lanes;
  }

  private void call(Kernel kernel, Kernels k, boolean works) {
    int one = works ? 1 : -1;
    int w = one * W;
    int narrow = one * LANES;
    SampleBatch batch = works ? full : empty;
    block.width = narrow;
    switch (kernel) {
      case BOX -> k.compositor().box(to, 0, STRIDE, 1, 1, w << 8, (H << 8) + 1, GREY);
      case WASH -> k.compositor().wash(to, 0, STRIDE, 8 * narrow, 2, GREY);
      case GLAZE -> k.compositor().glaze(to, 0, STRIDE, 6 * narrow, 2, glazes);
      case GLYPHS -> k.compositor().glyphs(to, 0, STRIDE, 0, one * H, glyphs, bitmaps);
      case MASK -> k.compositor().mask(to, 0, STRIDE, w, H, from, 0, STRIDE, GREY);
      case OVER -> {
        // With and without a last strip of one vector.
        k.compositor().over(to, 0, STRIDE, w, H, from, 0, STRIDE);
        k.compositor().over(to, 0, STRIDE, 2 * w - 2, H, from, 0, STRIDE);
      }
      case TINT -> k.compositor().tint(to, 0, STRIDE, w, H, from, 0, STRIDE, GREY);
      case SCALE -> k.compositor().scale(to, from, w * H);
      case LINES -> k.coverage().lines(lines, -LANES, -LANES, w, H, LANES);
      case DISC -> k.coverage().disc(lines, LANES, w, H, to, STRIDE);
      case STRIPE -> k.coverage().stripe(stripe, -2, narrow, 2 * H, to);
      case DEPOSIT -> k.coverage().deposit(works ? pieces : noPieces, to, STRIDE);
      case FILL -> k.coverage().fill(to, 0, STRIDE, block, GREY);
      case ACCUMULATE -> k.coverage().accumulate(block, to);
      case RANGES -> k.sampler().ranges(ranges, W, 3 * narrow);
      case CUT -> k.sampler().cut(ranges, 3, 1, 5, 50, W, 3 * narrow);
      case LOCATE -> k.sampler().locate(batch, 0.75f, 0.01f);
      case PLACE -> k.sampler().place(batch, ranges);
      case NEAREST -> k.sampler().nearest(batch, from, 0, STRIDE, W, H);
      case WEIGH -> k.sampler().weigh(batch, 0, STRIDE, W, H);
      case LINEAR -> k.sampler().linear(batch, from, STRIDE);
      case EDGES -> k.sampler().edges(batch);
      case RADIAL -> k.sampler().radial(batch, 0);
      case REPEAT -> k.sampler().repeat(batch);
      case REFLECT -> k.sampler().reflect(batch);
      case RAMP -> k.sampler().ramp(batch, from, W);
      case OVER_SPANS -> k.sampler().over(batch, batch.color, to);
      case STRETCH -> k.scaler().stretch(to, upright.across.first, w, from, starts, H);
      case ACROSS -> k.scaler().across(upright, upright.lines, 1, w, H);
      case DOWN -> k.scaler().down(upright, to, 0, STRIDE, w, H);
      case ADD_DOWN -> k.scaler().addDown(upright, to, 0, STRIDE, w, H);
      case ADD -> k.blender().add(to, from, 0, STRIDE, w, H);
      case MULTIPLY -> k.blender().multiply(to, from, 0, STRIDE, w, H);
      case SCREEN -> k.blender().screen(to, from, 0, STRIDE, w, H);
      case MIX -> k.blender().mix(to, from, 0, STRIDE, narrow, H, from);
      case SUM -> k.convolver().sum(columns, 0, from, 0, STRIDE, 3, 2 * w, -1, 1);
      case FOLD -> k.convolver().fold(to, 0, columns, 4, 0.5f, w);
      case UNPACK -> k.convolver().unpack(sums, 0, from, 0, 3 * w);
      case CONVOLVE -> k.convolver().convolve(sums, LINE, starts, numbers, one * H);
      case PACK -> k.convolver().pack(to, sums, 0, 1, 8 * narrow);
      case INTERPOLATE -> k.shader().interpolate(batch, numbers);
      case PROJECT -> k.shader().project(batch, numbers);
      case MODULATE -> k.shader().modulate(batch);
      case BRIGHTEN -> k.shader().brighten(to, STRIDE, w, H, GREY);
      case RECOLOR -> k.shader().recolor(batch, numbers);
      case BRIGHTNESS -> k.shader().brightness(batch);
      case PUSH -> k.shader().push(batch, numbers);
    }
  }
}
