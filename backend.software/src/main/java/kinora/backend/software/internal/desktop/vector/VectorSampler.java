package kinora.backend.software.internal.desktop.vector;

import static jdk.incubator.vector.VectorOperators.ADD;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.OR;
import static jdk.incubator.vector.VectorOperators.XOR;
import static kinora.backend.software.internal.desktop.vector.Lanes.BYTES;
import static kinora.backend.software.internal.desktop.vector.Lanes.FLOATS;
import static kinora.backend.software.internal.desktop.vector.Lanes.HALVES;
import static kinora.backend.software.internal.desktop.vector.Lanes.HIGH_BYTES;
import static kinora.backend.software.internal.desktop.vector.Lanes.INFERS_TYPES;
import static kinora.backend.software.internal.desktop.vector.Lanes.INTS;
import static kinora.backend.software.internal.desktop.vector.Lanes.KEEP;
import static kinora.backend.software.internal.desktop.vector.Lanes.ODD;
import static kinora.backend.software.internal.desktop.vector.Lanes.PAIR;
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
import kinora.backend.software.internal.kernel.RowRanges;
import kinora.backend.software.internal.kernel.SampleBatch;
import kinora.backend.software.internal.kernel.Sampler;
import kinora.backend.software.internal.kernel.UprightSpan;

/**
 * Samples a vector at a time. Every index is clamped, so the lanes past a batch's end, which hold
 * stale coordinates, still read inside the region.
 */
class VectorSampler extends Sampler {
  @Override
  public void ranges(RowRanges ranges, int w, int h) {
    Idle.check(h);
    float[] s = ranges.strips;
    for (int y = 0; y < h; y += Math.min(h, STEP)) {
      FloatVector row = FloatVector.fromArray(FLOATS, COUNTING, y);
      FloatVector shift0 = row.mul(s[2]);
      FloatVector shift1 = row.mul(s[5]);
      FloatVector shift2 = row.mul(s[8]);
      FloatVector shift3 = row.mul(s[11]);
      IntVector none = IntVector.broadcast(INTS, ZERO);
      IntVector all = IntVector.broadcast(INTS, ZERO + w);
      IntVector from =
          none.max(shift0.add(s[0]).add(WHOLE).reinterpretAsInts())
              .max(shift1.add(s[3]).add(WHOLE).reinterpretAsInts())
              .max(shift2.add(s[6]).add(WHOLE).reinterpretAsInts())
              .max(shift3.add(s[9]).add(WHOLE).reinterpretAsInts());
      IntVector to =
          all.min(shift0.add(s[1]).add(WHOLE).reinterpretAsInts())
              .min(shift1.add(s[4]).add(WHOLE).reinterpretAsInts())
              .min(shift2.add(s[7]).add(WHOLE).reinterpretAsInts())
              .min(shift3.add(s[10]).add(WHOLE).reinterpretAsInts());
      from.min(all).sub(none).intoArray(ranges.from, y);
      to.max(none).sub(none).intoArray(ranges.to, y);
    }
  }

  @Override
  public void locate(SampleBatch batch, float stepU, float stepV) {
    Idle.check(batch.count);
    float[] us = batch.u;
    float[] vs = batch.v;
    // Most spans are two vectors or less. A step that varies spares them the set-up of an unrolled
    // loop.
    for (int span = 0, at = 0; at < batch.count; span++) {
      FloatVector u = FloatVector.broadcast(FLOATS, batch.spanU[span]);
      FloatVector v = FloatVector.broadcast(FLOATS, batch.spanV[span]);
      int length = batch.spanLength[span];
      int x = 0;
      do {
        FloatVector steps0 = FloatVector.fromArray(FLOATS, COUNTING, x);
        FloatVector steps1 = steps0.add(STEP);
        steps0.mul(stepU).add(u).intoArray(us, at + x);
        steps1.mul(stepU).add(u).intoArray(us, at + x + STEP);
        steps0.mul(stepV).add(v).intoArray(vs, at + x);
        steps1.mul(stepV).add(v).intoArray(vs, at + x + STEP);
        x += Math.min(length, 2 * STEP);
      } while (x < length);
      at += length;
    }
  }

  @Override
  public void nearest(SampleBatch batch, int[] texels, int origin, int stride, int w, int h) {
    Idle.check(batch.count);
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
    int count = batch.count;
    Idle.check(count);
    int[] index = batch.index;
    int[] pairs = batch.corners;

    // Find each pixel's upper left texel, and how far from it the pixel lies.
    int lastY = Math.max(h - 2, 0);
    for (int i = 0; i < count; i += STEP) {
      FloatVector nearU = FloatVector.fromArray(FLOATS, batch.u, i).mul(256).add(WHOLE - 128);
      FloatVector nearV = FloatVector.fromArray(FLOATS, batch.v, i).mul(256).add(WHOLE - 128);
      IntVector u = nearU.reinterpretAsInts().max(ZERO).sub(ZERO).min((w - 1) << 8);
      IntVector v = nearV.reinterpretAsInts().max(ZERO).sub(ZERO).min((h - 1) << 8);
      IntVector y = v.lanewise(ASHR, 8).min(lastY);
      y.mul(stride).add(u.lanewise(ASHR, 8)).add(origin).intoArray(index, i);
      v.sub(y.lanewise(LSHL, 8)).lanewise(LSHL, 8).or(u.and(0xFF)).intoArray(batch.fractions, i);
    }

    // Copy two texels at a time: the upper and lower pairs of even and odd pixels, into four runs.
    int below = Math.min(h - 1, 1) * stride;
    for (int i = 0; i < count; i += 2) {
      int even = index[i];
      int odd = index[i + 1];
      if (INFERS_TYPES) {
        IntVector.fromArray(PAIR, texels, even).intoArray(pairs, i);
        IntVector.fromArray(PAIR, texels, even + below).intoArray(pairs, i + 2 * SIZE);
        IntVector.fromArray(PAIR, texels, odd).intoArray(pairs, i + SIZE);
        IntVector.fromArray(PAIR, texels, odd + below).intoArray(pairs, i + 3 * SIZE);
      } else {
        pairs[i] = texels[even];
        pairs[i + 1] = texels[even + 1];
        pairs[i + 2 * SIZE] = texels[even + below];
        pairs[i + 2 * SIZE + 1] = texels[even + below + 1];
        pairs[i + SIZE] = texels[odd];
        pairs[i + SIZE + 1] = texels[odd + 1];
        pairs[i + 3 * SIZE] = texels[odd + below];
        pairs[i + 3 * SIZE + 1] = texels[odd + below + 1];
      }
    }

    // Read one place early or late, the runs put each pixel's texels in its own lane.
    int eight = Lanes.byteBits;
    for (int i = 0; i < count; i += STEP) {
      ShortVector a =
          IntVector.fromArray(INTS, pairs, i)
              .blend(IntVector.fromArray(INTS, pairs, i + SIZE - 1), ODD)
              .reinterpretAsShorts();
      ShortVector b =
          IntVector.fromArray(INTS, pairs, i + 1)
              .blend(IntVector.fromArray(INTS, pairs, i + SIZE), ODD)
              .reinterpretAsShorts();
      ShortVector c =
          IntVector.fromArray(INTS, pairs, i + 2 * SIZE)
              .blend(IntVector.fromArray(INTS, pairs, i + 3 * SIZE - 1), ODD)
              .reinterpretAsShorts();
      ShortVector d =
          IntVector.fromArray(INTS, pairs, i + 2 * SIZE + 1)
              .blend(IntVector.fromArray(INTS, pairs, i + 3 * SIZE), ODD)
              .reinterpretAsShorts();
      IntVector fractions = IntVector.fromArray(INTS, batch.fractions, i);
      IntVector cover = IntVector.fromArray(INTS, batch.cover, i).and(0x1FF);
      IntVector across = fractions.and(0xFF);
      IntVector right = across.mul(cover).add(128).lanewise(LSHR, 8);
      IntVector down = fractions.lanewise(LSHR, 8).mul(cover).add(128).lanewise(LSHR, 8);
      IntVector weightD = across.mul(down).add(128).lanewise(LSHR, 8);
      IntVector weightC = down.sub(weightD);
      IntVector weightB = right.sub(weightD);
      IntVector weightA = cover.sub(down).sub(weightB);
      IntVector topRb =
          a.and(BYTES)
              .reinterpretAsInts()
              .mul(weightA)
              .add(b.and(BYTES).reinterpretAsInts().mul(weightB));
      IntVector lowRb =
          c.and(BYTES)
              .reinterpretAsInts()
              .mul(weightC)
              .add(d.and(BYTES).reinterpretAsInts().mul(weightD));
      IntVector topAg =
          a.lanewise(LSHR, eight)
              .reinterpretAsInts()
              .mul(weightA)
              .add(b.lanewise(LSHR, eight).reinterpretAsInts().mul(weightB));
      IntVector lowAg =
          c.lanewise(LSHR, eight)
              .reinterpretAsInts()
              .mul(weightC)
              .add(d.lanewise(LSHR, eight).reinterpretAsInts().mul(weightD));
      ShortVector rb = topRb.add(lowRb).reinterpretAsShorts();
      ShortVector ag = topAg.add(lowAg).reinterpretAsShorts();
      rb = rb.add(HALVES).lanewise(LSHR, eight);
      ag = ag.add(HALVES).and(HIGH_BYTES);
      rb.reinterpretAsInts().lanewise(OR, ag.reinterpretAsInts()).intoArray(batch.color, i);
    }
  }

  // Plain loads beat a gather instruction on many processors, and the JDK's gather may allocate.
  private static void gather(int[] texels, SampleBatch batch) {
    Idle.check(batch.count);
    int[] index = batch.index;
    int[] into = batch.color;
    for (int i = 0, count = batch.count; i < count; i++) {
      into[i] = texels[index[i]];
    }
  }

  @Override
  public void edges(SampleBatch batch, int w, int h, float pixelsPerU, float pixelsPerV, int full) {
    Idle.check(batch.count);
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
    Idle.check(batch.count);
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
    Idle.check(batch.count);
    for (int i = 0, count = batch.count; i < count; i += STEP) {
      FloatVector t = FloatVector.fromArray(FLOATS, batch.u, i);
      FloatVector fraction = t.sub(t.add(SIGNED_WHOLE).sub(SIGNED_WHOLE));
      IntVector borrow = fraction.reinterpretAsInts().lanewise(ASHR, 31).and(UNIT);
      fraction.add(borrow.reinterpretAsFloats()).intoArray(batch.u, i);
    }
  }

  @Override
  public void reflect(SampleBatch batch) {
    Idle.check(batch.count);
    for (int i = 0, count = batch.count; i < count; i += STEP) {
      FloatVector t = FloatVector.fromArray(FLOATS, batch.u, i);
      t.sub(t.add(2 * SIGNED_WHOLE).sub(2 * SIGNED_WHOLE)).abs().intoArray(batch.u, i);
    }
  }

  @Override
  public void ramp(SampleBatch batch, int[] ramp, int length) {
    Idle.check(batch.count);
    float last = length - 1;
    for (int i = 0, count = batch.count; i < count; i += STEP) {
      FloatVector near = FloatVector.fromArray(FLOATS, batch.u, i).mul(last).add(WHOLE);
      near.reinterpretAsInts().max(ZERO).sub(ZERO).min(length - 1).intoArray(batch.index, i);
    }
    gather(ramp, batch);
  }

  @Override
  public void over(SampleBatch batch, int[] colors, int[] to) {
    Idle.check(batch.count);
    int eight = Lanes.byteBits;
    IntVector alphas = HIGH_BYTES.reinterpretAsInts();
    for (int span = 0, at = 0; span < batch.spans; span++) {
      int i = batch.spanAt[span];
      int end = at + batch.spanLength[span];
      do {
        int taken = Math.min(end - at, STEP);
        IntVector keep = IntVector.fromArray(INTS, KEEP, STEP - taken);
        IntVector source = IntVector.fromArray(INTS, colors, at).and(keep);
        IntVector rest = source.lanewise(XOR, alphas).lanewise(LSHR, 24);
        ShortVector below = IntVector.fromArray(INTS, to, i).reinterpretAsShorts();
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
        at += taken;
        i += STEP;
      } while (at < end);
    }
  }

  @Override
  public void across(UprightSpan upright, int[] second, int secondAt, int w, int lines) {
    Idle.check(w);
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
        ShortVector rb = a.and(BYTES).mul(left).add(b.and(BYTES).mul(right)).add(HALVES);
        ShortVector ag =
            a.lanewise(LSHR, eight).mul(left).add(b.lanewise(LSHR, eight).mul(right)).add(HALVES);
        rb.lanewise(LSHR, eight).or(ag.and(HIGH_BYTES)).reinterpretAsInts().intoArray(first, i);
      }
    }
  }

  @Override
  public void down(UprightSpan upright, int[] to, int at, int stride, int w, int h) {
    Idle.check(w);
    int eight = Lanes.byteBits;
    IntVector alphas = HIGH_BYTES.reinterpretAsInts();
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
        ShortVector rb = a.and(BYTES).mul(up).add(b.and(BYTES).mul(down)).add(HALVES);
        ShortVector ag =
            a.lanewise(LSHR, eight).mul(up).add(b.lanewise(LSHR, eight).mul(down)).add(HALVES);
        IntVector source =
            rb.lanewise(LSHR, eight).or(ag.and(HIGH_BYTES)).reinterpretAsInts().and(keep);
        IntVector rest = source.lanewise(XOR, alphas).lanewise(LSHR, 24);
        ShortVector below = IntVector.fromArray(INTS, to, i).reinterpretAsShorts();
        rb = below.and(BYTES).reinterpretAsInts().mul(rest).reinterpretAsShorts().add(HALVES);
        ag =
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
  public void addDown(UprightSpan upright, int[] to, int at, int stride, int w, int h) {
    Idle.check(w);
    int eight = Lanes.byteBits;
    int[] lines = upright.lines;
    UprightSpan.Taps taps = upright.down;
    int end = at + h * stride;
    for (int x = 0; x < w; x += STEP) {
      ShortVector keep =
          IntVector.fromArray(INTS, KEEP, Math.max(0, x + STEP - w)).reinterpretAsShorts();
      for (int y = 0, i = at + x; i < end; y++, i += stride) {
        ShortVector a = IntVector.fromArray(INTS, lines, taps.first[y] + x).reinterpretAsShorts();
        ShortVector b = IntVector.fromArray(INTS, lines, taps.second[y] + x).reinterpretAsShorts();
        ShortVector up = IntVector.broadcast(INTS, taps.firstWeight[y]).reinterpretAsShorts();
        ShortVector down = IntVector.broadcast(INTS, taps.secondWeight[y]).reinterpretAsShorts();
        ShortVector rb = a.and(BYTES).mul(up).add(b.and(BYTES).mul(down)).add(HALVES);
        ShortVector ag =
            a.lanewise(LSHR, eight).mul(up).add(b.lanewise(LSHR, eight).mul(down)).add(HALVES);
        ShortVector below = IntVector.fromArray(INTS, to, i).reinterpretAsShorts();
        rb = rb.and(keep).lanewise(LSHR, eight).add(below.and(BYTES)).min(BYTES);
        ag = ag.and(keep).lanewise(LSHR, eight).add(below.lanewise(LSHR, eight)).min(BYTES);
        rb.reinterpretAsInts()
            .lanewise(OR, ag.lanewise(LSHL, eight).reinterpretAsInts())
            .intoArray(to, i);
      }
    }
  }
}
