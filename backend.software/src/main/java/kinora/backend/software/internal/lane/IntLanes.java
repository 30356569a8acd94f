package kinora.backend.software.internal.lane;

import static java.lang.Float.intBitsToFloat;

/** Operations on ints and bools. */
public class IntLanes {
  public void intAdd(float[] out, LaneOperand a, LaneOperand b, int from, int to) {
    for (int i = from; i < to; i++) {
      out[i] = intBitsToFloat(a.bits(i) + b.bits(i));
    }
  }

  public void intMultiply(float[] out, LaneOperand a, LaneOperand b, int from, int to) {
    for (int i = from; i < to; i++) {
      out[i] = intBitsToFloat(a.bits(i) * b.bits(i));
    }
  }

  public void and(float[] out, LaneOperand a, LaneOperand b, int from, int to) {
    for (int i = from; i < to; i++) {
      out[i] = intBitsToFloat(a.bits(i) & b.bits(i));
    }
  }

  public void xor(float[] out, LaneOperand a, LaneOperand b, int from, int to) {
    for (int i = from; i < to; i++) {
      out[i] = intBitsToFloat(a.bits(i) ^ b.bits(i));
    }
  }

  public void shiftLeft(float[] out, LaneOperand a, LaneOperand b, int from, int to) {
    for (int i = from; i < to; i++) {
      out[i] = intBitsToFloat(a.bits(i) << b.bits(i));
    }
  }

  public void shiftRight(float[] out, LaneOperand a, LaneOperand b, int from, int to) {
    for (int i = from; i < to; i++) {
      out[i] = intBitsToFloat(a.bits(i) >> b.bits(i));
    }
  }

  public void unsignedShiftRight(float[] out, LaneOperand a, LaneOperand b, int from, int to) {
    for (int i = from; i < to; i++) {
      out[i] = intBitsToFloat(a.bits(i) >>> b.bits(i));
    }
  }

  public void intLess(float[] out, LaneOperand a, LaneOperand b, int from, int to) {
    for (int i = from; i < to; i++) {
      out[i] = intBitsToFloat(a.bits(i) < b.bits(i) ? 1 : 0);
    }
  }

  public void intEqual(float[] out, LaneOperand a, LaneOperand b, int from, int to) {
    for (int i = from; i < to; i++) {
      out[i] = intBitsToFloat(a.bits(i) == b.bits(i) ? 1 : 0);
    }
  }

  public void intSelect(
      float[] out, LaneOperand a, LaneOperand b, LaneOperand c, int from, int to) {
    for (int i = from; i < to; i++) {
      out[i] = intBitsToFloat(a.bits(i) != 0 ? b.bits(i) : c.bits(i));
    }
  }

  public void toFloat(float[] out, LaneOperand a, int from, int to) {
    for (int i = from; i < to; i++) {
      out[i] = (float) a.bits(i);
    }
  }
}
