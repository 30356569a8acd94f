package kinora.backend.software.internal.desktop.vector;

import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static kinora.backend.software.internal.desktop.vector.Lanes.BYTES;
import static kinora.backend.software.internal.desktop.vector.Lanes.FLOATS;
import static kinora.backend.software.internal.desktop.vector.Lanes.INTS;
import static kinora.backend.software.internal.desktop.vector.Lanes.KEEP;
import static kinora.backend.software.internal.desktop.vector.Lanes.STEP;
import static kinora.backend.software.internal.kernel.Rounding.WHOLE;
import static kinora.backend.software.internal.kernel.Rounding.ZERO;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import kinora.backend.software.internal.kernel.Convolver;

/** Sums a vector at a time. No sum is negative, so only the upper limit needs a clamp. */
class VectorConvolver extends Convolver {
  @Override
  public void unpack(
      float[] to,
      int at,
      int[] from,
      int fromAt,
      int stride,
      int rows,
      int count,
      int channels,
      int threshold) {
    Idle.check(count);
    int eight = Lanes.byteBits;
    float offset = WHOLE + rows * threshold;
    ShortVector least = BYTES.broadcast((short) threshold);
    ShortVector none = BYTES.broadcast((short) 0);
    for (int x = 0; x < count; x += STEP) {
      IntVector keep = IntVector.fromArray(INTS, KEEP, Math.max(0, x + STEP - count)).and(channels);
      ShortVector sumRb = none;
      ShortVector sumAg = none;
      int f = fromAt + x;
      int end = f + rows * stride;
      do {
        ShortVector pixel = IntVector.fromArray(INTS, from, f).and(keep).reinterpretAsShorts();
        sumRb = pixel.and(BYTES).max(least).add(sumRb);
        sumAg = pixel.lanewise(LSHR, eight).max(least).add(sumAg);
        f += stride;
      } while (f < end);
      IntVector rb = none.or(sumRb).reinterpretAsInts();
      IntVector ag = none.or(sumAg).reinterpretAsInts();
      IntVector blue = rb.and(0xFFFF).or(ZERO);
      IntVector green = ag.and(0xFFFF).or(ZERO);
      IntVector red = rb.lanewise(LSHR, 16).or(ZERO);
      IntVector alpha = ag.lanewise(LSHR, 16).or(ZERO);
      int i = at + x;
      FloatVector.fromArray(FLOATS, to, i)
          .add(blue.reinterpretAsFloats().sub(offset))
          .intoArray(to, i);
      FloatVector.fromArray(FLOATS, to, i + PLANE)
          .add(green.reinterpretAsFloats().sub(offset))
          .intoArray(to, i + PLANE);
      FloatVector.fromArray(FLOATS, to, i + 2 * PLANE)
          .add(red.reinterpretAsFloats().sub(offset))
          .intoArray(to, i + 2 * PLANE);
      FloatVector.fromArray(FLOATS, to, i + 3 * PLANE)
          .add(alpha.reinterpretAsFloats().sub(offset))
          .intoArray(to, i + 3 * PLANE);
    }
  }

  @Override
  public void addPair(
      float[] to, int at, float[] from, int first, int second, float weight, int count) {
    Idle.check(count);
    for (int i = 0; i < count; i += STEP) {
      FloatVector.fromArray(FLOATS, from, first + i)
          .add(FloatVector.fromArray(FLOATS, from, second + i))
          .mul(weight)
          .add(FloatVector.fromArray(FLOATS, to, at + i))
          .intoArray(to, at + i);
    }
  }

  @Override
  public void pack(int[] to, float[] from, int fromAt, float scale, int count) {
    Idle.check(count);
    for (int i = 0; i < count; i += STEP) {
      FloatVector b = FloatVector.fromArray(FLOATS, from, fromAt + i).mul(scale);
      FloatVector g = FloatVector.fromArray(FLOATS, from, fromAt + PLANE + i).mul(scale);
      FloatVector r = FloatVector.fromArray(FLOATS, from, fromAt + 2 * PLANE + i).mul(scale);
      FloatVector a = FloatVector.fromArray(FLOATS, from, fromAt + 3 * PLANE + i).mul(scale);
      IntVector blue = b.add(WHOLE).reinterpretAsInts().min(ZERO + 255);
      IntVector green = g.add(WHOLE).reinterpretAsInts().min(ZERO + 255);
      IntVector red = r.add(WHOLE).reinterpretAsInts().min(ZERO + 255);
      IntVector alpha = a.add(WHOLE).reinterpretAsInts().min(ZERO + 255);
      alpha
          .max(red)
          .max(green.max(blue))
          .lanewise(LSHL, 24)
          .or(red.lanewise(LSHL, 16))
          .or(green.lanewise(LSHL, 8))
          .or(blue.and(0xFF))
          .intoArray(to, i);
    }
  }
}
