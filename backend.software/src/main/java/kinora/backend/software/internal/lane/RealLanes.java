package kinora.backend.software.internal.lane;

/** Arithmetic and comparisons of floats. Each product and each sum is rounded by itself. */
public class RealLanes {
  /** The float whose bits are those of the int 1. */
  protected static final float TRUE = Float.MIN_VALUE;

  public void copy(float[] out, LaneOperand a, int from, int to) {
    for (int i = from; i < to; i++) {
      out[i] = a.real(i);
    }
  }

  public void add(float[] out, LaneOperand a, LaneOperand b, int from, int to) {
    for (int i = from; i < to; i++) {
      out[i] = a.real(i) + b.real(i);
    }
  }

  public void subtract(float[] out, LaneOperand a, LaneOperand b, int from, int to) {
    for (int i = from; i < to; i++) {
      out[i] = a.real(i) - b.real(i);
    }
  }

  public void multiply(float[] out, LaneOperand a, LaneOperand b, int from, int to) {
    for (int i = from; i < to; i++) {
      out[i] = a.real(i) * b.real(i);
    }
  }

  public void multiplyAdd(
      float[] out, LaneOperand a, LaneOperand b, LaneOperand c, int from, int to) {
    for (int i = from; i < to; i++) {
      out[i] = a.real(i) * b.real(i) + c.real(i);
    }
  }

  public void addProducts(
      float[] out, LaneOperand a, LaneOperand b, LaneOperand c, LaneOperand d, int from, int to) {
    for (int i = from; i < to; i++) {
      out[i] = a.real(i) * b.real(i) + c.real(i) * d.real(i);
    }
  }

  public void divide(float[] out, LaneOperand a, LaneOperand b, int from, int to) {
    for (int i = from; i < to; i++) {
      out[i] = a.real(i) / b.real(i);
    }
  }

  public void min(float[] out, LaneOperand a, LaneOperand b, int from, int to) {
    for (int i = from; i < to; i++) {
      float x = a.real(i);
      float y = b.real(i);
      out[i] = y < x ? y : x;
    }
  }

  public void max(float[] out, LaneOperand a, LaneOperand b, int from, int to) {
    for (int i = from; i < to; i++) {
      float x = a.real(i);
      float y = b.real(i);
      out[i] = x < y ? y : x;
    }
  }

  public void clamp(float[] out, LaneOperand a, float low, float high, int from, int to) {
    for (int i = from; i < to; i++) {
      float x = a.real(i);
      float raised = low < x ? x : low;
      out[i] = raised < high ? raised : high;
    }
  }

  public void less(float[] out, LaneOperand a, LaneOperand b, int from, int to) {
    for (int i = from; i < to; i++) {
      out[i] = a.real(i) < b.real(i) ? TRUE : 0;
    }
  }

  public void lessOrEqual(float[] out, LaneOperand a, LaneOperand b, int from, int to) {
    for (int i = from; i < to; i++) {
      out[i] = a.real(i) <= b.real(i) ? TRUE : 0;
    }
  }

  public void equal(float[] out, LaneOperand a, LaneOperand b, int from, int to) {
    for (int i = from; i < to; i++) {
      out[i] = a.real(i) == b.real(i) ? TRUE : 0;
    }
  }

  /** Takes the second operand where the first, an int, is not 0, and otherwise the third. */
  public void select(float[] out, LaneOperand a, LaneOperand b, LaneOperand c, int from, int to) {
    for (int i = from; i < to; i++) {
      out[i] = a.bits(i) != 0 ? b.real(i) : c.real(i);
    }
  }

  public void selectLess(
      float[] out, LaneOperand a, LaneOperand b, LaneOperand c, LaneOperand d, int from, int to) {
    for (int i = from; i < to; i++) {
      out[i] = a.real(i) < b.real(i) ? c.real(i) : d.real(i);
    }
  }
}
