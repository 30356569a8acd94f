package kinora.backend.software.internal.desktop.vector;

import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.OR;
import static kinora.backend.software.internal.desktop.vector.Lanes.BYTES;
import static kinora.backend.software.internal.desktop.vector.Lanes.FLOATS;
import static kinora.backend.software.internal.desktop.vector.Lanes.HALVES;
import static kinora.backend.software.internal.desktop.vector.Lanes.HIGH_BYTES;
import static kinora.backend.software.internal.desktop.vector.Lanes.INTS;
import static kinora.backend.software.internal.desktop.vector.Lanes.STEP;
import static kinora.backend.software.internal.kernel.Rounding.WHOLE;
import static kinora.backend.software.internal.kernel.Rounding.ZERO;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import kinora.backend.software.internal.kernel.GradientShader;
import kinora.backend.software.internal.kernel.Rounding;
import kinora.backend.software.internal.kernel.SampleBatch;
import kinora.backend.software.internal.lane.LaneRunner;

/** Shades a vector at a time. Bytes become floats, and floats bytes, as {@link Rounding} tells. */
class VectorGradientShader extends GradientShader {
  @Override
  public LaneRunner lanes() {
    return LaneRota.Vectors.create();
  }

  @Override
  public void interpolate(SampleBatch batch, float[] p) {
    Idle.check(batch.count);
    for (int i = 0; i < batch.count; i += STEP) {
      FloatVector u = FloatVector.fromArray(FLOATS, batch.u, i);
      FloatVector v = FloatVector.fromArray(FLOATS, batch.v, i);
      FloatVector b = u.mul(p[1]).add(v.mul(p[2])).add(p[0]).add(WHOLE);
      FloatVector g = u.mul(p[4]).add(v.mul(p[5])).add(p[3]).add(WHOLE);
      FloatVector r = u.mul(p[7]).add(v.mul(p[8])).add(p[6]).add(WHOLE);
      FloatVector a = u.mul(p[10]).add(v.mul(p[11])).add(p[9]).add(WHOLE);
      IntVector alpha = a.reinterpretAsInts().max(ZERO).min(ZERO + 255);
      alpha
          .lanewise(LSHL, 24)
          .or(r.reinterpretAsInts().max(ZERO).min(alpha).lanewise(LSHL, 16))
          .or(g.reinterpretAsInts().max(ZERO).min(alpha).lanewise(LSHL, 8))
          .or(b.reinterpretAsInts().max(ZERO).min(alpha).and(0xFF))
          .intoArray(batch.tone, i);
    }
  }

  @Override
  public void project(SampleBatch batch, float[] p) {
    Idle.check(batch.count);
    for (int i = 0; i < batch.count; i += STEP) {
      FloatVector u = FloatVector.fromArray(FLOATS, batch.u, i);
      FloatVector v = FloatVector.fromArray(FLOATS, batch.v, i);
      u.mul(p[13]).add(v.mul(p[14])).add(p[12]).intoArray(batch.u, i);
      u.mul(p[16]).add(v.mul(p[17])).add(p[15]).intoArray(batch.v, i);
    }
  }

  @Override
  public void modulate(SampleBatch batch) {
    Idle.check(batch.count);
    int eight = Lanes.byteBits;
    for (int i = 0; i < batch.count; i += STEP) {
      ShortVector tone = IntVector.fromArray(INTS, batch.tone, i).reinterpretAsShorts();
      ShortVector color = IntVector.fromArray(INTS, batch.color, i).reinterpretAsShorts();
      ShortVector rb = color.and(BYTES).mul(tone.and(BYTES)).add(HALVES);
      ShortVector ag = color.lanewise(LSHR, eight).mul(tone.lanewise(LSHR, eight)).add(HALVES);
      rb = rb.add(rb.lanewise(LSHR, eight)).lanewise(LSHR, eight);
      ag = ag.add(ag.lanewise(LSHR, eight)).and(HIGH_BYTES);
      rb.reinterpretAsInts().lanewise(OR, ag.reinterpretAsInts()).intoArray(batch.color, i);
    }
  }

  @Override
  public void brighten(int[] pixels, int stride, int w, int h, int added) {
    Idle.check(w);
    int eight = Lanes.byteBits;
    ShortVector gain = IntVector.broadcast(INTS, added & 0xFFFFFF).reinterpretAsShorts();
    ShortVector gainRb = gain.and(BYTES);
    ShortVector gainAg = gain.lanewise(LSHR, eight);
    for (int x = 0; x < w; x += STEP) {
      for (int i = x, end = h * stride; i < end; i += stride) {
        IntVector pixel = IntVector.fromArray(INTS, pixels, i);
        IntVector a = pixel.lanewise(LSHR, 24);
        ShortVector alpha = a.or(a.lanewise(LSHL, 16)).reinterpretAsShorts();
        ShortVector own = pixel.reinterpretAsShorts();
        ShortVector rb = alpha.mul(gainRb).add(HALVES);
        ShortVector ag = alpha.mul(gainAg).add(HALVES);
        rb = rb.add(rb.lanewise(LSHR, eight)).lanewise(LSHR, eight).add(own.and(BYTES)).min(alpha);
        ag =
            ag.add(ag.lanewise(LSHR, eight))
                .lanewise(LSHR, eight)
                .add(own.lanewise(LSHR, eight))
                .min(alpha);
        rb.reinterpretAsInts()
            .lanewise(OR, ag.lanewise(LSHL, 8).reinterpretAsInts())
            .intoArray(pixels, i);
      }
    }
  }

  @Override
  public void recolor(SampleBatch batch, float[] m) {
    Idle.check(batch.count);
    for (int i = 0; i < batch.count; i += STEP) {
      IntVector pixel = IntVector.fromArray(INTS, batch.color, i);
      IntVector alpha = pixel.lanewise(LSHR, 24).or(ZERO);
      FloatVector a = alpha.reinterpretAsFloats().sub(WHOLE);
      FloatVector r = pixel.lanewise(LSHR, 16).and(0xFF).or(ZERO).reinterpretAsFloats().sub(WHOLE);
      FloatVector g = pixel.lanewise(LSHR, 8).and(0xFF).or(ZERO).reinterpretAsFloats().sub(WHOLE);
      FloatVector b = pixel.and(0xFF).or(ZERO).reinterpretAsFloats().sub(WHOLE);
      FloatVector red = r.mul(m[0]).add(g.mul(m[1])).add(b.mul(m[2])).add(a.mul(m[3]));
      FloatVector green = r.mul(m[4]).add(g.mul(m[5])).add(b.mul(m[6])).add(a.mul(m[7]));
      FloatVector blue = r.mul(m[8]).add(g.mul(m[9])).add(b.mul(m[10])).add(a.mul(m[11]));
      alpha
          .lanewise(LSHL, 24)
          .or(red.add(WHOLE).reinterpretAsInts().max(ZERO).min(alpha).lanewise(LSHL, 16))
          .or(green.add(WHOLE).reinterpretAsInts().max(ZERO).min(alpha).lanewise(LSHL, 8))
          .or(blue.add(WHOLE).reinterpretAsInts().max(ZERO).min(alpha).and(0xFF))
          .intoArray(batch.color, i);
    }
  }

  // Everything before the division is a whole number below 2^24, so the quotient's floor is exact.
  @Override
  public void brightness(SampleBatch batch) {
    Idle.check(batch.count);
    for (int i = 0; i < batch.count; i += STEP) {
      IntVector pixel = IntVector.fromArray(INTS, batch.color, i);
      IntVector alpha = pixel.lanewise(LSHR, 24);
      IntVector red = pixel.lanewise(LSHR, 16).and(0xFF).mul(54);
      IntVector green = pixel.lanewise(LSHR, 8).and(0xFF).mul(183);
      IntVector sum = pixel.and(0xFF).mul(19).add(green).add(red);
      FloatVector light = sum.or(ZERO).reinterpretAsFloats().sub(WHOLE);
      FloatVector half = alpha.max(1).lanewise(LSHL, 7).or(ZERO).reinterpretAsFloats().sub(WHOLE);
      light.mul(255).add(half).div(half.add(half)).intoArray(batch.u, i);
      alpha.intoArray(batch.cover, i);
    }
  }

  @Override
  public void push(SampleBatch batch, float[] m) {
    Idle.check(batch.count);
    for (int i = 0; i < batch.count; i += STEP) {
      IntVector pixel = IntVector.fromArray(INTS, batch.color, i);
      FloatVector a = pixel.lanewise(LSHR, 24).or(ZERO).reinterpretAsFloats().sub(WHOLE);
      FloatVector r = pixel.lanewise(LSHR, 16).and(0xFF).or(ZERO).reinterpretAsFloats().sub(WHOLE);
      FloatVector g = pixel.lanewise(LSHR, 8).and(0xFF).or(ZERO).reinterpretAsFloats().sub(WHOLE);
      FloatVector rest = a.mul(128f / 255);
      FloatVector across = r.sub(rest).mul(1f / 127);
      FloatVector down = g.sub(rest).mul(1f / 127);
      FloatVector u = FloatVector.fromArray(FLOATS, batch.u, i);
      FloatVector v = FloatVector.fromArray(FLOATS, batch.v, i);
      u.add(across.mul(m[0]).add(down.mul(m[2]))).intoArray(batch.u, i);
      v.add(across.mul(m[1]).add(down.mul(m[3]))).intoArray(batch.v, i);
    }
  }
}
