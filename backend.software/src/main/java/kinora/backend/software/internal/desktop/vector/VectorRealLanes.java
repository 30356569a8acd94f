package kinora.backend.software.internal.desktop.vector;

import static jdk.incubator.vector.VectorOperators.EQ;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.LE;
import static jdk.incubator.vector.VectorOperators.LT;
import static jdk.incubator.vector.VectorOperators.XOR;
import static kinora.backend.software.internal.desktop.vector.Lanes.FLOATS;
import static kinora.backend.software.internal.desktop.vector.Lanes.STEP;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import kinora.backend.software.internal.lane.LaneOperand;
import kinora.backend.software.internal.lane.RealLanes;

/** Does arithmetic a vector at a time. A blend is quicker than a minimum, which must mind NaN. */
class VectorRealLanes extends RealLanes {
  @Override
  public void copy(float[] out, LaneOperand a, int from, int to) {
    Idle.check(to);
    for (int i = from; i < to; i += STEP) {
      FloatVector x = FloatVector.fromArray(FLOATS, a.lanes, i).mul(a.scale).add(a.offset);
      x.intoArray(out, i);
    }
  }

  @Override
  public void add(float[] out, LaneOperand a, LaneOperand b, int from, int to) {
    Idle.check(to);
    for (int i = from; i < to; i += STEP) {
      FloatVector x = FloatVector.fromArray(FLOATS, a.lanes, i).mul(a.scale).add(a.offset);
      FloatVector y = FloatVector.fromArray(FLOATS, b.lanes, i).mul(b.scale).add(b.offset);
      x.add(y).intoArray(out, i);
    }
  }

  @Override
  public void subtract(float[] out, LaneOperand a, LaneOperand b, int from, int to) {
    Idle.check(to);
    for (int i = from; i < to; i += STEP) {
      FloatVector x = FloatVector.fromArray(FLOATS, a.lanes, i).mul(a.scale).add(a.offset);
      FloatVector y = FloatVector.fromArray(FLOATS, b.lanes, i).mul(b.scale).add(b.offset);
      x.sub(y).intoArray(out, i);
    }
  }

  @Override
  public void multiply(float[] out, LaneOperand a, LaneOperand b, int from, int to) {
    Idle.check(to);
    for (int i = from; i < to; i += STEP) {
      FloatVector x = FloatVector.fromArray(FLOATS, a.lanes, i).mul(a.scale).add(a.offset);
      FloatVector y = FloatVector.fromArray(FLOATS, b.lanes, i).mul(b.scale).add(b.offset);
      x.mul(y).intoArray(out, i);
    }
  }

  @Override
  public void multiplyAdd(
      float[] out, LaneOperand a, LaneOperand b, LaneOperand c, int from, int to) {
    Idle.check(to);
    for (int i = from; i < to; i += STEP) {
      FloatVector x = FloatVector.fromArray(FLOATS, a.lanes, i).mul(a.scale).add(a.offset);
      FloatVector y = FloatVector.fromArray(FLOATS, b.lanes, i).mul(b.scale).add(b.offset);
      FloatVector z = FloatVector.fromArray(FLOATS, c.lanes, i).mul(c.scale).add(c.offset);
      x.mul(y).add(z).intoArray(out, i);
    }
  }

  @Override
  public void addProducts(
      float[] out, LaneOperand a, LaneOperand b, LaneOperand c, LaneOperand d, int from, int to) {
    Idle.check(to);
    for (int i = from; i < to; i += STEP) {
      FloatVector x = FloatVector.fromArray(FLOATS, a.lanes, i).mul(a.scale).add(a.offset);
      FloatVector y = FloatVector.fromArray(FLOATS, b.lanes, i).mul(b.scale).add(b.offset);
      FloatVector z = FloatVector.fromArray(FLOATS, c.lanes, i).mul(c.scale).add(c.offset);
      FloatVector w = FloatVector.fromArray(FLOATS, d.lanes, i).mul(d.scale).add(d.offset);
      x.mul(y).add(z.mul(w)).intoArray(out, i);
    }
  }

  @Override
  public void divide(float[] out, LaneOperand a, LaneOperand b, int from, int to) {
    Idle.check(to);
    for (int i = from; i < to; i += STEP) {
      FloatVector x = FloatVector.fromArray(FLOATS, a.lanes, i).mul(a.scale).add(a.offset);
      FloatVector y = FloatVector.fromArray(FLOATS, b.lanes, i).mul(b.scale).add(b.offset);
      x.div(y).intoArray(out, i);
    }
  }

  @Override
  public void min(float[] out, LaneOperand a, LaneOperand b, int from, int to) {
    Idle.check(to);
    for (int i = from; i < to; i += STEP) {
      FloatVector x = FloatVector.fromArray(FLOATS, a.lanes, i).mul(a.scale).add(a.offset);
      FloatVector y = FloatVector.fromArray(FLOATS, b.lanes, i).mul(b.scale).add(b.offset);
      x.blend(y, y.compare(LT, x)).intoArray(out, i);
    }
  }

  @Override
  public void max(float[] out, LaneOperand a, LaneOperand b, int from, int to) {
    Idle.check(to);
    for (int i = from; i < to; i += STEP) {
      FloatVector x = FloatVector.fromArray(FLOATS, a.lanes, i).mul(a.scale).add(a.offset);
      FloatVector y = FloatVector.fromArray(FLOATS, b.lanes, i).mul(b.scale).add(b.offset);
      x.blend(y, x.compare(LT, y)).intoArray(out, i);
    }
  }

  @Override
  public void clamp(float[] out, LaneOperand a, float low, float high, int from, int to) {
    Idle.check(to);
    for (int i = from; i < to; i += STEP) {
      FloatVector x = FloatVector.fromArray(FLOATS, a.lanes, i).mul(a.scale).add(a.offset);
      FloatVector raised = FloatVector.broadcast(FLOATS, low).blend(x, x.compare(GT, low));
      FloatVector.broadcast(FLOATS, high).blend(raised, raised.compare(LT, high)).intoArray(out, i);
    }
  }

  @Override
  public void less(float[] out, LaneOperand a, LaneOperand b, int from, int to) {
    Idle.check(to);
    for (int i = from; i < to; i += STEP) {
      FloatVector x = FloatVector.fromArray(FLOATS, a.lanes, i).mul(a.scale).add(a.offset);
      FloatVector y = FloatVector.fromArray(FLOATS, b.lanes, i).mul(b.scale).add(b.offset);
      FloatVector.zero(FLOATS).blend(TRUE, x.compare(LT, y)).intoArray(out, i);
    }
  }

  @Override
  public void lessOrEqual(float[] out, LaneOperand a, LaneOperand b, int from, int to) {
    Idle.check(to);
    for (int i = from; i < to; i += STEP) {
      FloatVector x = FloatVector.fromArray(FLOATS, a.lanes, i).mul(a.scale).add(a.offset);
      FloatVector y = FloatVector.fromArray(FLOATS, b.lanes, i).mul(b.scale).add(b.offset);
      FloatVector.zero(FLOATS).blend(TRUE, x.compare(LE, y)).intoArray(out, i);
    }
  }

  @Override
  public void equal(float[] out, LaneOperand a, LaneOperand b, int from, int to) {
    Idle.check(to);
    for (int i = from; i < to; i += STEP) {
      FloatVector x = FloatVector.fromArray(FLOATS, a.lanes, i).mul(a.scale).add(a.offset);
      FloatVector y = FloatVector.fromArray(FLOATS, b.lanes, i).mul(b.scale).add(b.offset);
      FloatVector.zero(FLOATS).blend(TRUE, x.compare(EQ, y)).intoArray(out, i);
    }
  }

  @Override
  public void select(float[] out, LaneOperand a, LaneOperand b, LaneOperand c, int from, int to) {
    Idle.check(to);
    for (int i = from; i < to; i += STEP) {
      IntVector x =
          FloatVector.fromArray(FLOATS, a.lanes, i).reinterpretAsInts().lanewise(XOR, a.flip);
      FloatVector y = FloatVector.fromArray(FLOATS, b.lanes, i).mul(b.scale).add(b.offset);
      FloatVector z = FloatVector.fromArray(FLOATS, c.lanes, i).mul(c.scale).add(c.offset);
      y.reinterpretAsInts()
          .blend(z.reinterpretAsInts(), x.compare(EQ, 0))
          .reinterpretAsFloats()
          .intoArray(out, i);
    }
  }

  @Override
  public void selectLess(
      float[] out, LaneOperand a, LaneOperand b, LaneOperand c, LaneOperand d, int from, int to) {
    Idle.check(to);
    for (int i = from; i < to; i += STEP) {
      FloatVector x = FloatVector.fromArray(FLOATS, a.lanes, i).mul(a.scale).add(a.offset);
      FloatVector y = FloatVector.fromArray(FLOATS, b.lanes, i).mul(b.scale).add(b.offset);
      FloatVector z = FloatVector.fromArray(FLOATS, c.lanes, i).mul(c.scale).add(c.offset);
      FloatVector w = FloatVector.fromArray(FLOATS, d.lanes, i).mul(d.scale).add(d.offset);
      w.blend(z, x.compare(LT, y)).intoArray(out, i);
    }
  }
}
