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
  public void sum(
      int[] sums,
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
    ShortVector least = BYTES.broadcast((short) threshold);
    ShortVector start = BYTES.broadcast((short) (-rows * threshold));
    ShortVector none = BYTES.broadcast((short) 0);
    for (int x = 0; x < count; x += STEP) {
      IntVector keep = IntVector.fromArray(INTS, KEEP, Math.max(0, x + STEP - count)).and(channels);
      ShortVector sumRb = start;
      ShortVector sumAg = start;
      int f = fromAt + x;
      int end = f + rows * stride;
      do {
        ShortVector pixel = IntVector.fromArray(INTS, from, f).and(keep).reinterpretAsShorts();
        sumRb = pixel.and(BYTES).max(least).add(sumRb);
        sumAg = pixel.lanewise(LSHR, eight).max(least).add(sumAg);
        f += stride;
      } while (f < end);
      none.or(sumRb).reinterpretAsInts().intoArray(sums, at + x);
      none.or(sumAg).reinterpretAsInts().intoArray(sums, at + x + GREENS);
    }
  }

  @Override
  public void fold(int[] to, int at, int[] sums, int factor, float scale, int count) {
    Idle.check(count);
    IntVector zero = IntVector.broadcast(INTS, ZERO);
    // Every lane sums from its own column rightwards, though only some start a pixel.
    for (int x = 0; x < count * factor; x += Math.max(factor, STEP)) {
      IntVector sumB = zero;
      IntVector sumG = zero;
      IntVector sumR = zero;
      IntVector sumA = zero;
      int f = x;
      do {
        IntVector rb = IntVector.fromArray(INTS, sums, f);
        IntVector ag = IntVector.fromArray(INTS, sums, f + GREENS);
        sumB = rb.and(0xFFFF).add(sumB);
        sumG = ag.and(0xFFFF).add(sumG);
        sumR = rb.lanewise(LSHR, 16).add(sumR);
        sumA = ag.lanewise(LSHR, 16).add(sumA);
        f += Math.min(factor, 1);
      } while (f < x + factor);
      FloatVector b = zero.or(sumB).reinterpretAsFloats().sub(WHOLE).mul(scale);
      FloatVector g = zero.or(sumG).reinterpretAsFloats().sub(WHOLE).mul(scale);
      FloatVector r = zero.or(sumR).reinterpretAsFloats().sub(WHOLE).mul(scale);
      FloatVector a = zero.or(sumA).reinterpretAsFloats().sub(WHOLE).mul(scale);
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
          .intoArray(sums, x);
    }
    for (int x = 0; x < count; x++) {
      to[at + x] = sums[x * factor];
    }
  }

  @Override
  public void unpack(float[] to, int at, int[] from, int fromAt, int count) {
    Idle.check(count);
    for (int x = 0; x < count; x += STEP) {
      IntVector keep = IntVector.fromArray(INTS, KEEP, Math.max(0, x + STEP - count));
      IntVector pixel = IntVector.fromArray(INTS, from, fromAt + x).and(keep);
      IntVector blue = pixel.and(0xFF).or(ZERO);
      IntVector green = pixel.lanewise(LSHR, 8).and(0xFF).or(ZERO);
      IntVector red = pixel.lanewise(LSHR, 16).and(0xFF).or(ZERO);
      IntVector alpha = pixel.lanewise(LSHR, 24).or(ZERO);
      blue.reinterpretAsFloats().sub(WHOLE).intoArray(to, at + x);
      green.reinterpretAsFloats().sub(WHOLE).intoArray(to, at + x + PLANE);
      red.reinterpretAsFloats().sub(WHOLE).intoArray(to, at + x + 2 * PLANE);
      alpha.reinterpretAsFloats().sub(WHOLE).intoArray(to, at + x + 3 * PLANE);
    }
  }

  @Override
  public void convolve(float[] lines, int at, int[] starts, float[] weights, int pairs) {
    Idle.check(pairs);
    FloatVector none = FloatVector.broadcast(FLOATS, 0f);
    for (int x = 0; x < PLANE; x += STEP) {
      FloatVector b = none;
      FloatVector g = none;
      FloatVector r = none;
      FloatVector a = none;
      int pair = 0;
      do {
        int i = starts[2 * pair] + x;
        int j = starts[2 * pair + 1] + x;
        FloatVector weight = FloatVector.broadcast(FLOATS, weights[pair]);
        b =
            FloatVector.fromArray(FLOATS, lines, i)
                .add(FloatVector.fromArray(FLOATS, lines, j))
                .mul(weight)
                .add(b);
        g =
            FloatVector.fromArray(FLOATS, lines, i + PLANE)
                .add(FloatVector.fromArray(FLOATS, lines, j + PLANE))
                .mul(weight)
                .add(g);
        r =
            FloatVector.fromArray(FLOATS, lines, i + 2 * PLANE)
                .add(FloatVector.fromArray(FLOATS, lines, j + 2 * PLANE))
                .mul(weight)
                .add(r);
        a =
            FloatVector.fromArray(FLOATS, lines, i + 3 * PLANE)
                .add(FloatVector.fromArray(FLOATS, lines, j + 3 * PLANE))
                .mul(weight)
                .add(a);
        pair += Math.min(pairs, 1);
      } while (pair < pairs);
      none.add(b).intoArray(lines, at + x);
      none.add(g).intoArray(lines, at + x + PLANE);
      none.add(r).intoArray(lines, at + x + 2 * PLANE);
      none.add(a).intoArray(lines, at + x + 3 * PLANE);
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
