package kinora.engine.shader.internal.code;

import static kinora.engine.shader.internal.code.ValueKind.BOOL;
import static kinora.engine.shader.internal.code.ValueKind.FLOAT;
import static kinora.engine.shader.internal.code.ValueKind.INT;

import org.jspecify.annotations.Nullable;

/**
 * The operations on single numbers to which all of GLSL is reduced. None has an effect, and each is
 * safe with any arguments, so a backend may compute a value for a pixel that does not need it.
 * {@link OpResults} defines those from {@link #SELECT} on.
 */
public enum ShaderOp {
  /** The immediate, as bits. A constant is in no block, and can be used anywhere. */
  CONSTANT(null),
  /** The pixel's centre, in pixels to the right of the extent's left side. */
  PIXEL_X(FLOAT),
  /** The pixel's centre, in pixels below the extent's top. */
  PIXEL_Y(FLOAT),
  /** The draw's word at the argument, as a float or an int. The argument is within the words. */
  UNIFORM(null),
  /** The variable's element at the argument, which is within it, as it is now. */
  LOAD(null),
  /** {@link Texels#sample} of the draw's texture whose slot is the immediate, at x and y. */
  SAMPLE(ValueKind.TEXEL),
  /** Of a sample, the red, green, blue or alpha, by an immediate from 0 to 3. */
  CHANNEL(FLOAT),
  /** The change to the next pixel on the right. No backend meets this. */
  CHANGE_X(FLOAT),
  /** The change to the next pixel above. No backend meets this. */
  CHANGE_Y(FLOAT),

  /** The second argument if the first is true, and otherwise the third. */
  SELECT(null),

  ADD(FLOAT),
  SUBTRACT(FLOAT),
  MULTIPLY(FLOAT),
  DIVIDE(FLOAT),
  NEGATE(FLOAT),
  ABS(FLOAT),
  /** If either is NaN, a GPU may give either. So for {@link #MAX}. */
  MIN(FLOAT),
  MAX(FLOAT),
  FLOOR(FLOAT),
  SQRT(FLOAT),
  SIN(FLOAT),
  COS(FLOAT),
  EXP2(FLOAT),
  LOG2(FLOAT),
  LESS(BOOL),
  LESS_OR_EQUAL(BOOL),
  EQUAL(BOOL),

  INT_ADD(INT),
  INT_SUBTRACT(INT),
  INT_MULTIPLY(INT),
  /** As unsigned numbers. A divisor of 0 counts as 1. */
  UINT_DIVIDE(INT),
  BIT_AND(INT),
  BIT_OR(INT),
  BIT_XOR(INT),
  /** Like each shift, by the low five bits of the second argument. */
  SHIFT_LEFT(INT),
  INT_SHIFT_RIGHT(INT),
  UINT_SHIFT_RIGHT(INT),
  INT_LESS(BOOL),
  INT_EQUAL(BOOL),

  AND(BOOL),
  OR(BOOL),
  NOT(BOOL),

  TO_FLOAT(FLOAT),
  /** Towards zero. The argument is one that fits. */
  TO_INT(INT),
  BITS_TO_FLOAT(FLOAT),
  FLOAT_TO_BITS(INT);

  final @Nullable ValueKind result;

  ShaderOp(@Nullable ValueKind result) {
    this.result = result;
  }

  /** Returns whether the result follows from the arguments alone. */
  public boolean isArithmetic() {
    return compareTo(SELECT) >= 0;
  }
}
