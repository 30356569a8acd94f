package kinora.backend.software.internal.desktop.vector;

import static jdk.incubator.vector.VectorOperators.ADD;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.OR;
import static kinora.backend.software.internal.desktop.vector.Lanes.BYTES;
import static kinora.backend.software.internal.desktop.vector.Lanes.HALVES;
import static kinora.backend.software.internal.desktop.vector.Lanes.HIGH_BYTES;
import static kinora.backend.software.internal.desktop.vector.Lanes.INTS;
import static kinora.backend.software.internal.desktop.vector.Lanes.KEEP;
import static kinora.backend.software.internal.desktop.vector.Lanes.STEP;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import kinora.backend.software.internal.kernel.Blender;
import kinora.backend.software.internal.kernel.Kernels;

/** Blends a vector at a time, with the arithmetic of {@link VectorCompositor}. */
class VectorBlender extends Blender {
  @Override
  public void add(int[] to, int[] from, int at, int stride, int w, int h) {
    Idle.check(w);
    int eight = Lanes.byteBits;
    int end = at + h * stride;
    for (int x = 0; x < w; x += STEP) {
      IntVector keep = IntVector.fromArray(INTS, KEEP, Math.max(0, x + STEP - w));
      for (int i = at + x; i < end; i += stride) {
        ShortVector s = IntVector.fromArray(INTS, from, i).and(keep).reinterpretAsShorts();
        ShortVector d = IntVector.fromArray(INTS, to, i).reinterpretAsShorts();
        ShortVector rb = s.and(BYTES).add(d.and(BYTES)).min(BYTES);
        ShortVector ag = s.lanewise(LSHR, eight).add(d.lanewise(LSHR, eight)).min(BYTES);
        rb.reinterpretAsInts()
            .lanewise(OR, ag.lanewise(LSHL, 8).reinterpretAsInts())
            .intoArray(to, i);
      }
    }
  }

  @Override
  public void multiply(int[] to, int[] from, int at, int stride, int w, int h) {
    Idle.check(w);
    int eight = Lanes.byteBits;
    int end = at + h * stride;
    for (int x = 0; x < w; x += STEP) {
      IntVector keep = IntVector.fromArray(INTS, KEEP, Math.max(0, x + STEP - w));
      for (int i = at + x; i < end; i += stride) {
        IntVector source = IntVector.fromArray(INTS, from, i).and(keep);
        IntVector below = IntVector.fromArray(INTS, to, i);
        IntVector sourceClear = source.not().lanewise(LSHR, 24);
        IntVector belowClear = below.not().lanewise(LSHR, 24);
        ShortVector sRest = sourceClear.or(sourceClear.lanewise(LSHL, 16)).reinterpretAsShorts();
        ShortVector dRest = belowClear.or(belowClear.lanewise(LSHL, 16)).reinterpretAsShorts();
        ShortVector s = source.reinterpretAsShorts();
        ShortVector d = below.reinterpretAsShorts();
        ShortVector rb = d.and(BYTES);
        ShortVector ag = d.lanewise(LSHR, eight);
        rb = s.and(BYTES).mul(rb.add(dRest)).add(rb.mul(sRest)).add(HALVES);
        ag = s.lanewise(LSHR, eight).mul(ag.add(dRest)).add(ag.mul(sRest)).add(HALVES);
        rb = rb.add(rb.lanewise(LSHR, eight)).lanewise(LSHR, eight);
        ag = ag.add(ag.lanewise(LSHR, eight)).and(HIGH_BYTES);
        rb.reinterpretAsInts().lanewise(OR, ag.reinterpretAsInts()).intoArray(to, i);
      }
    }
  }

  @Override
  public void screen(int[] to, int[] from, int at, int stride, int w, int h) {
    Idle.check(w);
    int eight = Lanes.byteBits;
    int end = at + h * stride;
    for (int x = 0; x < w; x += STEP) {
      IntVector keep = IntVector.fromArray(INTS, KEEP, Math.max(0, x + STEP - w));
      for (int i = at + x; i < end; i += stride) {
        IntVector source = IntVector.fromArray(INTS, from, i).and(keep);
        ShortVector rest = source.not().reinterpretAsShorts();
        ShortVector d = IntVector.fromArray(INTS, to, i).reinterpretAsShorts();
        ShortVector rb = d.and(BYTES).mul(rest.and(BYTES)).add(HALVES);
        ShortVector ag = d.lanewise(LSHR, eight).mul(rest.lanewise(LSHR, eight)).add(HALVES);
        rb = rb.add(rb.lanewise(LSHR, eight)).lanewise(LSHR, eight);
        ag = ag.add(ag.lanewise(LSHR, eight)).and(HIGH_BYTES);
        rb.or(ag).reinterpretAsInts().lanewise(ADD, source).intoArray(to, i);
      }
    }
  }

  @Override
  public void mix(int[] to, int[] from, int at, int stride, int w, int h, int[] mask) {
    Idle.check(w);
    int eight = Lanes.byteBits;
    int end = at + h * stride;
    for (int x = 0; x < w; x += STEP) {
      IntVector keep = IntVector.fromArray(INTS, KEEP, Math.max(0, x + STEP - w)).and(0xFF);
      for (int i = at + x, m = x; i < end; i += stride, m += Kernels.LANES) {
        IntVector outside = IntVector.fromArray(INTS, mask, m).not().and(keep);
        ShortVector rest = outside.or(outside.lanewise(LSHL, 16)).reinterpretAsShorts();
        ShortVector cover = rest.not().and(BYTES);
        ShortVector s = IntVector.fromArray(INTS, from, i).reinterpretAsShorts();
        ShortVector d = IntVector.fromArray(INTS, to, i).reinterpretAsShorts();
        ShortVector rb = d.and(BYTES).mul(cover).add(s.and(BYTES).mul(rest)).add(HALVES);
        ShortVector ag =
            d.lanewise(LSHR, eight).mul(cover).add(s.lanewise(LSHR, eight).mul(rest)).add(HALVES);
        rb = rb.add(rb.lanewise(LSHR, eight)).lanewise(LSHR, eight);
        ag = ag.add(ag.lanewise(LSHR, eight)).and(HIGH_BYTES);
        rb.reinterpretAsInts().lanewise(OR, ag.reinterpretAsInts()).intoArray(to, i);
      }
    }
  }
}
