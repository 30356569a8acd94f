package kinora.backend.software.internal.desktop.vector;

import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.EQ;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.LE;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LT;
import static jdk.incubator.vector.VectorOperators.XOR;
import static kinora.backend.software.internal.desktop.vector.Lanes.FLOATS;
import static kinora.backend.software.internal.desktop.vector.Lanes.STEP;
import static kinora.backend.software.internal.kernel.Rounding.SIGNED_ZERO;
import static kinora.backend.software.internal.kernel.Rounding.WHOLE;
import static kinora.engine.shader.internal.code.Elementary.EXP_1;
import static kinora.engine.shader.internal.code.Elementary.EXP_2;
import static kinora.engine.shader.internal.code.Elementary.EXP_3;
import static kinora.engine.shader.internal.code.Elementary.EXP_4;
import static kinora.engine.shader.internal.code.Elementary.EXP_5;
import static kinora.engine.shader.internal.code.Elementary.EXP_6;
import static kinora.engine.shader.internal.code.Elementary.LOG_1;
import static kinora.engine.shader.internal.code.Elementary.LOG_3;
import static kinora.engine.shader.internal.code.Elementary.LOG_5;
import static kinora.engine.shader.internal.code.Elementary.LOG_7;
import static kinora.engine.shader.internal.code.Elementary.ONE;
import static kinora.engine.shader.internal.code.Elementary.PER_PI;
import static kinora.engine.shader.internal.code.Elementary.PI_HIGH;
import static kinora.engine.shader.internal.code.Elementary.PI_LOW;
import static kinora.engine.shader.internal.code.Elementary.PI_MIDDLE;
import static kinora.engine.shader.internal.code.Elementary.ROOT_HALF;
import static kinora.engine.shader.internal.code.Elementary.ROUNDER;
import static kinora.engine.shader.internal.code.Elementary.SIN_3;
import static kinora.engine.shader.internal.code.Elementary.SIN_5;
import static kinora.engine.shader.internal.code.Elementary.SIN_7;
import static kinora.engine.shader.internal.code.Elementary.SIN_9;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import kinora.backend.software.internal.lane.FunctionLanes;
import kinora.backend.software.internal.lane.LaneOperand;

/** Repeats {@code Elementary} a vector at a time, and rounds as {@code Rounding} tells. */
class VectorFunctionLanes extends FunctionLanes {
  @Override
  public void abs(float[] out, LaneOperand a, int from, int to) {
    Idle.check(to);
    for (int i = from; i < to; i += STEP) {
      FloatVector x = FloatVector.fromArray(FLOATS, a.lanes, i).mul(a.scale).add(a.offset);
      x.abs().intoArray(out, i);
    }
  }

  @Override
  public void floor(float[] out, LaneOperand a, int from, int to) {
    Idle.check(to);
    for (int i = from; i < to; i += STEP) {
      FloatVector x = FloatVector.fromArray(FLOATS, a.lanes, i).mul(a.scale).add(a.offset);
      IntVector sign = x.reinterpretAsInts().and(Integer.MIN_VALUE);
      FloatVector size = x.abs();
      IntVector rounded =
          size.blend(size.add(WHOLE).sub(WHOLE), size.compare(LT, WHOLE)).reinterpretAsInts();
      FloatVector nearest = rounded.or(sign).reinterpretAsFloats();
      nearest.blend(nearest.sub(1), x.compare(LT, nearest)).intoArray(out, i);
    }
  }

  @Override
  public void fract(float[] out, LaneOperand a, int from, int to) {
    Idle.check(to);
    for (int i = from; i < to; i += STEP) {
      FloatVector x = FloatVector.fromArray(FLOATS, a.lanes, i).mul(a.scale).add(a.offset);
      IntVector sign = x.reinterpretAsInts().and(Integer.MIN_VALUE);
      FloatVector size = x.abs();
      IntVector rounded =
          size.blend(size.add(WHOLE).sub(WHOLE), size.compare(LT, WHOLE)).reinterpretAsInts();
      FloatVector nearest = rounded.or(sign).reinterpretAsFloats();
      x.sub(nearest.blend(nearest.sub(1), x.compare(LT, nearest))).intoArray(out, i);
    }
  }

  @Override
  public void sqrt(float[] out, LaneOperand a, float least, int from, int to) {
    Idle.check(to);
    for (int i = from; i < to; i += STEP) {
      FloatVector x = FloatVector.fromArray(FLOATS, a.lanes, i).mul(a.scale).add(a.offset);
      FloatVector.broadcast(FLOATS, least).blend(x, x.compare(GT, least)).sqrt().intoArray(out, i);
    }
  }

  @Override
  public void sine(float[] out, LaneOperand a, float halfTurns, int from, int to) {
    Idle.check(to);
    for (int i = from; i < to; i += STEP) {
      FloatVector x = FloatVector.fromArray(FLOATS, a.lanes, i).mul(a.scale).add(a.offset);
      FloatVector nearest = x.mul(PER_PI).add(halfTurns).add(ROUNDER);
      FloatVector turns = nearest.sub(ROUNDER).sub(halfTurns);
      FloatVector r = x.sub(turns.mul(PI_HIGH)).sub(turns.mul(PI_MIDDLE)).sub(turns.mul(PI_LOW));
      FloatVector square = r.mul(r);
      FloatVector series =
          square.mul(SIN_9).add(SIN_7).mul(square).add(SIN_5).mul(square).add(SIN_3);
      FloatVector near = r.mul(square).mul(series).add(r);
      FloatVector within = near.blend(-1f, near.compare(LT, -1f)).blend(1f, near.compare(GT, 1f));
      IntVector odd = nearest.reinterpretAsInts().lanewise(LSHL, 31);
      within.reinterpretAsInts().lanewise(XOR, odd).reinterpretAsFloats().intoArray(out, i);
    }
  }

  @Override
  public void exp2(float[] out, LaneOperand a, int from, int to) {
    Idle.check(to);
    for (int i = from; i < to; i += STEP) {
      FloatVector x = FloatVector.fromArray(FLOATS, a.lanes, i).mul(a.scale).add(a.offset);
      FloatVector within = x.blend(-127f, x.compare(LT, -127f)).blend(128f, x.compare(GT, 128f));
      FloatVector nearest = within.add(ROUNDER);
      FloatVector f = within.sub(nearest.sub(ROUNDER));
      FloatVector upper = f.mul(EXP_6).add(EXP_5).mul(f).add(EXP_4).mul(f).add(EXP_3);
      FloatVector series = upper.mul(f).add(EXP_2).mul(f).add(EXP_1);
      FloatVector power =
          nearest.reinterpretAsInts().lanewise(LSHL, 23).add(ONE).reinterpretAsFloats();
      series.mul(f).add(1).mul(power).intoArray(out, i);
    }
  }

  @Override
  public void log2(float[] out, LaneOperand a, int from, int to) {
    Idle.check(to);
    for (int i = from; i < to; i += STEP) {
      FloatVector x = FloatVector.fromArray(FLOATS, a.lanes, i).mul(a.scale).add(a.offset);
      IntVector bits = x.reinterpretAsInts();
      IntVector exponent = bits.sub(ROOT_HALF).lanewise(ASHR, 23);
      FloatVector m = bits.sub(exponent.lanewise(LSHL, 23)).reinterpretAsFloats();
      FloatVector s = m.sub(1).div(m.add(1));
      FloatVector square = s.mul(s);
      FloatVector series =
          square.mul(LOG_7).add(LOG_5).mul(square).add(LOG_3).mul(square).add(LOG_1);
      FloatVector whole = exponent.add(SIGNED_ZERO).reinterpretAsFloats().sub(ROUNDER);
      x.blend(series.mul(s).add(whole), x.compare(LE, Float.MAX_VALUE))
          .blend(Float.NEGATIVE_INFINITY, x.compare(LT, Float.MIN_NORMAL))
          .intoArray(out, i);
    }
  }

  @Override
  public void toInt(float[] out, LaneOperand a, int from, int to) {
    Idle.check(to);
    for (int i = from; i < to; i += STEP) {
      FloatVector x = FloatVector.fromArray(FLOATS, a.lanes, i).mul(a.scale).add(a.offset);
      FloatVector size = x.abs();
      FloatVector high = size.mul(0x1p-16f).add(ROUNDER);
      FloatVector rest = size.sub(high.sub(ROUNDER).mul(0x1p16f));
      FloatVector nearest = rest.add(ROUNDER);
      IntVector low =
          nearest.blend(nearest.sub(1), rest.compare(LT, nearest.sub(ROUNDER))).reinterpretAsInts();
      IntVector whole = high.reinterpretAsInts().lanewise(LSHL, 16).add(low).sub(SIGNED_ZERO);
      IntVector sign = x.reinterpretAsInts().lanewise(ASHR, 31);
      whole.lanewise(XOR, sign).sub(sign).reinterpretAsFloats().intoArray(out, i);
    }
  }

  @Override
  public void toBits(float[] out, LaneOperand a, int from, int to) {
    Idle.check(to);
    for (int i = from; i < to; i += STEP) {
      FloatVector x = FloatVector.fromArray(FLOATS, a.lanes, i).mul(a.scale).add(a.offset);
      FloatVector.broadcast(FLOATS, Float.NaN).blend(x, x.compare(EQ, x)).intoArray(out, i);
    }
  }
}
