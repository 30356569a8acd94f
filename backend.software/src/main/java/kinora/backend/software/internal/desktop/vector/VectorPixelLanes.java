package kinora.backend.software.internal.desktop.vector;

import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.EQ;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.LT;
import static jdk.incubator.vector.VectorOperators.XOR;
import static kinora.backend.software.internal.desktop.vector.Lanes.FLOATS;
import static kinora.backend.software.internal.desktop.vector.Lanes.INTS;
import static kinora.backend.software.internal.desktop.vector.Lanes.STEP;
import static kinora.backend.software.internal.kernel.Rounding.SIGNED_ZERO;
import static kinora.backend.software.internal.kernel.Rounding.WHOLE;
import static kinora.backend.software.internal.kernel.Rounding.ZERO;
import static kinora.engine.shader.internal.code.Elementary.ROUNDER;
import static kinora.engine.shader.internal.code.Texels.FARTHEST;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import kinora.backend.software.internal.lane.LaneOperand;
import kinora.backend.software.internal.lane.LaneScratch;
import kinora.backend.software.internal.lane.PixelLanes;
import kinora.backend.software.internal.lane.TexelTaps;

/** Stops lanes, reads textures and makes pixels a vector at a time. */
class VectorPixelLanes extends PixelLanes {
  @Override
  public void park(LaneScratch scratch, LaneOperand condition, int place, int from, int to) {
    Idle.check(to);
    float[] waits = scratch.waits;
    long rows = 0;
    for (int i = from; i < to; i += STEP) {
      IntVector holds =
          FloatVector.fromArray(FLOATS, condition.lanes, i)
              .reinterpretAsInts()
              .lanewise(XOR, condition.flip);
      IntVector old = FloatVector.fromArray(FLOATS, waits, i).reinterpretAsInts();
      IntVector now = old.blend(holds.mul(place), old.compare(EQ, 0));
      now.reinterpretAsFloats().intoArray(waits, i);
      rows |= (long) (-now.compare(EQ, 0).trueCount() >>> 31) << (i / LaneScratch.COLUMNS);
    }
    scratch.runningRows = rows;
  }

  @Override
  public void resume(LaneScratch scratch, int place, int other, int from, int to) {
    Idle.check(to);
    float[] waits = scratch.waits;
    long rows = 0;
    for (int i = from; i < to; i += STEP) {
      IntVector old = FloatVector.fromArray(FLOATS, waits, i).reinterpretAsInts();
      IntVector now = old.blend(other, old.compare(EQ, 0)).blend(0, old.compare(EQ, place));
      now.reinterpretAsFloats().intoArray(waits, i);
      rows |= (long) (-now.compare(EQ, 0).trueCount() >>> 31) << (i / LaneScratch.COLUMNS);
    }
    scratch.runningRows = rows;
  }

  @Override
  public void taps(TexelTaps taps, LaneOperand a, int from, int to) {
    Idle.check(to);
    int period = taps.period;
    int last = taps.size - 1;
    float perPeriod = (float) period / (float) (taps.size * taps.size);
    for (int i = from; i < to; i += STEP) {
      FloatVector x = FloatVector.fromArray(FLOATS, a.lanes, i).mul(a.scale).add(a.offset);
      FloatVector raised =
          FloatVector.broadcast(FLOATS, -FARTHEST).blend(x, x.compare(GT, -FARTHEST));
      FloatVector place = raised.blend(FARTHEST, raised.compare(GT, FARTHEST)).add(taps.bias);
      FloatVector nearest = place.add(ROUNDER).sub(ROUNDER);
      FloatVector below = nearest.blend(nearest.sub(1), place.compare(LT, nearest));
      place.sub(below).intoArray(taps.part, i);
      // Taking away the nearest multiple of the period leaves less than one, of either sign.
      FloatVector periods = below.mul(perPeriod).add(ROUNDER).sub(ROUNDER);
      IntVector rest =
          below.sub(periods.mul((float) period)).add(ROUNDER).reinterpretAsInts().sub(SIGNED_ZERO);
      IntVector first = rest.add(rest.lanewise(ASHR, 31).and(period));
      IntVector second = first.add(1).blend(last + 1 - period, first.compare(EQ, last));
      first.max(0).min(last).mul(taps.step).add(taps.origin).intoArray(taps.first, i);
      second.max(0).min(last).mul(taps.step).add(taps.origin).intoArray(taps.second, i);
    }
  }

  @Override
  public void nearest(float[] out, LaneScratch scratch, int shift, int from, int to) {
    Idle.check(to);
    for (int i = from; i < to; i += STEP) {
      IntVector level =
          IntVector.fromArray(INTS, scratch.upperLeft, i).lanewise(LSHR, shift).and(255);
      level.or(ZERO).reinterpretAsFloats().sub(WHOLE).mul(1f / 255).intoArray(out, i);
    }
  }

  @Override
  public void bilinear(float[] out, LaneScratch scratch, int shift, int from, int to) {
    Idle.check(to);
    for (int i = from; i < to; i += STEP) {
      // Each is its level plus WHOLE, which a difference cancels.
      FloatVector a =
          IntVector.fromArray(INTS, scratch.upperLeft, i)
              .lanewise(LSHR, shift)
              .and(255)
              .or(ZERO)
              .reinterpretAsFloats();
      FloatVector b =
          IntVector.fromArray(INTS, scratch.upperRight, i)
              .lanewise(LSHR, shift)
              .and(255)
              .or(ZERO)
              .reinterpretAsFloats();
      FloatVector c =
          IntVector.fromArray(INTS, scratch.lowerLeft, i)
              .lanewise(LSHR, shift)
              .and(255)
              .or(ZERO)
              .reinterpretAsFloats();
      FloatVector d =
          IntVector.fromArray(INTS, scratch.lowerRight, i)
              .lanewise(LSHR, shift)
              .and(255)
              .or(ZERO)
              .reinterpretAsFloats();

      FloatVector across = FloatVector.fromArray(FLOATS, scratch.across.part, i);
      FloatVector down = FloatVector.fromArray(FLOATS, scratch.down.part, i);
      FloatVector upper = b.sub(a).mul(across).add(a.sub(WHOLE));
      FloatVector lower = d.sub(c).mul(across).add(c.sub(WHOLE));
      lower.sub(upper).mul(down).add(upper).mul(1f / 255).intoArray(out, i);
    }
  }

  @Override
  public void pack(
      LaneScratch scratch,
      LaneOperand r,
      LaneOperand g,
      LaneOperand b,
      LaneOperand a,
      int from,
      int to) {
    Idle.check(to);
    for (int i = from; i < to; i += STEP) {
      FloatVector red = FloatVector.fromArray(FLOATS, r.lanes, i).mul(r.scale).add(r.offset);
      FloatVector green = FloatVector.fromArray(FLOATS, g.lanes, i).mul(g.scale).add(g.offset);
      FloatVector blue = FloatVector.fromArray(FLOATS, b.lanes, i).mul(b.scale).add(b.offset);
      FloatVector alpha = FloatVector.fromArray(FLOATS, a.lanes, i).mul(a.scale).add(a.offset);
      IntVector waits = FloatVector.fromArray(FLOATS, scratch.waits, i).reinterpretAsInts();
      IntVector high =
          alpha
              .mul(255)
              .add(WHOLE)
              .reinterpretAsInts()
              .lanewise(LSHL, 24)
              .or(red.mul(255).add(WHOLE).reinterpretAsInts().lanewise(LSHL, 16));
      IntVector low =
          green
              .mul(255)
              .add(WHOLE)
              .reinterpretAsInts()
              .lanewise(LSHL, 8)
              .or(blue.mul(255).add(WHOLE).reinterpretAsInts().and(255));
      IntVector.zero(INTS).blend(high.or(low), waits.compare(EQ, 0)).intoArray(scratch.colors, i);
    }
  }
}
