package kinora.backend.software.internal.lane;

/** One of each family of kernels. A parameter that is no operand is given as a uniform one. */
public record LaneKernels(
    RealLanes reals, FunctionLanes functions, IntLanes ints, PixelLanes pixels)
    implements LaneRunner {
  /** The kernels in plain Java. */
  public static final LaneKernels SCALAR =
      new LaneKernels(new RealLanes(), new FunctionLanes(), new IntLanes(), new PixelLanes());

  @Override
  public void run(LaneCall call, int from, int to) {
    float[] out = call.out;
    LaneOperand a = call.a;
    LaneOperand b = call.b;
    LaneScratch scratch = call.scratch;
    switch (call.op) {
      case COPY -> reals.copy(out, a, from, to);
      case ADD -> reals.add(out, a, b, from, to);
      case SUBTRACT -> reals.subtract(out, a, b, from, to);
      case MULTIPLY -> reals.multiply(out, a, b, from, to);
      case MULTIPLY_ADD -> reals.multiplyAdd(out, a, b, call.c, from, to);
      case ADD_PRODUCTS -> reals.addProducts(out, a, b, call.c, call.d, from, to);
      case DIVIDE -> reals.divide(out, a, b, from, to);
      case MIN -> reals.min(out, a, b, from, to);
      case MAX -> reals.max(out, a, b, from, to);
      case CLAMP -> reals.clamp(out, a, b.offset, call.c.offset, from, to);
      case LESS -> reals.less(out, a, b, from, to);
      case LESS_OR_EQUAL -> reals.lessOrEqual(out, a, b, from, to);
      case EQUAL -> reals.equal(out, a, b, from, to);
      case SELECT -> reals.select(out, a, b, call.c, from, to);
      case SELECT_LESS -> reals.selectLess(out, a, b, call.c, call.d, from, to);
      case ABS -> functions.abs(out, a, from, to);
      case FLOOR -> functions.floor(out, a, from, to);
      case FRACT -> functions.fract(out, a, from, to);
      case SQRT -> functions.sqrt(out, a, b.offset, from, to);
      case SINE -> functions.sine(out, a, b.offset, from, to);
      case EXP2 -> functions.exp2(out, a, from, to);
      case LOG2 -> functions.log2(out, a, from, to);
      case TO_INT -> functions.toInt(out, a, from, to);
      case TO_BITS -> functions.toBits(out, a, from, to);
      case INT_ADD -> ints.intAdd(out, a, b, from, to);
      case INT_MULTIPLY -> ints.intMultiply(out, a, b, from, to);
      case AND -> ints.and(out, a, b, from, to);
      case XOR -> ints.xor(out, a, b, from, to);
      case SHIFT_LEFT -> ints.shiftLeft(out, a, b, from, to);
      case SHIFT_RIGHT -> ints.shiftRight(out, a, b, from, to);
      case UNSIGNED_SHIFT_RIGHT -> ints.unsignedShiftRight(out, a, b, from, to);
      case INT_LESS -> ints.intLess(out, a, b, from, to);
      case INT_EQUAL -> ints.intEqual(out, a, b, from, to);
      case INT_SELECT -> ints.intSelect(out, a, b, call.c, from, to);
      case TO_FLOAT -> ints.toFloat(out, a, from, to);
      case PARK -> pixels.park(scratch, a, b.flip, from, to);
      case RESUME -> pixels.resume(scratch, a.flip, b.flip, from, to);
      case TAPS -> pixels.taps(b.flip == 0 ? scratch.across : scratch.down, a, from, to);
      case NEAREST -> pixels.nearest(out, scratch, a.flip, from, to);
      case BILINEAR -> pixels.bilinear(out, scratch, a.flip, from, to);
      case PACK -> pixels.pack(scratch, a, b, call.c, call.d, from, to);
    }
  }
}
