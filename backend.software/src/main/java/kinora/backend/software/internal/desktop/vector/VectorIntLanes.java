package kinora.backend.software.internal.desktop.vector;

import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.EQ;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.LT;
import static jdk.incubator.vector.VectorOperators.XOR;
import static kinora.backend.software.internal.desktop.vector.Lanes.FLOATS;
import static kinora.backend.software.internal.desktop.vector.Lanes.INTS;
import static kinora.backend.software.internal.desktop.vector.Lanes.STEP;
import static kinora.backend.software.internal.kernel.Rounding.SIGNED_ZERO;
import static kinora.engine.shader.internal.code.Elementary.ROUNDER;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import kinora.backend.software.internal.lane.IntLanes;
import kinora.backend.software.internal.lane.LaneOperand;

/** Works on ints a vector at a time. */
class VectorIntLanes extends IntLanes {
  @Override
  public void intAdd(float[] out, LaneOperand a, LaneOperand b, int from, int to) {
    Idle.check(to);
    for (int i = from; i < to; i += STEP) {
      IntVector x =
          FloatVector.fromArray(FLOATS, a.lanes, i).reinterpretAsInts().lanewise(XOR, a.flip);
      IntVector y =
          FloatVector.fromArray(FLOATS, b.lanes, i).reinterpretAsInts().lanewise(XOR, b.flip);
      x.add(y).reinterpretAsFloats().intoArray(out, i);
    }
  }

  @Override
  public void intMultiply(float[] out, LaneOperand a, LaneOperand b, int from, int to) {
    Idle.check(to);
    for (int i = from; i < to; i += STEP) {
      IntVector x =
          FloatVector.fromArray(FLOATS, a.lanes, i).reinterpretAsInts().lanewise(XOR, a.flip);
      IntVector y =
          FloatVector.fromArray(FLOATS, b.lanes, i).reinterpretAsInts().lanewise(XOR, b.flip);
      x.mul(y).reinterpretAsFloats().intoArray(out, i);
    }
  }

  @Override
  public void and(float[] out, LaneOperand a, LaneOperand b, int from, int to) {
    Idle.check(to);
    for (int i = from; i < to; i += STEP) {
      IntVector x =
          FloatVector.fromArray(FLOATS, a.lanes, i).reinterpretAsInts().lanewise(XOR, a.flip);
      IntVector y =
          FloatVector.fromArray(FLOATS, b.lanes, i).reinterpretAsInts().lanewise(XOR, b.flip);
      x.and(y).reinterpretAsFloats().intoArray(out, i);
    }
  }

  @Override
  public void xor(float[] out, LaneOperand a, LaneOperand b, int from, int to) {
    Idle.check(to);
    for (int i = from; i < to; i += STEP) {
      IntVector x =
          FloatVector.fromArray(FLOATS, a.lanes, i).reinterpretAsInts().lanewise(XOR, a.flip);
      IntVector y =
          FloatVector.fromArray(FLOATS, b.lanes, i).reinterpretAsInts().lanewise(XOR, b.flip);
      x.lanewise(XOR, y).reinterpretAsFloats().intoArray(out, i);
    }
  }

  @Override
  public void shiftLeft(float[] out, LaneOperand a, LaneOperand b, int from, int to) {
    Idle.check(to);
    for (int i = from; i < to; i += STEP) {
      IntVector x =
          FloatVector.fromArray(FLOATS, a.lanes, i).reinterpretAsInts().lanewise(XOR, a.flip);
      IntVector y =
          FloatVector.fromArray(FLOATS, b.lanes, i).reinterpretAsInts().lanewise(XOR, b.flip);
      x.lanewise(LSHL, y).reinterpretAsFloats().intoArray(out, i);
    }
  }

  @Override
  public void shiftRight(float[] out, LaneOperand a, LaneOperand b, int from, int to) {
    Idle.check(to);
    for (int i = from; i < to; i += STEP) {
      IntVector x =
          FloatVector.fromArray(FLOATS, a.lanes, i).reinterpretAsInts().lanewise(XOR, a.flip);
      IntVector y =
          FloatVector.fromArray(FLOATS, b.lanes, i).reinterpretAsInts().lanewise(XOR, b.flip);
      x.lanewise(ASHR, y).reinterpretAsFloats().intoArray(out, i);
    }
  }

  @Override
  public void unsignedShiftRight(float[] out, LaneOperand a, LaneOperand b, int from, int to) {
    Idle.check(to);
    for (int i = from; i < to; i += STEP) {
      IntVector x =
          FloatVector.fromArray(FLOATS, a.lanes, i).reinterpretAsInts().lanewise(XOR, a.flip);
      IntVector y =
          FloatVector.fromArray(FLOATS, b.lanes, i).reinterpretAsInts().lanewise(XOR, b.flip);
      x.lanewise(LSHR, y).reinterpretAsFloats().intoArray(out, i);
    }
  }

  @Override
  public void intLess(float[] out, LaneOperand a, LaneOperand b, int from, int to) {
    Idle.check(to);
    for (int i = from; i < to; i += STEP) {
      IntVector x =
          FloatVector.fromArray(FLOATS, a.lanes, i).reinterpretAsInts().lanewise(XOR, a.flip);
      IntVector y =
          FloatVector.fromArray(FLOATS, b.lanes, i).reinterpretAsInts().lanewise(XOR, b.flip);
      IntVector.zero(INTS).blend(1, x.compare(LT, y)).reinterpretAsFloats().intoArray(out, i);
    }
  }

  @Override
  public void intEqual(float[] out, LaneOperand a, LaneOperand b, int from, int to) {
    Idle.check(to);
    for (int i = from; i < to; i += STEP) {
      IntVector x =
          FloatVector.fromArray(FLOATS, a.lanes, i).reinterpretAsInts().lanewise(XOR, a.flip);
      IntVector y =
          FloatVector.fromArray(FLOATS, b.lanes, i).reinterpretAsInts().lanewise(XOR, b.flip);
      IntVector.zero(INTS).blend(1, x.compare(EQ, y)).reinterpretAsFloats().intoArray(out, i);
    }
  }

  @Override
  public void intSelect(
      float[] out, LaneOperand a, LaneOperand b, LaneOperand c, int from, int to) {
    Idle.check(to);
    for (int i = from; i < to; i += STEP) {
      IntVector x =
          FloatVector.fromArray(FLOATS, a.lanes, i).reinterpretAsInts().lanewise(XOR, a.flip);
      IntVector y =
          FloatVector.fromArray(FLOATS, b.lanes, i).reinterpretAsInts().lanewise(XOR, b.flip);
      IntVector z =
          FloatVector.fromArray(FLOATS, c.lanes, i).reinterpretAsInts().lanewise(XOR, c.flip);
      y.blend(z, x.compare(EQ, 0)).reinterpretAsFloats().intoArray(out, i);
    }
  }

  @Override
  public void toFloat(float[] out, LaneOperand a, int from, int to) {
    Idle.check(to);
    for (int i = from; i < to; i += STEP) {
      IntVector x =
          FloatVector.fromArray(FLOATS, a.lanes, i).reinterpretAsInts().lanewise(XOR, a.flip);
      FloatVector high = x.lanewise(ASHR, 16).add(SIGNED_ZERO).reinterpretAsFloats().sub(ROUNDER);
      FloatVector low = x.and(0xFFFF).add(SIGNED_ZERO).reinterpretAsFloats().sub(ROUNDER);
      high.mul(0x1p16f).add(low).intoArray(out, i);
    }
  }
}
