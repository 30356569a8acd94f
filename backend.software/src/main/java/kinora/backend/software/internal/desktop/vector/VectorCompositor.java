package kinora.backend.software.internal.desktop.vector;

import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static kinora.backend.software.internal.desktop.vector.Lanes.BYTE;
import static kinora.backend.software.internal.desktop.vector.Lanes.COLUMNS;
import static kinora.backend.software.internal.desktop.vector.Lanes.HALF;
import static kinora.backend.software.internal.desktop.vector.Lanes.INTS;
import static kinora.backend.software.internal.desktop.vector.Lanes.KEEP;
import static kinora.backend.software.internal.desktop.vector.Lanes.STEP;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import kinora.backend.software.internal.kernel.Compositor;

/**
 * Composites a vector at a time. Red and blue ({@code rb}) are held apart from alpha and green
 * ({@code ag}) in 16-bit lanes, where {@code (t + (t >> 8)) >> 8} with {@code t = x + 128} divides
 * x by 255 exactly.
 *
 * <p>A block is walked in upright strips one vector wide. Most blocks are narrow, so this gives one
 * long inner loop in place of many short ones, and only the outer loop thinks about the right edge.
 */
final class VectorCompositor extends Compositor {
  @Override
  public void box(
      int[] to, int at, int stride, int left, int top, int right, int bottom, int color) {
    int eight = Lanes.byteBits;
    ShortVector pixel = IntVector.broadcast(INTS, color).reinterpretAsShorts();
    ShortVector colorRb = pixel.and(BYTE);
    ShortVector colorAg = pixel.lanewise(LSHR, eight);
    short alpha = (short) (color >>> 24);
    for (int x = 0; x << 8 < right; x += STEP) {
      IntVector column = IntVector.fromArray(INTS, COLUMNS, 0).add(x << 8);
      IntVector across = column.add(256).min(right).sub(column.max(left)).max(0);
      // Each pass takes the rows that share a coverage: the top one, the middle ones, the last.
      for (int y = top, i = at + x; y < bottom; ) {
        int down = Math.min(bottom, (y | 255) + 1) - y;
        int rows = Math.max(1, (down >> 8) * ((bottom - y) >> 8));
        y += rows * down;
        IntVector area = across.mul(down * 255).add(0x8000).lanewise(LSHR, 16);
        ShortVector cover = area.or(area.lanewise(LSHL, 16)).reinterpretAsShorts();
        ShortVector t = cover.mul(alpha).add(HALF);
        ShortVector rest = t.add(t.lanewise(LSHR, eight)).not().lanewise(LSHR, eight);
        ShortVector sourceRb = cover.mul(colorRb).add(HALF);
        ShortVector sourceAg = cover.mul(colorAg).add(HALF);
        for (int end = i + rows * stride; i < end; i += stride) {
          ShortVector below = IntVector.fromArray(INTS, to, i).reinterpretAsShorts();
          ShortVector rb = below.and(BYTE).mul(rest).add(sourceRb);
          ShortVector ag = below.lanewise(LSHR, eight).mul(rest).add(sourceAg);
          rb = rb.add(rb.lanewise(LSHR, eight)).lanewise(LSHR, eight);
          ag = ag.add(ag.lanewise(LSHR, eight)).and((short) ~BYTE);
          rb.or(ag).reinterpretAsInts().intoArray(to, i);
        }
      }
    }
  }

  // Row by row, so that the processor fetches ahead, and two vectors at a time.
  @Override
  public void wash(int[] to, int at, int stride, int w, int h, int color) {
    int eight = Lanes.byteBits;
    ShortVector pixel = IntVector.broadcast(INTS, color).reinterpretAsShorts();
    ShortVector sourceRb = pixel.and(BYTE).mul(BYTE).add(HALF);
    ShortVector sourceAg = pixel.lanewise(LSHR, eight).mul(BYTE).add(HALF);
    ShortVector rest = IntVector.broadcast(INTS, (~color >>> 24) * 0x10001).reinterpretAsShorts();
    for (int row = at, end = at + h * stride; row < end; row += stride) {
      for (int i = row; i < row + w; i += 2 * STEP) {
        ShortVector first = IntVector.fromArray(INTS, to, i).reinterpretAsShorts();
        ShortVector second = IntVector.fromArray(INTS, to, i + STEP).reinterpretAsShorts();
        ShortVector rb0 = first.and(BYTE).mul(rest).add(sourceRb);
        ShortVector rb1 = second.and(BYTE).mul(rest).add(sourceRb);
        ShortVector ag0 = first.lanewise(LSHR, eight).mul(rest).add(sourceAg);
        ShortVector ag1 = second.lanewise(LSHR, eight).mul(rest).add(sourceAg);
        rb0 = rb0.add(rb0.lanewise(LSHR, eight)).lanewise(LSHR, eight);
        rb1 = rb1.add(rb1.lanewise(LSHR, eight)).lanewise(LSHR, eight);
        ag0 = ag0.add(ag0.lanewise(LSHR, eight)).and((short) ~BYTE);
        ag1 = ag1.add(ag1.lanewise(LSHR, eight)).and((short) ~BYTE);
        rb0.or(ag0).reinterpretAsInts().intoArray(to, i);
        rb1.or(ag1).reinterpretAsInts().intoArray(to, i + STEP);
      }
    }
  }

  @Override
  public void mask(
      int[] to, int at, int stride, int w, int h, int[] mask, int maskAt, int maskStep, int color) {
    int eight = Lanes.byteBits;
    ShortVector pixel = IntVector.broadcast(INTS, color).reinterpretAsShorts();
    ShortVector colorRb = pixel.and(BYTE);
    ShortVector colorAg = pixel.lanewise(LSHR, eight);
    short alpha = (short) (color >>> 24);
    int end = at + h * stride;
    for (int x = 0; x < w; x += STEP) {
      IntVector keep = IntVector.fromArray(INTS, KEEP, Math.max(0, x + STEP - w)).and(0xFF);
      for (int i = at + x, m = maskAt + x; i < end; i += stride, m += maskStep) {
        IntVector area = IntVector.fromArray(INTS, mask, m).and(keep);
        ShortVector cover = area.or(area.lanewise(LSHL, 16)).reinterpretAsShorts();
        ShortVector t = cover.mul(alpha).add(HALF);
        ShortVector rest = t.add(t.lanewise(LSHR, eight)).not().lanewise(LSHR, eight);
        ShortVector below = IntVector.fromArray(INTS, to, i).reinterpretAsShorts();
        ShortVector rb = below.and(BYTE).mul(rest).add(cover.mul(colorRb).add(HALF));
        ShortVector ag = below.lanewise(LSHR, eight).mul(rest).add(cover.mul(colorAg).add(HALF));
        rb = rb.add(rb.lanewise(LSHR, eight)).lanewise(LSHR, eight);
        ag = ag.add(ag.lanewise(LSHR, eight)).and((short) ~BYTE);
        rb.or(ag).reinterpretAsInts().intoArray(to, i);
      }
    }
  }

  @Override
  public void over(
      int[] to, int at, int stride, int w, int h, int[] from, int fromAt, int fromStep) {
    int eight = Lanes.byteBits;
    int end = at + h * stride;
    for (int x = 0; x < w; x += STEP) {
      IntVector keep = IntVector.fromArray(INTS, KEEP, Math.max(0, x + STEP - w));
      for (int i = at + x, f = fromAt + x; i < end; i += stride, f += fromStep) {
        IntVector source = IntVector.fromArray(INTS, from, f).and(keep);
        IntVector clear = source.not().lanewise(LSHR, 24);
        ShortVector rest = clear.or(clear.lanewise(LSHL, 16)).reinterpretAsShorts();
        ShortVector below = IntVector.fromArray(INTS, to, i).reinterpretAsShorts();
        ShortVector rb = below.and(BYTE).mul(rest).add(HALF);
        ShortVector ag = below.lanewise(LSHR, eight).mul(rest).add(HALF);
        rb = rb.add(rb.lanewise(LSHR, eight)).lanewise(LSHR, eight);
        ag = ag.add(ag.lanewise(LSHR, eight)).and((short) ~BYTE);
        rb.or(ag).reinterpretAsInts().add(source).intoArray(to, i);
      }
    }
  }

  @Override
  public void tint(
      int[] to, int at, int stride, int w, int h, int[] from, int fromAt, int fromStep, int tint) {
    int eight = Lanes.byteBits;
    ShortVector factor = IntVector.broadcast(INTS, tint).reinterpretAsShorts();
    ShortVector factorRb = factor.and(BYTE);
    ShortVector factorAg = factor.lanewise(LSHR, eight);
    int end = at + h * stride;
    for (int x = 0; x < w; x += STEP) {
      for (int i = at + x, f = fromAt + x; i < end; i += stride, f += fromStep) {
        ShortVector source = IntVector.fromArray(INTS, from, f).reinterpretAsShorts();
        ShortVector rb = source.and(BYTE).mul(factorRb).add(HALF);
        ShortVector ag = source.lanewise(LSHR, eight).mul(factorAg).add(HALF);
        rb = rb.add(rb.lanewise(LSHR, eight)).lanewise(LSHR, eight);
        ag = ag.add(ag.lanewise(LSHR, eight)).and((short) ~BYTE);
        rb.or(ag).reinterpretAsInts().intoArray(to, i);
      }
    }
  }

  @Override
  public void scale(int[] pixels, int[] mask, int count) {
    int eight = Lanes.byteBits;
    for (int i = 0; i < count; i += STEP) {
      IntVector area = IntVector.fromArray(INTS, mask, i).and(0xFF);
      ShortVector cover = area.or(area.lanewise(LSHL, 16)).reinterpretAsShorts();
      ShortVector source = IntVector.fromArray(INTS, pixels, i).reinterpretAsShorts();
      ShortVector rb = source.and(BYTE).mul(cover).add(HALF);
      ShortVector ag = source.lanewise(LSHR, eight).mul(cover).add(HALF);
      rb = rb.add(rb.lanewise(LSHR, eight)).lanewise(LSHR, eight);
      ag = ag.add(ag.lanewise(LSHR, eight)).and((short) ~BYTE);
      rb.or(ag).reinterpretAsInts().intoArray(pixels, i);
    }
  }
}
