package kinora.backend.software.internal.desktop.vector;

import static jdk.incubator.vector.VectorOperators.ADD;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.OR;
import static jdk.incubator.vector.VectorOperators.XOR;
import static kinora.backend.software.internal.desktop.vector.Lanes.BYTES;
import static kinora.backend.software.internal.desktop.vector.Lanes.HALVES;
import static kinora.backend.software.internal.desktop.vector.Lanes.HIGH_BYTES;
import static kinora.backend.software.internal.desktop.vector.Lanes.INFERS_TYPES;
import static kinora.backend.software.internal.desktop.vector.Lanes.INTS;
import static kinora.backend.software.internal.desktop.vector.Lanes.KEEP;
import static kinora.backend.software.internal.desktop.vector.Lanes.STEP;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import kinora.backend.software.internal.kernel.Scaler;
import kinora.backend.software.internal.kernel.UprightSpan;

/** Filters an upright image a vector at a time. */
class VectorScaler extends Scaler {
  @Override
  public void stretch(int[] lines, int[] offsets, int w, int[] texels, int[] starts, int count) {
    Idle.check(w);
    if (!INFERS_TYPES) {
      // Earlier compilers allocate for a shuffle.
      gather(lines, offsets, w, texels, starts, count);
      return;
    }
    for (int x = 0; x < w; x += STEP) {
      int least = Math.min(offsets[x], offsets[Math.min(x + STEP, w) - 1]);
      IntVector lanes = IntVector.fromArray(INTS, offsets, x).sub(least).and(STEP - 1);
      int line = 0;
      do {
        IntVector run = IntVector.fromArray(INTS, texels, starts[line] + least);
        lanes.selectFrom(run).intoArray(lines, line * UprightSpan.STRIDE + x);
        line += Math.min(count, 1);
      } while (line < count);
    }
  }

  @Override
  public void across(UprightSpan upright, int[] second, int secondAt, int w, int lines) {
    Idle.check(w);
    int eight = Lanes.byteBits;
    int[] first = upright.lines;
    int end = lines * UprightSpan.STRIDE;
    for (int x = 0; x < w; x += STEP) {
      ShortVector left =
          IntVector.fromArray(INTS, upright.across.firstWeight, x).reinterpretAsShorts();
      ShortVector right =
          IntVector.fromArray(INTS, upright.across.secondWeight, x).reinterpretAsShorts();
      for (int i = x; i < end; i += UprightSpan.STRIDE) {
        ShortVector a = IntVector.fromArray(INTS, first, i).reinterpretAsShorts();
        ShortVector b = IntVector.fromArray(INTS, second, secondAt + i).reinterpretAsShorts();
        ShortVector rb = a.and(BYTES).mul(left).add(b.and(BYTES).mul(right)).add(HALVES);
        ShortVector ag =
            a.lanewise(LSHR, eight).mul(left).add(b.lanewise(LSHR, eight).mul(right)).add(HALVES);
        rb.lanewise(LSHR, eight).or(ag.and(HIGH_BYTES)).reinterpretAsInts().intoArray(first, i);
      }
    }
  }

  @Override
  public void down(UprightSpan upright, int[] to, int at, int stride, int w, int h) {
    Idle.check(w);
    int eight = Lanes.byteBits;
    IntVector alphas = HIGH_BYTES.reinterpretAsInts();
    int[] lines = upright.lines;
    UprightSpan.Taps taps = upright.down;
    int end = at + h * stride;
    for (int x = 0; x < w; x += STEP) {
      IntVector keep = IntVector.fromArray(INTS, KEEP, Math.max(0, x + STEP - w));
      for (int y = 0, i = at + x; i < end; y++, i += stride) {
        ShortVector a = IntVector.fromArray(INTS, lines, taps.first[y] + x).reinterpretAsShorts();
        ShortVector b = IntVector.fromArray(INTS, lines, taps.second[y] + x).reinterpretAsShorts();
        ShortVector up = IntVector.broadcast(INTS, taps.firstWeight[y]).reinterpretAsShorts();
        ShortVector down = IntVector.broadcast(INTS, taps.secondWeight[y]).reinterpretAsShorts();
        ShortVector rb = a.and(BYTES).mul(up).add(b.and(BYTES).mul(down)).add(HALVES);
        ShortVector ag =
            a.lanewise(LSHR, eight).mul(up).add(b.lanewise(LSHR, eight).mul(down)).add(HALVES);
        IntVector source =
            rb.lanewise(LSHR, eight).or(ag.and(HIGH_BYTES)).reinterpretAsInts().and(keep);
        IntVector rest = source.lanewise(XOR, alphas).lanewise(LSHR, 24);
        ShortVector below = IntVector.fromArray(INTS, to, i).reinterpretAsShorts();
        rb = below.and(BYTES).reinterpretAsInts().mul(rest).reinterpretAsShorts().add(HALVES);
        ag =
            below
                .lanewise(LSHR, eight)
                .reinterpretAsInts()
                .mul(rest)
                .reinterpretAsShorts()
                .add(HALVES);
        rb = rb.add(rb.lanewise(LSHR, eight)).lanewise(LSHR, eight);
        ag = ag.add(ag.lanewise(LSHR, eight)).and(HIGH_BYTES);
        rb.or(ag).reinterpretAsInts().lanewise(ADD, source).intoArray(to, i);
      }
    }
  }

  @Override
  public void addDown(UprightSpan upright, int[] to, int at, int stride, int w, int h) {
    Idle.check(w);
    int eight = Lanes.byteBits;
    int[] lines = upright.lines;
    UprightSpan.Taps taps = upright.down;
    int end = at + h * stride;
    for (int x = 0; x < w; x += STEP) {
      ShortVector keep =
          IntVector.fromArray(INTS, KEEP, Math.max(0, x + STEP - w)).reinterpretAsShorts();
      for (int y = 0, i = at + x; i < end; y++, i += stride) {
        ShortVector a = IntVector.fromArray(INTS, lines, taps.first[y] + x).reinterpretAsShorts();
        ShortVector b = IntVector.fromArray(INTS, lines, taps.second[y] + x).reinterpretAsShorts();
        ShortVector up = IntVector.broadcast(INTS, taps.firstWeight[y]).reinterpretAsShorts();
        ShortVector down = IntVector.broadcast(INTS, taps.secondWeight[y]).reinterpretAsShorts();
        ShortVector rb = a.and(BYTES).mul(up).add(b.and(BYTES).mul(down)).add(HALVES);
        ShortVector ag =
            a.lanewise(LSHR, eight).mul(up).add(b.lanewise(LSHR, eight).mul(down)).add(HALVES);
        ShortVector below = IntVector.fromArray(INTS, to, i).reinterpretAsShorts();
        rb = rb.and(keep).lanewise(LSHR, eight).add(below.and(BYTES)).min(BYTES);
        ag = ag.and(keep).lanewise(LSHR, eight).add(below.lanewise(LSHR, eight)).min(BYTES);
        rb.reinterpretAsInts()
            .lanewise(OR, ag.lanewise(LSHL, eight).reinterpretAsInts())
            .intoArray(to, i);
      }
    }
  }
}
