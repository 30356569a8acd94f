package kinora.backend.software.internal.desktop.vector;

import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.OR;
import static jdk.incubator.vector.VectorOperators.XOR;
import static kinora.backend.software.internal.desktop.vector.Lanes.BYTES;
import static kinora.backend.software.internal.desktop.vector.Lanes.COLUMNS;
import static kinora.backend.software.internal.desktop.vector.Lanes.FLOATS;
import static kinora.backend.software.internal.desktop.vector.Lanes.HALVES;
import static kinora.backend.software.internal.desktop.vector.Lanes.HIGH_BYTES;
import static kinora.backend.software.internal.desktop.vector.Lanes.INTS;
import static kinora.backend.software.internal.desktop.vector.Lanes.KEEP;
import static kinora.backend.software.internal.desktop.vector.Lanes.STEP;
import static kinora.backend.software.internal.kernel.EdgePieces.AT;
import static kinora.backend.software.internal.kernel.EdgePieces.BITS;
import static kinora.backend.software.internal.kernel.EdgePieces.DEPTH;
import static kinora.backend.software.internal.kernel.EdgePieces.FIELDS;
import static kinora.backend.software.internal.kernel.EdgePieces.FROM;
import static kinora.backend.software.internal.kernel.EdgePieces.NEXT;
import static kinora.backend.software.internal.kernel.EdgePieces.PIXEL;
import static kinora.backend.software.internal.kernel.EdgePieces.ROWS;
import static kinora.backend.software.internal.kernel.EdgePieces.RUN;
import static kinora.backend.software.internal.kernel.EdgePieces.RUN_BITS;
import static kinora.backend.software.internal.kernel.EdgePieces.SIGN;
import static kinora.backend.software.internal.kernel.EdgePieces.SLOPE;
import static kinora.backend.software.internal.kernel.EdgePieces.SLOPE_BITS;
import static kinora.backend.software.internal.kernel.EdgePieces.TO;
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
import jdk.incubator.vector.ShortVector;
import kinora.backend.software.internal.kernel.CellBlock;
import kinora.backend.software.internal.kernel.Coverage;
import kinora.backend.software.internal.kernel.EdgePieces;
import kinora.backend.software.internal.kernel.GridLines;
import kinora.backend.software.internal.kernel.Stripe;

/** Makes masks a vector at a time. */
class VectorCoverage extends Coverage {
  @Override
  public void lines(GridLines lines, float left, float top, int w, int h, float radius) {
    Idle.check(w);
    float inverse = 1 / radius;
    int limit = Float.floatToRawIntBits(radius);
    int count = Math.max(w, h) + 1;
    for (int i = 0; i < count; i += Math.min(count, STEP)) {
      FloatVector steps = FloatVector.fromArray(FLOATS, COUNTING, i);
      IntVector bitsX = steps.add(left).reinterpretAsInts();
      FloatVector distanceX = bitsX.and(Integer.MAX_VALUE).min(limit).reinterpretAsFloats();
      FloatVector tX = distanceX.mul(inverse);
      FloatVector restX = FloatVector.broadcast(FLOATS, radius).sub(distanceX);
      FloatVector curveX =
          tX.mul(C5).add(C4).mul(tX).add(C3).mul(tX).add(C2).mul(tX).add(C1).mul(tX).add(C0);
      distanceX.intoArray(lines.distance, i);
      bitsX.and(Integer.MIN_VALUE).or(UNIT).reinterpretAsFloats().intoArray(lines.side, i);
      restX.mul(radius).sqrt().mul(restX).mul(curveX).intoArray(lines.tail, i);
      IntVector bitsY = steps.add(top).reinterpretAsInts();
      FloatVector distanceY = bitsY.and(Integer.MAX_VALUE).min(limit).reinterpretAsFloats();
      FloatVector tY = distanceY.mul(inverse);
      FloatVector restY = FloatVector.broadcast(FLOATS, radius).sub(distanceY);
      FloatVector curveY =
          tY.mul(C5).add(C4).mul(tY).add(C3).mul(tY).add(C2).mul(tY).add(C1).mul(tY).add(C0);
      distanceY.intoArray(lines.distance, GridLines.ROWS + i);
      bitsY
          .and(Integer.MIN_VALUE)
          .or(Float.floatToRawIntBits(255))
          .reinterpretAsFloats()
          .intoArray(lines.side, GridLines.ROWS + i);
      distanceY
          .mul(distanceY)
          .mul(-1)
          .add(radius * radius)
          .intoArray(lines.reach, GridLines.ROWS + i);
      restY.mul(radius).sqrt().mul(restY).mul(curveY).intoArray(lines.tail, GridLines.ROWS + i);
    }
  }

  @Override
  public void disc(GridLines lines, float radius, int w, int h, int[] mask, int stride) {
    Idle.check(w);
    float square = radius * radius;
    FloatVector quarter = FloatVector.broadcast(FLOATS, square * C0);
    for (int x = 0; x < w; x += Math.min(w, STEP)) {
      FloatVector x0 = FloatVector.fromArray(FLOATS, lines.distance, x);
      FloatVector x1 = FloatVector.fromArray(FLOATS, lines.distance, x + 1);
      FloatVector side0 = FloatVector.fromArray(FLOATS, lines.side, x);
      FloatVector side1 = FloatVector.fromArray(FLOATS, lines.side, x + 1);
      FloatVector rest0 = quarter.sub(FloatVector.fromArray(FLOATS, lines.tail, x)).mul(side0);
      FloatVector rest1 = quarter.sub(FloatVector.fromArray(FLOATS, lines.tail, x + 1)).mul(side1);
      FloatVector square0 = x0.mul(x0);
      FloatVector square1 = x1.mul(x1);
      FloatVector signed0 = x0.mul(side0);
      FloatVector signed1 = x1.mul(side1);
      FloatVector above = x0;
      for (int y = GridLines.ROWS, i = x, end = (h + 1) * stride; i < end; y++, i += stride) {
        FloatVector distance = FloatVector.broadcast(FLOATS, lines.distance[y]);
        FloatVector tail = FloatVector.broadcast(FLOATS, lines.tail[y]);
        FloatVector reach = FloatVector.broadcast(FLOATS, lines.reach[y]);
        FloatVector corner0 =
            rest0.sub(side0.mul(tail)).blend(signed0.mul(distance), square0.lt(reach));
        FloatVector corner1 =
            rest1.sub(side1.mul(tail)).blend(signed1.mul(distance), square1.lt(reach));
        FloatVector below = corner1.sub(corner0).mul(lines.side[y]);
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
    Idle.check(w);
    float major = stripe.major;
    float upper = stripe.upper;
    float lower = stripe.lower;
    float down = stripe.normalY;
    float curve = stripe.curve;
    float scale = stripe.scale;
    int whole = Float.floatToRawIntBits(major + stripe.minor);
    int corner = Float.floatToRawIntBits(stripe.minor);
    int step = Math.max(LANES, w); // As a constant, it would get this short loop unrolled.
    for (int x = 0; x < w; x += STEP) {
      FloatVector v = FloatVector.fromArray(FLOATS, COUNTING, x).mul(stripe.normalX).add(offset);
      for (int i = x, end = h * LANES; i < end; i += step) {
        IntVector depth0 =
            FloatVector.broadcast(FLOATS, upper).add(v).reinterpretAsInts().max(0).min(whole);
        IntVector depth1 =
            FloatVector.broadcast(FLOATS, lower).add(v).reinterpretAsInts().max(0).min(whole);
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
        v = FloatVector.broadcast(FLOATS, down).add(v);
      }
    }
  }

  @Override
  public void deposit(EdgePieces pieces, int[] cells, int stride) {
    Idle.check(pieces.size);
    int[] data = pieces.data;
    for (int p = 0; p < pieces.size; p += FIELDS) {
      int from = data[p + FROM];
      int to = data[p + TO];
      int least = Math.min(from, to);
      int most = Math.max(from, to);
      IntVector slope = IntVector.broadcast(INTS, data[p + SLOPE]);
      IntVector sign = IntVector.broadcast(INTS, data[p + SIGN]);
      int run = data[p + RUN];
      for (int column = least >> BITS & -STEP;
          column << BITS < most;
          column += Math.min(stride, STEP)) {
        // Here x counts from the piece's upper end.
        IntVector left =
            IntVector.fromArray(INTS, COLUMNS, 0)
                .lanewise(LSHL, BITS - 8)
                .add((column << BITS) - from);
        IntVector right = left.add(PIXEL);
        IntVector upper = left.max(0).min(right);
        IntVector carried = IntVector.zero(INTS);
        int next = data[p + NEXT];
        int depth = data[p + DEPTH];
        int at = data[p + AT] + column;
        int end = at + data[p + ROWS] * stride;
        while (at < end) {
          int along = Math.min(Math.max(next >> RUN_BITS, least), most);
          int x = to - from + ((along - to) & (at + stride - end) >> 31);
          IntVector lower = left.max(x).min(right);
          IntVector wide = lower.sub(upper).mul(sign);
          IntVector below =
              lower.add(upper).mul(slope).lanewise(ASHR, SLOPE_BITS).add(depth).mul(wide);
          IntVector.fromArray(INTS, cells, at)
              .add(carried)
              .add(wide.lanewise(LSHL, BITS + 1).sub(below))
              .intoArray(cells, at);
          upper = lower;
          carried = below;
          next += run;
          depth -= 2 * PIXEL;
          at += stride;
        }
        IntVector.fromArray(INTS, cells, at).add(carried).intoArray(cells, at);
      }
    }
  }

  @Override
  public void fill(int[] to, int at, int stride, CellBlock block, int color) {
    int w = block.width;
    Idle.check(w);
    int eight = Lanes.byteBits;
    IntVector colorRb = IntVector.broadcast(INTS, color & 0xFF00FF);
    IntVector colorAg = IntVector.broadcast(INTS, color >>> 8 & 0xFF00FF);
    int[] cells = block.cells;
    int limit = block.limit;
    int step = block.stride;
    int end = at + block.rows * stride;
    int above = block.winding;
    for (int x = (w - 1) & -STEP; x >= 0; x -= Math.min(step, STEP)) {
      IntVector keep = IntVector.fromArray(INTS, KEEP, Math.max(0, x + STEP - w)).and(0xFF);
      IntVector sum = IntVector.broadcast(INTS, above);
      int cell = block.at + x;
      for (int i = at + x; i < end; i += stride, cell += step) {
        IntVector total = IntVector.fromArray(INTS, cells, cell).add(sum);
        IntVector.zero(INTS).intoArray(cells, cell);
        sum = total;
        IntVector phase = total.abs().min(limit).and(2 * ONE - 1);
        IntVector area = phase.min(IntVector.broadcast(INTS, 2 * ONE).sub(phase));
        IntVector cover = area.mul(255).add(ONE / 2).lanewise(ASHR, WINDING_BITS).and(keep);
        ShortVector pixel = IntVector.fromArray(INTS, to, i).reinterpretAsShorts();
        ShortVector rb = cover.mul(colorRb).reinterpretAsShorts().add(HALVES);
        ShortVector ag = cover.mul(colorAg).reinterpretAsShorts().add(HALVES);
        IntVector clear =
            ag.add(ag.lanewise(LSHR, eight))
                .lanewise(XOR, HIGH_BYTES)
                .reinterpretAsInts()
                .lanewise(LSHR, 24);
        rb = pixel.and(BYTES).reinterpretAsInts().mul(clear).reinterpretAsShorts().add(rb);
        ag =
            pixel
                .lanewise(LSHR, eight)
                .reinterpretAsInts()
                .mul(clear)
                .reinterpretAsShorts()
                .add(ag);
        rb = rb.add(rb.lanewise(LSHR, eight)).lanewise(LSHR, eight);
        ag = ag.add(ag.lanewise(LSHR, eight)).and(HIGH_BYTES);
        rb.reinterpretAsInts().lanewise(OR, ag.reinterpretAsInts()).intoArray(to, i);
      }
      IntVector.fromArray(INTS, cells, cell).add(sum).intoArray(cells, cell);
      block.winding = cells[cell];
      IntVector.zero(INTS).intoArray(cells, cell);
    }
  }

  @Override
  public void accumulate(CellBlock block, int[] mask) {
    Idle.check(block.width);
    int[] cells = block.cells;
    int limit = block.limit;
    int step = block.stride;
    int stop = block.at + (block.rows + 1) * step;
    IntVector above = IntVector.broadcast(INTS, block.winding);
    for (int x = LANES - STEP; x >= 0; x -= STEP) {
      IntVector sum = above;
      for (int i = x, cell = block.at + x; cell < stop; i += LANES, cell += step) {
        IntVector total = IntVector.fromArray(INTS, cells, cell).add(sum);
        IntVector.zero(INTS).intoArray(cells, cell);
        sum = total;
        IntVector phase = total.abs().min(limit).and(2 * ONE - 1);
        IntVector area = phase.min(IntVector.broadcast(INTS, 2 * ONE).sub(phase));
        area.mul(255).add(ONE / 2).lanewise(ASHR, WINDING_BITS).intoArray(mask, i);
      }
      IntVector.zero(INTS).add(sum).intoArray(mask, block.rows * LANES + x);
    }
    block.winding = mask[block.rows * LANES];
  }
}
