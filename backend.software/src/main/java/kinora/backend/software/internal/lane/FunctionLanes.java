package kinora.backend.software.internal.lane;

import static java.lang.Float.intBitsToFloat;

import kinora.engine.shader.internal.code.Elementary;

/** Functions of one float. */
public class FunctionLanes {
  public void abs(float[] out, LaneOperand a, int from, int to) {
    for (int i = from; i < to; i++) {
      out[i] = Math.abs(a.real(i));
    }
  }

  public void floor(float[] out, LaneOperand a, int from, int to) {
    for (int i = from; i < to; i++) {
      out[i] = (float) Math.floor(a.real(i));
    }
  }

  public void fract(float[] out, LaneOperand a, int from, int to) {
    for (int i = from; i < to; i++) {
      float x = a.real(i);
      out[i] = x - (float) Math.floor(x);
    }
  }

  public void sqrt(float[] out, LaneOperand a, float least, int from, int to) {
    for (int i = from; i < to; i++) {
      float x = a.real(i);
      out[i] = (float) Math.sqrt(least < x ? x : least);
    }
  }

  public void sine(float[] out, LaneOperand a, float halfTurns, int from, int to) {
    for (int i = from; i < to; i++) {
      out[i] = Elementary.sine(a.real(i), halfTurns);
    }
  }

  public void exp2(float[] out, LaneOperand a, int from, int to) {
    for (int i = from; i < to; i++) {
      out[i] = Elementary.exp2(a.real(i));
    }
  }

  public void log2(float[] out, LaneOperand a, int from, int to) {
    for (int i = from; i < to; i++) {
      out[i] = Elementary.log2(a.real(i));
    }
  }

  public void toInt(float[] out, LaneOperand a, int from, int to) {
    for (int i = from; i < to; i++) {
      out[i] = intBitsToFloat((int) a.real(i));
    }
  }

  /** Gives every NaN the same bits. */
  public void toBits(float[] out, LaneOperand a, int from, int to) {
    for (int i = from; i < to; i++) {
      out[i] = intBitsToFloat(Float.floatToIntBits(a.real(i)));
    }
  }
}
