package kinora.backend.software.internal.desktop.vector;

import static jdk.incubator.vector.VectorOperators.ADD;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.OR;
import static jdk.incubator.vector.VectorOperators.XOR;
import static kinora.backend.software.internal.desktop.vector.Lanes.BYTES;
import static kinora.backend.software.internal.desktop.vector.Lanes.COLUMNS;
import static kinora.backend.software.internal.desktop.vector.Lanes.FLOATS;
import static kinora.backend.software.internal.desktop.vector.Lanes.HALVES;
import static kinora.backend.software.internal.desktop.vector.Lanes.HIGH_BYTES;
import static kinora.backend.software.internal.desktop.vector.Lanes.INTS;
import static kinora.backend.software.internal.desktop.vector.Lanes.KEEP;
import static kinora.backend.software.internal.desktop.vector.Lanes.STEP;
import static kinora.backend.software.internal.kernel.Rounding.ZERO;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import kinora.backend.software.internal.kernel.Compositor;
import kinora.backend.software.internal.kernel.Glazes;
import kinora.backend.software.internal.kernel.GlyphList;

/**
 * Composites a vector at a time. Red and blue ({@code rb}) are held apart from alpha and green
 * ({@code ag}) in 16-bit lanes, where {@code (t + (t >> 8)) >> 8} with {@code t = x + 128} divides
 * x by 255 exactly.
 *
 * <p>A block is walked in upright strips one vector wide. Most blocks are narrow, so this gives one
 * long inner loop in place of many short ones, and only the outer loop thinks about the right edge.
 */
class VectorCompositor extends Compositor {
  @Override
  public void box(
      int[] to, int at, int stride, int left, int top, int right, int bottom, int color) {
    Idle.check(right);
    int eight = Lanes.byteBits;
    IntVector colorRb = IntVector.broadcast(INTS, color & 0xFF00FF);
    IntVector colorAg = IntVector.broadcast(INTS, color >>> 8 & 0xFF00FF);
    // The first and the last row are always drawn, which leaves the processor less to guess.
    int last = (bottom - 1) >> 8;
    int lastAt = at + last * stride;
    int firstHeight = Math.min(bottom, 256) - top;
    int lastHeight = (bottom - (last << 8)) * Math.min(last, 1);
    for (int x = 0; x << 8 < right; x += STEP) {
      IntVector column = IntVector.fromArray(INTS, COLUMNS, 0).add(x << 8);
      IntVector across = column.add(256).min(right).sub(column.max(left)).max(0);

      ShortVector below = IntVector.fromArray(INTS, to, at + x).reinterpretAsShorts();
      IntVector cover = across.mul(firstHeight * 255).add(0x8000).lanewise(LSHR, 16);
      ShortVector rb = cover.mul(colorRb).reinterpretAsShorts().add(HALVES);
      ShortVector ag = cover.mul(colorAg).reinterpretAsShorts().add(HALVES);
      IntVector clear =
          ag.add(ag.lanewise(LSHR, eight))
              .lanewise(XOR, HIGH_BYTES)
              .reinterpretAsInts()
              .lanewise(LSHR, 24);
      rb = below.and(BYTES).reinterpretAsInts().mul(clear).reinterpretAsShorts().add(rb);
      ag = below.lanewise(LSHR, eight).reinterpretAsInts().mul(clear).reinterpretAsShorts().add(ag);
      rb = rb.add(rb.lanewise(LSHR, eight)).lanewise(LSHR, eight);
      ag = ag.add(ag.lanewise(LSHR, eight)).and(HIGH_BYTES);
      rb.lanewise(OR, ag).reinterpretAsInts().intoArray(to, at + x);

      below = IntVector.fromArray(INTS, to, lastAt + x).reinterpretAsShorts();
      cover = across.mul(lastHeight * 255).add(0x8000).lanewise(LSHR, 16);
      rb = cover.mul(colorRb).reinterpretAsShorts().add(HALVES);
      ag = cover.mul(colorAg).reinterpretAsShorts().add(HALVES);
      clear =
          ag.add(ag.lanewise(LSHR, eight))
              .lanewise(XOR, HIGH_BYTES)
              .reinterpretAsInts()
              .lanewise(LSHR, 24);
      rb = below.and(BYTES).reinterpretAsInts().mul(clear).reinterpretAsShorts().add(rb);
      ag = below.lanewise(LSHR, eight).reinterpretAsInts().mul(clear).reinterpretAsShorts().add(ag);
      rb = rb.add(rb.lanewise(LSHR, eight)).lanewise(LSHR, eight);
      ag = ag.add(ag.lanewise(LSHR, eight)).and(HIGH_BYTES);
      rb.lanewise(OR, ag).reinterpretAsInts().intoArray(to, lastAt + x);

      cover = across.mul(256 * 255).add(0x8000).lanewise(LSHR, 16);
      ShortVector sourceRb = cover.mul(colorRb).reinterpretAsShorts().add(HALVES);
      ShortVector sourceAg = cover.mul(colorAg).reinterpretAsShorts().add(HALVES);
      clear =
          sourceAg
              .add(sourceAg.lanewise(LSHR, eight))
              .lanewise(XOR, HIGH_BYTES)
              .reinterpretAsInts()
              .lanewise(LSHR, 24);
      ShortVector rest = clear.or(clear.lanewise(LSHL, 16)).reinterpretAsShorts();
      for (int i = at + x + stride; i < lastAt + x; i += stride) {
        ShortVector pixel = IntVector.fromArray(INTS, to, i).reinterpretAsShorts();
        ShortVector low = pixel.and(BYTES).mul(rest).add(sourceRb);
        ShortVector high = pixel.lanewise(LSHR, eight).mul(rest).add(sourceAg);
        low = low.add(low.lanewise(LSHR, eight)).lanewise(LSHR, eight);
        high = high.add(high.lanewise(LSHR, eight)).and(HIGH_BYTES);
        low.or(high).reinterpretAsInts().intoArray(to, i);
      }
    }
  }

  // Row by row, so that the processor fetches ahead, and two vectors at a time.
  @Override
  public void wash(int[] to, int at, int stride, int w, int h, int color) {
    Idle.check(w);
    int eight = Lanes.byteBits;
    ShortVector pixel = IntVector.broadcast(INTS, color).reinterpretAsShorts();
    ShortVector sourceRb = pixel.and(BYTES).mul(BYTES).add(HALVES);
    ShortVector sourceAg = pixel.lanewise(LSHR, eight).mul(BYTES).add(HALVES);
    ShortVector rest = IntVector.broadcast(INTS, (~color >>> 24) * 0x10001).reinterpretAsShorts();
    for (int row = at, end = at + h * stride; row < end; row += stride) {
      for (int i = row; i < row + w; i += 2 * STEP) {
        ShortVector first = IntVector.fromArray(INTS, to, i).reinterpretAsShorts();
        ShortVector second = IntVector.fromArray(INTS, to, i + STEP).reinterpretAsShorts();
        ShortVector rb0 = first.and(BYTES).mul(rest).add(sourceRb);
        ShortVector rb1 = second.and(BYTES).mul(rest).add(sourceRb);
        ShortVector ag0 = first.lanewise(LSHR, eight).mul(rest).add(sourceAg);
        ShortVector ag1 = second.lanewise(LSHR, eight).mul(rest).add(sourceAg);
        rb0 = rb0.add(rb0.lanewise(LSHR, eight)).lanewise(LSHR, eight);
        rb1 = rb1.add(rb1.lanewise(LSHR, eight)).lanewise(LSHR, eight);
        ag0 = ag0.add(ag0.lanewise(LSHR, eight)).and(HIGH_BYTES);
        ag1 = ag1.add(ag1.lanewise(LSHR, eight)).and(HIGH_BYTES);
        rb0.reinterpretAsInts().lanewise(OR, ag0.reinterpretAsInts()).intoArray(to, i);
        rb1.reinterpretAsInts().lanewise(OR, ag1.reinterpretAsInts()).intoArray(to, i + STEP);
      }
    }
  }

  // Nine sums at once keep the multipliers busy.
  @Override
  public void glaze(int[] to, int at, int stride, int w, int h, Glazes glazes) {
    Idle.check(w);
    float[] terms = glazes.terms;
    int last = glazes.count * Glazes.TERMS;
    int step = Math.min(last, Glazes.TERMS); // As a constant, it would get the loop unrolled.
    for (int row = at, end = at + h * stride; row < end; row += stride) {
      for (int i = row; i < row + w; i += Math.min(w, 3 * STEP)) {
        FloatVector zero = FloatVector.zero(FLOATS);
        IntVector pixel0 = IntVector.fromArray(INTS, to, i);
        IntVector pixel1 = IntVector.fromArray(INTS, to, i + STEP);
        IntVector pixel2 = IntVector.fromArray(INTS, to, i + 2 * STEP);
        FloatVector r0 =
            zero.add(pixel0.lanewise(LSHR, 16).and(0xFF).or(ZERO).reinterpretAsFloats());
        FloatVector g0 =
            zero.add(pixel0.lanewise(LSHR, 8).and(0xFF).or(ZERO).reinterpretAsFloats());
        FloatVector b0 = zero.add(pixel0.and(0xFF).or(ZERO).reinterpretAsFloats());
        FloatVector r1 =
            zero.add(pixel1.lanewise(LSHR, 16).and(0xFF).or(ZERO).reinterpretAsFloats());
        FloatVector g1 =
            zero.add(pixel1.lanewise(LSHR, 8).and(0xFF).or(ZERO).reinterpretAsFloats());
        FloatVector b1 = zero.add(pixel1.and(0xFF).or(ZERO).reinterpretAsFloats());
        FloatVector r2 =
            zero.add(pixel2.lanewise(LSHR, 16).and(0xFF).or(ZERO).reinterpretAsFloats());
        FloatVector g2 =
            zero.add(pixel2.lanewise(LSHR, 8).and(0xFF).or(ZERO).reinterpretAsFloats());
        FloatVector b2 = zero.add(pixel2.and(0xFF).or(ZERO).reinterpretAsFloats());
        for (int term = 0; term < last; term += step) {
          FloatVector rest = FloatVector.broadcast(FLOATS, terms[term]);
          FloatVector red = FloatVector.broadcast(FLOATS, terms[term + 1]);
          r0 = rest.fma(r0, red);
          r1 = rest.fma(r1, red);
          r2 = rest.fma(r2, red);
          FloatVector green = FloatVector.broadcast(FLOATS, terms[term + 2]);
          g0 = rest.fma(g0, green);
          g1 = rest.fma(g1, green);
          g2 = rest.fma(g2, green);
          FloatVector blue = FloatVector.broadcast(FLOATS, terms[term + 3]);
          b0 = rest.fma(b0, blue);
          b1 = rest.fma(b1, blue);
          b2 = rest.fma(b2, blue);
        }
        pixel0 =
            zero.add(r0)
                .reinterpretAsInts()
                .lanewise(LSHL, 16)
                .or(zero.add(b0).reinterpretAsInts());
        pixel0
            .or(zero.add(g0).reinterpretAsInts().lanewise(LSHL, 8))
            .or(0xFF000000)
            .intoArray(to, i);
        pixel1 =
            zero.add(r1)
                .reinterpretAsInts()
                .lanewise(LSHL, 16)
                .or(zero.add(b1).reinterpretAsInts());
        pixel1
            .or(zero.add(g1).reinterpretAsInts().lanewise(LSHL, 8))
            .or(0xFF000000)
            .intoArray(to, i + STEP);
        pixel2 =
            zero.add(r2)
                .reinterpretAsInts()
                .lanewise(LSHL, 16)
                .or(zero.add(b2).reinterpretAsInts());
        pixel2
            .or(zero.add(g2).reinterpretAsInts().lanewise(LSHL, 8))
            .or(0xFF000000)
            .intoArray(to, i + 2 * STEP);
      }
    }
  }

  @Override
  public void glyphs(
      int[] to, int at, int stride, int top, int rows, GlyphList list, int[][] bitmaps) {
    Idle.check(rows);
    int color = list.color;
    int eight = Lanes.byteBits;
    IntVector colorRb = IntVector.broadcast(INTS, color & 0xFF00FF);
    IntVector colorAg = IntVector.broadcast(INTS, color >>> 8 & 0xFF00FF);
    int[] data = list.data;
    for (int g = 0, size = list.size; g < size; g += GlyphList.FIELDS) {
      int[] mask = bitmaps[data[g + GlyphList.SLOT]];
      int maskStride = data[g + GlyphList.STRIDE];
      int w = data[g + GlyphList.WIDTH];
      int y = Math.max(data[g + GlyphList.TOP], top);
      int from = data[g + GlyphList.CORNER] + (y - data[g + GlyphList.TOP]) * maskStride;
      int first = at + (y - top) * stride + data[g + GlyphList.LEFT];
      int end = at + Math.min(data[g + GlyphList.BOTTOM] - top, rows) * stride;
      for (int x = 0; x < w; x += Math.min(w, STEP)) {
        IntVector keep = IntVector.fromArray(INTS, KEEP, Math.max(0, x + STEP - w)).and(0xFF);
        for (int i = first + x, m = from + x; i < end; i += stride, m += maskStride) {
          IntVector cover = IntVector.fromArray(INTS, mask, m).and(keep);
          ShortVector pixel = IntVector.fromArray(INTS, to, i).reinterpretAsShorts();
          ShortVector rb = cover.mul(colorRb).reinterpretAsShorts().add(HALVES);
          ShortVector ag = cover.mul(colorAg).reinterpretAsShorts().add(HALVES);
          IntVector clear =
              ag.add(ag.lanewise(LSHR, eight))
                  .lanewise(XOR, HIGH_BYTES)
                  .reinterpretAsInts()
                  .lanewise(LSHR, 24);
          rb = pixel.and(BYTES).reinterpretAsInts().mul(clear).reinterpretAsShorts().add(rb);
          ag =
              pixel
                  .lanewise(LSHR, eight)
                  .reinterpretAsInts()
                  .mul(clear)
                  .reinterpretAsShorts()
                  .add(ag);
          rb = rb.add(rb.lanewise(LSHR, eight)).lanewise(LSHR, eight);
          ag = ag.add(ag.lanewise(LSHR, eight)).and(HIGH_BYTES);
          rb.reinterpretAsInts().lanewise(OR, ag.reinterpretAsInts()).intoArray(to, i);
        }
      }
    }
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
    Idle.check(w);
    int eight = Lanes.byteBits;
    IntVector colorRb = IntVector.broadcast(INTS, color & 0xFF00FF);
    IntVector colorAg = IntVector.broadcast(INTS, color >>> 8 & 0xFF00FF);
    int end = at + h * stride;
    for (int x = 0; x < w; x += Math.min(w, STEP)) {
      IntVector keep = IntVector.fromArray(INTS, KEEP, Math.max(0, x + STEP - w)).and(0xFF);
      for (int i = at + x, m = maskAt + x; i < end; i += stride, m += maskStride) {
        IntVector cover = IntVector.fromArray(INTS, mask, m).and(keep);
        ShortVector pixel = IntVector.fromArray(INTS, to, i).reinterpretAsShorts();
        ShortVector rb = cover.mul(colorRb).reinterpretAsShorts().add(HALVES);
        ShortVector ag = cover.mul(colorAg).reinterpretAsShorts().add(HALVES);
        IntVector clear =
            ag.add(ag.lanewise(LSHR, eight))
                .lanewise(XOR, HIGH_BYTES)
                .reinterpretAsInts()
                .lanewise(LSHR, 24);
        rb = pixel.and(BYTES).reinterpretAsInts().mul(clear).reinterpretAsShorts().add(rb);
        ag =
            pixel
                .lanewise(LSHR, eight)
                .reinterpretAsInts()
                .mul(clear)
                .reinterpretAsShorts()
                .add(ag);
        rb = rb.add(rb.lanewise(LSHR, eight)).lanewise(LSHR, eight);
        ag = ag.add(ag.lanewise(LSHR, eight)).and(HIGH_BYTES);
        rb.reinterpretAsInts().lanewise(OR, ag.reinterpretAsInts()).intoArray(to, i);
      }
    }
  }

  @Override
  public void over(
      int[] to, int at, int stride, int w, int h, int[] from, int fromAt, int fromStride) {
    Idle.check(w);
    int eight = Lanes.byteBits;
    IntVector alphas = HIGH_BYTES.reinterpretAsInts();
    int end = at + h * stride;
    int x = 0;
    for (; x + STEP < w; x += Math.min(w, 2 * STEP)) {
      IntVector keep = IntVector.fromArray(INTS, KEEP, Math.max(0, x + 2 * STEP - w));
      for (int i = at + x, f = fromAt + x; i < end; i += stride, f += fromStride) {
        IntVector source0 = IntVector.fromArray(INTS, from, f);
        IntVector source1 = IntVector.fromArray(INTS, from, f + STEP).and(keep);
        ShortVector below0 = IntVector.fromArray(INTS, to, i).reinterpretAsShorts();
        ShortVector below1 = IntVector.fromArray(INTS, to, i + STEP).reinterpretAsShorts();
        IntVector rest = source0.lanewise(XOR, alphas).lanewise(LSHR, 24);
        ShortVector rb =
            below0.and(BYTES).reinterpretAsInts().mul(rest).reinterpretAsShorts().add(HALVES);
        ShortVector ag =
            below0
                .lanewise(LSHR, eight)
                .reinterpretAsInts()
                .mul(rest)
                .reinterpretAsShorts()
                .add(HALVES);
        rb = rb.add(rb.lanewise(LSHR, eight)).lanewise(LSHR, eight);
        ag = ag.add(ag.lanewise(LSHR, eight)).and(HIGH_BYTES);
        IntVector result0 = rb.or(ag).reinterpretAsInts().lanewise(ADD, source0);
        rest = source1.lanewise(XOR, alphas).lanewise(LSHR, 24);
        rb = below1.and(BYTES).reinterpretAsInts().mul(rest).reinterpretAsShorts().add(HALVES);
        ag =
            below1
                .lanewise(LSHR, eight)
                .reinterpretAsInts()
                .mul(rest)
                .reinterpretAsShorts()
                .add(HALVES);
        rb = rb.add(rb.lanewise(LSHR, eight)).lanewise(LSHR, eight);
        ag = ag.add(ag.lanewise(LSHR, eight)).and(HIGH_BYTES);
        result0.intoArray(to, i);
        rb.or(ag).reinterpretAsInts().lanewise(ADD, source1).intoArray(to, i + STEP);
      }
    }
    if (x < w) {
      IntVector keep = IntVector.fromArray(INTS, KEEP, x + STEP - w);
      for (int i = at + x, f = fromAt + x; i < end; i += stride, f += fromStride) {
        IntVector source = IntVector.fromArray(INTS, from, f).and(keep);
        ShortVector below = IntVector.fromArray(INTS, to, i).reinterpretAsShorts();
        IntVector rest = source.lanewise(XOR, alphas).lanewise(LSHR, 24);
        ShortVector rb =
            below.and(BYTES).reinterpretAsInts().mul(rest).reinterpretAsShorts().add(HALVES);
        ShortVector ag =
            below
                .lanewise(LSHR, eight)
                .reinterpretAsInts()
                .mul(rest)
                .reinterpretAsShorts()
                .add(HALVES);
        rb = rb.add(rb.lanewise(LSHR, eight)).lanewise(LSHR, eight);
        ag = ag.add(ag.lanewise(LSHR, eight)).and(HIGH_BYTES);
        rb.or(ag).reinterpretAsInts().lanewise(ADD, source).intoArray(to, i);
      }
    }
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
    Idle.check(w);
    int eight = Lanes.byteBits;
    ShortVector factor = IntVector.broadcast(INTS, tint).reinterpretAsShorts();
    ShortVector factorRb = factor.and(BYTES);
    ShortVector factorAg = factor.lanewise(LSHR, eight);
    int end = at + h * stride;
    for (int x = 0; x < w; x += STEP) {
      for (int i = at + x, f = fromAt + x; i < end; i += stride, f += fromStride) {
        ShortVector source = IntVector.fromArray(INTS, from, f).reinterpretAsShorts();
        ShortVector rb = source.and(BYTES).mul(factorRb).add(HALVES);
        ShortVector ag = source.lanewise(LSHR, eight).mul(factorAg).add(HALVES);
        rb = rb.add(rb.lanewise(LSHR, eight)).lanewise(LSHR, eight);
        ag = ag.add(ag.lanewise(LSHR, eight)).and(HIGH_BYTES);
        rb.reinterpretAsInts().lanewise(OR, ag.reinterpretAsInts()).intoArray(to, i);
      }
    }
  }

  @Override
  public void scale(int[] pixels, int[] mask, int count) {
    Idle.check(count);
    int eight = Lanes.byteBits;
    for (int i = 0; i < count; i += STEP) {
      IntVector area = IntVector.fromArray(INTS, mask, i).and(0xFF);
      ShortVector cover = area.or(area.lanewise(LSHL, 16)).reinterpretAsShorts();
      ShortVector source = IntVector.fromArray(INTS, pixels, i).reinterpretAsShorts();
      ShortVector rb = source.and(BYTES).mul(cover).add(HALVES);
      ShortVector ag = source.lanewise(LSHR, eight).mul(cover).add(HALVES);
      rb = rb.add(rb.lanewise(LSHR, eight)).lanewise(LSHR, eight);
      ag = ag.add(ag.lanewise(LSHR, eight)).and(HIGH_BYTES);
      rb.reinterpretAsInts().lanewise(OR, ag.reinterpretAsInts()).intoArray(pixels, i);
    }
  }
}
