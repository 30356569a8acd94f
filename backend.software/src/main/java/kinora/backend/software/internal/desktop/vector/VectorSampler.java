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
import kinora.backend.software.internal.kernel.Rim;
import kinora.backend.software.internal.kernel.RowRanges;
import kinora.backend.software.internal.kernel.SampleBatch;
import kinora.backend.software.internal.kernel.Sampler;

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
  public void cut(RowRanges ranges, int across, int down, int start, int end, int w, int h) {
    Idle.check(h);
    float columns = columns(across);
    for (int y = 0; y < h; y += Math.min(h, STEP)) {
      FloatVector row = FloatVector.fromArray(FLOATS, COUNTING, y);
      FloatVector shift = row.mul(-down);
      IntVector sum = row.add(WHOLE).reinterpretAsInts().sub(ZERO).mul(down);
      IntVector from =
          shift.add(start).mul(columns).add(WHOLE).reinterpretAsInts().max(ZERO).sub(ZERO).min(w);
      IntVector to =
          shift.add(end).mul(columns).add(WHOLE).reinterpretAsInts().max(ZERO).sub(ZERO).min(w);
      from = from.sub(from.mul(across).add(sum).sub(start).lanewise(ASHR, 31));
      to = to.sub(to.mul(across).add(sum).sub(end).lanewise(ASHR, 31));
      from.max(IntVector.fromArray(INTS, ranges.from, y)).min(w).intoArray(ranges.from, y);
      to.min(IntVector.fromArray(INTS, ranges.to, y)).intoArray(ranges.to, y);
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
  public void place(SampleBatch batch, RowRanges ranges) {
    int count = batch.count;
    Idle.check(count);
    int[] index = batch.index;
    int[] places = ranges.places;
    int[] lengths = batch.spanLength;
    for (int span = 0, at = 0; at < count; span++) {
      IntVector place = IntVector.broadcast(INTS, places[span]);
      int end = at + lengths[span];
      do {
        place.intoArray(index, at);
        place.intoArray(index, at + STEP);
        at = Math.min(at + 2 * STEP, end);
      } while (at < end);
    }
    float stepU = (float) ranges.columnU;
    float stepV = (float) ranges.columnV;
    float rowU = (float) ranges.rowU;
    float rowV = (float) ranges.rowV;
    float firstU = (float) ranges.firstU;
    float firstV = (float) ranges.firstV;
    for (int i = 0; i < count; i += STEP) {
      IntVector own = FloatVector.fromArray(FLOATS, COUNTING, i).add(WHOLE).reinterpretAsInts();
      IntVector place = IntVector.fromArray(INTS, index, i).add(own);
      FloatVector x = place.and(ZERO | 0xFFFF).reinterpretAsFloats().sub(WHOLE);
      FloatVector y =
          place.lanewise(LSHR, 16).add(ZERO - (ZERO >>> 16)).reinterpretAsFloats().sub(WHOLE);
      x.mul(stepU).add(y.mul(rowU).add(firstU)).intoArray(batch.u, i);
      x.mul(stepV).add(y.mul(rowV).add(firstV)).intoArray(batch.v, i);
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
  public void weigh(SampleBatch batch, int origin, int stride, int w, int h) {
    Idle.check(batch.count);
    Rim rim = batch.rim;
    float middleU = rim.middleU;
    float middleV = rim.middleV;
    float slopeU = -rim.slopeU;
    float slopeV = -rim.slopeV;
    float peakU = rim.peakU;
    float peakV = rim.peakV;
    int least = rim.least;
    int mostU = rim.mostU;
    int mostV = rim.mostV;
    int lastY = Math.max(h - 2, 0);
    for (int i = 0, count = batch.count; i < count; i += STEP) {
      FloatVector u = FloatVector.fromArray(FLOATS, batch.u, i);
      FloatVector v = FloatVector.fromArray(FLOATS, batch.v, i);
      IntVector across =
          u.sub(middleU).abs().mul(slopeU).add(peakU).reinterpretAsInts().max(least).min(mostU);
      IntVector down =
          v.sub(middleV).abs().mul(slopeV).add(peakV).reinterpretAsInts().max(least).min(mostV);
      FloatVector area = across.reinterpretAsFloats().mul(down.reinterpretAsFloats());
      IntVector cover = area.mul(256).add(WHOLE).reinterpretAsInts().lanewise(LSHL, 17);
      IntVector x =
          u.mul(256).add(WHOLE - 128).reinterpretAsInts().max(ZERO).sub(ZERO).min((w - 1) << 8);
      IntVector y =
          v.mul(256).add(WHOLE - 128).reinterpretAsInts().max(ZERO).sub(ZERO).min((h - 1) << 8);
      IntVector row = y.lanewise(ASHR, 8).min(lastY);
      row.mul(stride).add(x.lanewise(ASHR, 8)).add(origin).intoArray(batch.index, i);
      y.sub(row.lanewise(LSHL, 8))
          .lanewise(LSHL, 8)
          .or(x.and(0xFF))
          .or(cover)
          .intoArray(batch.fractions, i);
    }
  }

  @Override
  public void linear(SampleBatch batch, int[] texels, int below) {
    int count = batch.count;
    Idle.check(count);
    int[] index = batch.index;
    int[] pairs = batch.corners;
    // Copy two texels at a time: the upper and lower pairs of even and odd pixels, into four runs.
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
      IntVector cover = fractions.lanewise(LSHR, 17);
      IntVector across = fractions.and(0xFF);
      IntVector right = across.mul(cover).add(128).lanewise(LSHR, 8);
      IntVector down = fractions.lanewise(LSHR, 8).and(0x1FF).mul(cover).add(128).lanewise(LSHR, 8);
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
  public void edges(SampleBatch batch) {
    Idle.check(batch.count);
    Rim rim = batch.rim;
    float middleU = rim.middleU;
    float middleV = rim.middleV;
    float slopeU = -rim.slopeU;
    float slopeV = -rim.slopeV;
    float peakU = rim.peakU;
    float peakV = rim.peakV;
    int least = rim.least;
    int mostU = rim.mostU;
    int mostV = rim.mostV;
    for (int i = 0, count = batch.count; i < count; i += STEP) {
      FloatVector u = FloatVector.fromArray(FLOATS, batch.u, i);
      FloatVector v = FloatVector.fromArray(FLOATS, batch.v, i);
      IntVector across =
          u.sub(middleU).abs().mul(slopeU).add(peakU).reinterpretAsInts().max(least).min(mostU);
      IntVector down =
          v.sub(middleV).abs().mul(slopeV).add(peakV).reinterpretAsInts().max(least).min(mostV);
      FloatVector area = across.reinterpretAsFloats().mul(down.reinterpretAsFloats());
      area.mul(255).add(WHOLE).reinterpretAsInts().intoArray(batch.cover, i);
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
    int[] starts = batch.spanAt;
    int[] lengths = batch.spanLength;
    for (int span = 0, at = 0, spans = batch.spans; span < spans; span++) {
      int i = starts[span];
      int end = at + lengths[span];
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
}
