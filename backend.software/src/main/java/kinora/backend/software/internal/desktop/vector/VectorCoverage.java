package kinora.backend.software.internal.desktop.vector;

import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static kinora.backend.software.internal.desktop.vector.Lanes.FLOATS;
import static kinora.backend.software.internal.desktop.vector.Lanes.INTS;
import static kinora.backend.software.internal.desktop.vector.Lanes.STEP;
import static kinora.backend.software.internal.kernel.GridLines.C0;
import static kinora.backend.software.internal.kernel.GridLines.C1;
import static kinora.backend.software.internal.kernel.GridLines.C2;
import static kinora.backend.software.internal.kernel.GridLines.C3;
import static kinora.backend.software.internal.kernel.GridLines.C4;
import static kinora.backend.software.internal.kernel.GridLines.C5;
import static kinora.backend.software.internal.kernel.Kernels.COUNTING;
import static kinora.backend.software.internal.kernel.Kernels.LANES;
import static kinora.backend.software.internal.kernel.Rounding.UNIT;
import static kinora.backend.software.internal.kernel.Rounding.WHOLE;
import static kinora.backend.software.internal.kernel.Rounding.ZERO;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import kinora.backend.software.internal.kernel.Coverage;
import kinora.backend.software.internal.kernel.GridLines;
import kinora.backend.software.internal.kernel.Stripe;

/** Makes masks a vector at a time. */
final class VectorCoverage extends Coverage {
  @Override
  public void lines(GridLines lines, float first, int count, float radius) {
    float inverse = 1 / radius;
    int limit = Float.floatToRawIntBits(radius);
    for (int i = 0; i < count; i += STEP) {
      IntVector offset = FloatVector.fromArray(FLOATS, COUNTING, i).add(first).reinterpretAsInts();
      FloatVector distance = offset.and(Integer.MAX_VALUE).min(limit).reinterpretAsFloats();
      FloatVector t = distance.mul(inverse);
      FloatVector rest = FloatVector.broadcast(FLOATS, radius).sub(distance);
      FloatVector curve =
          t.mul(C5).add(C4).mul(t).add(C3).mul(t).add(C2).mul(t).add(C1).mul(t).add(C0);
      distance.intoArray(lines.distance, i);
      offset.and(Integer.MIN_VALUE).or(UNIT).reinterpretAsFloats().intoArray(lines.side, i);
      rest.mul(radius).sqrt().mul(rest).mul(curve).intoArray(lines.tail, i);
    }
  }

  // A corner's value is the disc's signed area between it and the axes: a rectangle if the corner
  // is inside, else a quarter less the two tails. A pixel's area is the difference across and down.
  @Override
  public void disc(
      GridLines columns, GridLines rows, float radius, int w, int h, int[] mask, int stride) {
    float square = radius * radius;
    FloatVector quarter = FloatVector.broadcast(FLOATS, square * C0);
    for (int x = 0; x < w; x += STEP) {
      FloatVector x0 = FloatVector.fromArray(FLOATS, columns.distance, x);
      FloatVector x1 = FloatVector.fromArray(FLOATS, columns.distance, x + 1);
      FloatVector side0 = FloatVector.fromArray(FLOATS, columns.side, x);
      FloatVector side1 = FloatVector.fromArray(FLOATS, columns.side, x + 1);
      FloatVector rest0 = quarter.sub(FloatVector.fromArray(FLOATS, columns.tail, x)).mul(side0);
      FloatVector rest1 =
          quarter.sub(FloatVector.fromArray(FLOATS, columns.tail, x + 1)).mul(side1);
      FloatVector square0 = x0.mul(x0);
      FloatVector square1 = x1.mul(x1);
      FloatVector signed0 = x0.mul(side0);
      FloatVector signed1 = x1.mul(side1);
      FloatVector above = x0;
      for (int y = 0, i = x, end = (h + 1) * stride; i < end; y++, i += stride) {
        FloatVector distance = FloatVector.broadcast(FLOATS, rows.distance[y]);
        FloatVector tail = FloatVector.broadcast(FLOATS, rows.tail[y]);
        FloatVector reach = FloatVector.broadcast(FLOATS, square).sub(distance.mul(distance));
        FloatVector corner0 =
            rest0.sub(side0.mul(tail)).blend(signed0.mul(distance), square0.lt(reach));
        FloatVector corner1 =
            rest1.sub(side1.mul(tail)).blend(signed1.mul(distance), square1.lt(reach));
        FloatVector below = corner1.sub(corner0).mul(rows.side[y] * 255);
        below
            .sub(above)
            .add(WHOLE)
            .reinterpretAsInts()
            .max(ZERO)
            .min(ZERO + 255)
            .intoArray(mask, i);
        above = below;
      }
    }
  }

  @Override
  public void stripe(Stripe stripe, float offset, int w, int h, int[] mask) {
    float major = stripe.major;
    float upper = stripe.upper;
    float lower = stripe.lower;
    float down = stripe.normalY;
    float curve = 0.5f / stripe.minor;
    float scale = 255 / major;
    int whole = Float.floatToRawIntBits(major + stripe.minor);
    int corner = Float.floatToRawIntBits(stripe.minor);
    int step = Math.max(LANES, w); // As a constant, it would get this short loop unrolled.
    for (int x = 0; x < w; x += STEP) {
      FloatVector v = FloatVector.fromArray(FLOATS, COUNTING, x).mul(stripe.normalX).add(offset);
      for (int i = x, end = h * LANES; i < end; i += step) {
        IntVector depth0 = v.add(upper).reinterpretAsInts().max(0).min(whole);
        IntVector depth1 = v.add(lower).reinterpretAsInts().max(0).min(whole);
        FloatVector t0 = depth0.reinterpretAsFloats();
        FloatVector t1 = depth1.reinterpretAsFloats();
        FloatVector p0 = depth0.min(corner).reinterpretAsFloats();
        FloatVector p1 = depth1.min(corner).reinterpretAsFloats();
        FloatVector q0 = t0.sub(major).reinterpretAsInts().max(0).reinterpretAsFloats();
        FloatVector q1 = t1.sub(major).reinterpretAsInts().max(0).reinterpretAsFloats();
        FloatVector side0 = t0.sub(p0).add(p0.mul(p0).sub(q0.mul(q0)).mul(curve));
        FloatVector side1 = t1.sub(p1).add(p1.mul(p1).sub(q1.mul(q1)).mul(curve));
        IntVector level = side0.sub(side1).mul(scale).add(WHOLE).reinterpretAsInts();
        level.max(ZERO).min(ZERO + 255).intoArray(mask, i);
        v = v.add(down);
      }
    }
  }

  @Override
  public int accumulate(
      int[] cells, int at, int stride, int rows, int winding, int limit, int[] mask) {
    int end = rows * LANES;
    int stop = at + rows * stride;
    for (int x = 0; x < LANES; x += STEP) {
      IntVector sum = IntVector.broadcast(INTS, winding);
      for (int i = x, cell = at + x; cell < stop; i += LANES, cell += stride) {
        sum = sum.add(IntVector.fromArray(INTS, cells, cell));
        IntVector.zero(INTS).intoArray(cells, cell);
        IntVector phase = sum.abs().min(limit).and(2 * ONE - 1);
        IntVector area = phase.min(IntVector.broadcast(INTS, 2 * ONE).sub(phase));
        area.lanewise(LSHL, 8)
            .sub(area)
            .add(ONE / 2)
            .lanewise(ASHR, WINDING_BITS)
            .intoArray(mask, i);
      }
      sum.intoArray(mask, end + x);
    }
    return mask[end];
  }
}
