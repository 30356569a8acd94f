package kinora.engine.shader.internal.code;

import static java.lang.Float.floatToRawIntBits;
import static java.lang.Float.intBitsToFloat;

/** The result of each arithmetic operation, with every number given as its bits. */
public final class OpResults {
  private OpResults() {}

  /** Arguments that the operation does not have are ignored. */
  public static int of(ShaderOp op, int a, int b, int c) {
    float x = intBitsToFloat(a);
    float y = intBitsToFloat(b);
    return switch (op) {
      case SELECT -> a != 0 ? b : c;
      case ADD -> floatToRawIntBits(x + y);
      case SUBTRACT -> floatToRawIntBits(x - y);
      case MULTIPLY -> floatToRawIntBits(x * y);
      case DIVIDE -> floatToRawIntBits(x / y);
      case NEGATE -> a ^ Integer.MIN_VALUE;
      case ABS -> a & Integer.MAX_VALUE;
      case MIN -> y < x ? b : a;
      case MAX -> x < y ? b : a;
      case FLOOR -> floatToRawIntBits((float) Math.floor(x));
      case SQRT -> floatToRawIntBits((float) Math.sqrt(x));
      case SIN -> floatToRawIntBits(Elementary.sin(x));
      case COS -> floatToRawIntBits(Elementary.cos(x));
      case EXP2 -> floatToRawIntBits(Elementary.exp2(x));
      case LOG2 -> floatToRawIntBits(Elementary.log2(x));
      case LESS -> x < y ? 1 : 0;
      case LESS_OR_EQUAL -> x <= y ? 1 : 0;
      case EQUAL -> x == y ? 1 : 0;
      case INT_ADD -> a + b;
      case INT_SUBTRACT -> a - b;
      case INT_MULTIPLY -> a * b;
      case UINT_DIVIDE -> b == 0 ? a : (int) ((a & 0xFFFFFFFFL) / (b & 0xFFFFFFFFL));
      case BIT_AND, AND -> a & b;
      case BIT_OR, OR -> a | b;
      case BIT_XOR -> a ^ b;
      case SHIFT_LEFT -> a << b;
      case INT_SHIFT_RIGHT -> a >> b;
      case UINT_SHIFT_RIGHT -> a >>> b;
      case INT_LESS -> a < b ? 1 : 0;
      case INT_EQUAL -> a == b ? 1 : 0;
      case NOT -> a ^ 1;
      case TO_FLOAT -> floatToRawIntBits((float) a);
      case TO_INT -> (int) x;
      case BITS_TO_FLOAT -> a;
      case FLOAT_TO_BITS -> Float.floatToIntBits(x); // Processors differ in their NaNs.
      default -> throw new AssertionError(op + " is not arithmetic");
    };
  }
}
