package kinora.backend.software.internal.desktop.vector;

import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static kinora.backend.software.internal.desktop.vector.Lanes.BYTE;
import static kinora.backend.software.internal.desktop.vector.Lanes.FLOATS;
import static kinora.backend.software.internal.desktop.vector.Lanes.HALF;
import static kinora.backend.software.internal.desktop.vector.Lanes.INTS;
import static kinora.backend.software.internal.desktop.vector.Lanes.KEEP;
import static kinora.backend.software.internal.desktop.vector.Lanes.ODD;
import static kinora.backend.software.internal.desktop.vector.Lanes.PAIR;
import static kinora.backend.software.internal.desktop.vector.Lanes.PAIRED;
import static kinora.backend.software.internal.desktop.vector.Lanes.STEP;
import static kinora.backend.software.internal.kernel.Kernels.COUNTING;
import static kinora.backend.software.internal.kernel.Rounding.SIGNED_WHOLE;
import static kinora.backend.software.internal.kernel.Rounding.UNIT;
import static kinora.backend.software.internal.kernel.Rounding.WHOLE;
import static kinora.backend.software.internal.kernel.Rounding.ZERO;
import static kinora.backend.software.internal.kernel.SampleBatch.SIZE;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorMask;
import kinora.backend.software.internal.kernel.SampleBatch;
import kinora.backend.software.internal.kernel.Sampler;
import kinora.backend.software.internal.kernel.UprightSpan;

/**
 * Samples a vector at a time. Every index is clamped, so the lanes past a batch's end, which hold
 * stale coordinates, still read inside the region.
 */
final class VectorSampler extends Sampler {
  @Override
  public void locate(SampleBatch batch, float stepU, float stepV) {
    // Most spans are a few vectors. A step that varies spares them the set-up of an unrolled loop.
    for (int span = 0, at = 0; span < batch.spans; span++) {
      FloatVector u = FloatVector.broadcast(FLOATS, batch.spanU[span]);
      FloatVector v = FloatVector.broadcast(FLOATS, batch.spanV[span]);
      int length = batch.spanLength[span];
      int x = 0;
      do {
        FloatVector steps = FloatVector.fromArray(FLOATS, COUNTING, x);
        steps.mul(stepU).add(u).intoArray(batch.u, at + x);
        steps.mul(stepV).add(v).intoArray(batch.v, at + x);
        x += Math.min(length, STEP);
      } while (x < length);
      at += length;
    }
  }

  @Override
  public void nearest(SampleBatch batch, int[] texels, int origin, int stride, int w, int h) {
    int lastU = Float.floatToRawIntBits(w - 1);
    int lastV = Float.floatToRawIntBits(h - 1);
    for (int i = 0, count = batch.count; i < count; i += STEP) {
      IntVector u = FloatVector.fromArray(FLOATS, batch.u, i).reinterpretAsInts().max(0).min(lastU);
      IntVector v = FloatVector.fromArray(FLOATS, batch.v, i).reinterpretAsInts().max(0).min(lastV);
      FloatVector nearU = u.reinterpretAsFloats().add(WHOLE);
      FloatVector nearV = v.reinterpretAsFloats().add(WHOLE);
      // The floor is the nearest whole number, less one where that is the greater.
      IntVector overU = u.sub(nearU.sub(WHOLE).reinterpretAsInts()).lanewise(ASHR, 31);
      IntVector overV = v.sub(nearV.sub(WHOLE).reinterpretAsInts()).lanewise(ASHR, 31);
      IntVector x = nearU.reinterpretAsInts().add(overU).add(origin - ZERO);
      IntVector y = nearV.reinterpretAsInts().add(overV).sub(ZERO);
      y.mul(stride).add(x).intoArray(batch.index, i);
    }
    gather(texels, batch);
  }

  @Override
  public void linear(SampleBatch batch, int[] texels, int origin, int stride, int w, int h) {
    weigh(batch, origin, stride, w, h);
    gatherPairs(texels, 0, batch, 0);
    gatherPairs(texels, Math.min(h - 1, 1) * stride, batch, 2 * SIZE);
    interpolate(batch);
  }

  /** Finds each pixel's upper left texel, and its weights. */
  private static void weigh(SampleBatch batch, int origin, int stride, int w, int h) {
    int lastY = Math.max(h - 2, 0);
    for (int i = 0, count = batch.count; i < count; i += STEP) {
      FloatVector nearU = FloatVector.fromArray(FLOATS, batch.u, i).mul(256).add(WHOLE - 128);
      FloatVector nearV = FloatVector.fromArray(FLOATS, batch.v, i).mul(256).add(WHOLE - 128);
      IntVector u = nearU.reinterpretAsInts().max(ZERO).sub(ZERO).min((w - 1) << 8);
      IntVector v = nearV.reinterpretAsInts().max(ZERO).sub(ZERO).min((h - 1) << 8);
      IntVector y = v.lanewise(ASHR, 8).min(lastY);
      y.mul(stride).add(u.lanewise(ASHR, 8)).add(origin).intoArray(batch.index, i);
      IntVector across = u.and(0xFF);
      IntVector cover = IntVector.fromArray(INTS, batch.cover, i).and(0x1FF);
      IntVector down = v.sub(y.lanewise(LSHL, 8)).mul(cover).add(128).lanewise(ASHR, 8);
      IntVector up = cover.sub(down);
      across.or(across.lanewise(LSHL, 16)).intoArray(batch.weights, i);
      up.or(up.lanewise(LSHL, 16)).intoArray(batch.weights, i + SIZE);
      down.or(down.lanewise(LSHL, 16)).intoArray(batch.weights, i + 2 * SIZE);
    }
  }

  /**
   * Copies two texels at a time, for even and odd pixels into runs of their own. Taking the upper
   * and the lower texels in one loop would need more registers than the compiler finds.
   */
  private static void gatherPairs(int[] texels, int offset, SampleBatch batch, int at) {
    int[] index = batch.index;
    int[] pairs = batch.corners;
    for (int i = 0, count = batch.count; i < count; i += 2) {
      int even = index[i] + offset;
      int odd = index[i + 1] + offset;
      if (PAIRED) {
        IntVector.fromArray(PAIR, texels, even).intoArray(pairs, at + i);
        IntVector.fromArray(PAIR, texels, odd).intoArray(pairs, at + i + SIZE);
      } else {
        pairs[at + i] = texels[even];
        pairs[at + i + 1] = texels[even + 1];
        pairs[at + i + SIZE] = texels[odd];
        pairs[at + i + SIZE + 1] = texels[odd + 1];
      }
    }
  }

  // Read one place early or late, the runs of pairs put each pixel's texels in its own lane.
  private static void interpolate(SampleBatch batch) {
    int eight = Lanes.byteBits;
    int[] pairs = batch.corners;
    VectorMask<Integer> odd = IntVector.fromArray(INTS, ODD, 0).lt(0);
    for (int i = 0, count = batch.count; i < count; i += STEP) {
      ShortVector a =
          IntVector.fromArray(INTS, pairs, i)
              .blend(IntVector.fromArray(INTS, pairs, i + SIZE - 1), odd)
              .reinterpretAsShorts();
      ShortVector b =
          IntVector.fromArray(INTS, pairs, i + 1)
              .blend(IntVector.fromArray(INTS, pairs, i + SIZE), odd)
              .reinterpretAsShorts();
      ShortVector c =
          IntVector.fromArray(INTS, pairs, i + 2 * SIZE)
              .blend(IntVector.fromArray(INTS, pairs, i + 3 * SIZE - 1), odd)
              .reinterpretAsShorts();
      ShortVector d =
          IntVector.fromArray(INTS, pairs, i + 2 * SIZE + 1)
              .blend(IntVector.fromArray(INTS, pairs, i + 3 * SIZE), odd)
              .reinterpretAsShorts();
      ShortVector right = IntVector.fromArray(INTS, batch.weights, i).reinterpretAsShorts();
      ShortVector up = IntVector.fromArray(INTS, batch.weights, i + SIZE).reinterpretAsShorts();
      ShortVector down =
          IntVector.fromArray(INTS, batch.weights, i + 2 * SIZE).reinterpretAsShorts();
      ShortVector left = right.broadcast((short) 256).sub(right);
      ShortVector topRb = a.and(BYTE).mul(left).add(b.and(BYTE).mul(right)).add(HALF);
      ShortVector lowRb = c.and(BYTE).mul(left).add(d.and(BYTE).mul(right)).add(HALF);
      ShortVector topAg =
          a.lanewise(LSHR, eight).mul(left).add(b.lanewise(LSHR, eight).mul(right)).add(HALF);
      ShortVector lowAg =
          c.lanewise(LSHR, eight).mul(left).add(d.lanewise(LSHR, eight).mul(right)).add(HALF);
      ShortVector rb =
          topRb.lanewise(LSHR, eight).mul(up).add(lowRb.lanewise(LSHR, eight).mul(down));
      ShortVector ag =
          topAg.lanewise(LSHR, eight).mul(up).add(lowAg.lanewise(LSHR, eight).mul(down));
      rb = rb.add(HALF).lanewise(LSHR, eight);
      ag = ag.add(HALF).and((short) ~BYTE);
      rb.or(ag).reinterpretAsInts().intoArray(batch.color, i);
    }
  }

  // Plain loads beat a gather instruction on many processors, and the JDK's gather may allocate.
  private static void gather(int[] texels, SampleBatch batch) {
    int[] index = batch.index;
    int[] into = batch.color;
    for (int i = 0, count = batch.count; i < count; i++) {
      into[i] = texels[index[i]];
    }
  }

  @Override
  public void edges(SampleBatch batch, int w, int h, float pixelsPerU, float pixelsPerV, int full) {
    float wide = w * pixelsPerU;
    float high = h * pixelsPerV;
    int mostU = Math.min(Float.floatToRawIntBits(wide), UNIT);
    int mostV = Math.min(Float.floatToRawIntBits(high), UNIT);
    for (int i = 0, count = batch.count; i < count; i += STEP) {
      FloatVector u = FloatVector.fromArray(FLOATS, batch.u, i).sub(w * 0.5f).abs();
      FloatVector v = FloatVector.fromArray(FLOATS, batch.v, i).sub(h * 0.5f).abs();
      IntVector across = u.mul(-pixelsPerU).add((wide + 1) * 0.5f).reinterpretAsInts();
      IntVector down = v.mul(-pixelsPerV).add((high + 1) * 0.5f).reinterpretAsInts();
      FloatVector area =
          across
              .max(0)
              .min(mostU)
              .reinterpretAsFloats()
              .mul(down.max(0).min(mostV).reinterpretAsFloats());
      area.mul(full).add(WHOLE).reinterpretAsInts().intoArray(batch.cover, i);
    }
  }

  @Override
  public void radial(SampleBatch batch, float focus) {
    float k = 1 - focus * focus;
    float inverse = 1 / k;
    for (int i = 0, count = batch.count; i < count; i += STEP) {
      FloatVector p = FloatVector.fromArray(FLOATS, batch.u, i).sub(focus);
      FloatVector v = FloatVector.fromArray(FLOATS, batch.v, i);
      p.mul(p).add(v.mul(v).mul(k)).sqrt().add(p.mul(focus)).mul(inverse).intoArray(batch.u, i);
    }
  }

  @Override
  public void repeat(SampleBatch batch) {
    for (int i = 0, count = batch.count; i < count; i += STEP) {
      FloatVector t = FloatVector.fromArray(FLOATS, batch.u, i);
      FloatVector fraction = t.sub(t.add(SIGNED_WHOLE).sub(SIGNED_WHOLE));
      IntVector borrow = fraction.reinterpretAsInts().lanewise(ASHR, 31).and(UNIT);
      fraction.add(borrow.reinterpretAsFloats()).intoArray(batch.u, i);
    }
  }

  @Override
  public void reflect(SampleBatch batch) {
    for (int i = 0, count = batch.count; i < count; i += STEP) {
      FloatVector t = FloatVector.fromArray(FLOATS, batch.u, i);
      t.sub(t.add(2 * SIGNED_WHOLE).sub(2 * SIGNED_WHOLE)).abs().intoArray(batch.u, i);
    }
  }

  @Override
  public void ramp(SampleBatch batch, int[] ramp, int length) {
    float last = length - 1;
    for (int i = 0, count = batch.count; i < count; i += STEP) {
      FloatVector near = FloatVector.fromArray(FLOATS, batch.u, i).mul(last).add(WHOLE);
      near.reinterpretAsInts().max(ZERO).sub(ZERO).min(length - 1).intoArray(batch.index, i);
    }
    gather(ramp, batch);
  }

  @Override
  public void over(SampleBatch batch, int[] colors, int[] to) {
    int eight = Lanes.byteBits;
    for (int span = 0, at = 0; span < batch.spans; span++) {
      int i = batch.spanAt[span];
      int end = at + batch.spanLength[span];
      do {
        int taken = Math.min(end - at, STEP);
        IntVector keep = IntVector.fromArray(INTS, KEEP, STEP - taken);
        IntVector source = IntVector.fromArray(INTS, colors, at).and(keep);
        IntVector clear = source.not().lanewise(LSHR, 24);
        ShortVector rest = clear.or(clear.lanewise(LSHL, 16)).reinterpretAsShorts();
        ShortVector below = IntVector.fromArray(INTS, to, i).reinterpretAsShorts();
        ShortVector rb = below.and(BYTE).mul(rest).add(HALF);
        ShortVector ag = below.lanewise(LSHR, eight).mul(rest).add(HALF);
        rb = rb.add(rb.lanewise(LSHR, eight)).lanewise(LSHR, eight);
        ag = ag.add(ag.lanewise(LSHR, eight)).and((short) ~BYTE);
        rb.or(ag).reinterpretAsInts().add(source).intoArray(to, i);
        at += taken;
        i += STEP;
      } while (at < end);
    }
  }

  @Override
  public void across(UprightSpan upright, int[] second, int secondAt, int w, int lines) {
    int eight = Lanes.byteBits;
    int[] first = upright.lines;
    int end = lines * UprightSpan.STRIDE;
    for (int x = 0; x < w; x += STEP) {
      ShortVector left =
          IntVector.fromArray(INTS, upright.across.firstWeight, x).reinterpretAsShorts();
      ShortVector right =
          IntVector.fromArray(INTS, upright.across.secondWeight, x).reinterpretAsShorts();
      for (int i = x; i < end; i += UprightSpan.STRIDE) {
        ShortVector a = IntVector.fromArray(INTS, first, i).reinterpretAsShorts();
        ShortVector b = IntVector.fromArray(INTS, second, secondAt + i).reinterpretAsShorts();
        ShortVector rb = a.and(BYTE).mul(left).add(b.and(BYTE).mul(right)).add(HALF);
        ShortVector ag =
            a.lanewise(LSHR, eight).mul(left).add(b.lanewise(LSHR, eight).mul(right)).add(HALF);
        rb.lanewise(LSHR, eight).or(ag.and((short) ~BYTE)).reinterpretAsInts().intoArray(first, i);
      }
    }
  }

  @Override
  public void down(UprightSpan upright, int[] to, int at, int stride, int w, int h) {
    int eight = Lanes.byteBits;
    int[] lines = upright.lines;
    UprightSpan.Taps taps = upright.down;
    int end = at + h * stride;
    for (int x = 0; x < w; x += STEP) {
      IntVector keep = IntVector.fromArray(INTS, KEEP, Math.max(0, x + STEP - w));
      for (int y = 0, i = at + x; i < end; y++, i += stride) {
        ShortVector a = IntVector.fromArray(INTS, lines, taps.first[y] + x).reinterpretAsShorts();
        ShortVector b = IntVector.fromArray(INTS, lines, taps.second[y] + x).reinterpretAsShorts();
        ShortVector up = IntVector.broadcast(INTS, taps.firstWeight[y]).reinterpretAsShorts();
        ShortVector down = IntVector.broadcast(INTS, taps.secondWeight[y]).reinterpretAsShorts();
        ShortVector rb = a.and(BYTE).mul(up).add(b.and(BYTE).mul(down)).add(HALF);
        ShortVector ag =
            a.lanewise(LSHR, eight).mul(up).add(b.lanewise(LSHR, eight).mul(down)).add(HALF);
        IntVector source =
            rb.lanewise(LSHR, eight).or(ag.and((short) ~BYTE)).reinterpretAsInts().and(keep);
        IntVector clear = source.not().lanewise(LSHR, 24);
        ShortVector rest = clear.or(clear.lanewise(LSHL, 16)).reinterpretAsShorts();
        ShortVector below = IntVector.fromArray(INTS, to, i).reinterpretAsShorts();
        rb = below.and(BYTE).mul(rest).add(HALF);
        ag = below.lanewise(LSHR, eight).mul(rest).add(HALF);
        rb = rb.add(rb.lanewise(LSHR, eight)).lanewise(LSHR, eight);
        ag = ag.add(ag.lanewise(LSHR, eight)).and((short) ~BYTE);
        rb.or(ag).reinterpretAsInts().add(source).intoArray(to, i);
      }
    }
  }
}
