package kinora.backend.software.internal.desktop.vector;

import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static kinora.backend.software.internal.desktop.vector.Lanes.FLOATS;
import static kinora.backend.software.internal.desktop.vector.Lanes.INTS;
import static kinora.backend.software.internal.desktop.vector.Lanes.KEEP;
import static kinora.backend.software.internal.desktop.vector.Lanes.STEP;
import static kinora.backend.software.internal.kernel.Rounding.WHOLE;
import static kinora.backend.software.internal.kernel.Rounding.ZERO;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import kinora.backend.software.internal.kernel.Convolver;

/** Sums a vector at a time. No sum is negative, so only the upper limit needs a clamp. */
final class VectorConvolver extends Convolver {
  @Override
  public void unpack(
      float[] to, int at, int[] from, int fromAt, int count, int channels, int threshold) {
    float offset = WHOLE + threshold;
    IntVector least = IntVector.broadcast(INTS, ZERO + threshold);
    for (int x = 0; x < count; x += STEP) {
      IntVector keep = IntVector.fromArray(INTS, KEEP, Math.max(0, x + STEP - count));
      IntVector pixel = IntVector.fromArray(INTS, from, fromAt + x).and(keep).and(channels);
      IntVector blue = pixel.and(0xFF).or(ZERO).max(least);
      IntVector green = pixel.lanewise(LSHR, 8).and(0xFF).or(ZERO).max(least);
      IntVector red = pixel.lanewise(LSHR, 16).and(0xFF).or(ZERO).max(least);
      IntVector alpha = pixel.lanewise(LSHR, 24).or(ZERO).max(least);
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
  public void addPair(float[] to, int at, float[] from, int first, int second, float weight) {
    for (int i = 0; i < LINE; i += STEP) {
      FloatVector.fromArray(FLOATS, from, first + i)
          .add(FloatVector.fromArray(FLOATS, from, second + i))
          .mul(weight)
          .add(FloatVector.fromArray(FLOATS, to, at + i))
          .intoArray(to, at + i);
    }
  }

  @Override
  public void pack(int[] to, float[] from, int fromAt, float scale) {
    for (int i = 0; i < PLANE; i += STEP) {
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
