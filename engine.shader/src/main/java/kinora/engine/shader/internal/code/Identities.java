package kinora.engine.shader.internal.code;

import org.jspecify.annotations.Nullable;

/**
 * Operations that need not be done. Drivers take {@code 0 * x} for 0 even if x is infinite, so
 * doing the same here keeps the backends alike.
 */
final class Identities {
  private static final int ONE = 0x3F800000;
  private static final int FRACTION = 0x7FFFFF;

  private Identities() {}

  /** Returns a cheaper value with the same result, or null. */
  static @Nullable Value simplify(CodeBuilder code, ShaderOp op, ValueKind kind, Value[] given) {
    if (op == ShaderOp.CHANGE_X || op == ShaderOp.CHANGE_Y) {
      return given[0].isConstant() ? code.real(0) : null;
    } else if (!op.isArithmetic()) {
      return null;
    }
    Value a = given[0];
    Value b = given[Math.min(1, given.length - 1)];
    Value c = given[given.length - 1];
    if (a.isConstant() && b.isConstant() && c.isConstant()) {
      return code.constant(kind, OpResults.of(op, a.immediate, b.immediate, c.immediate));
    }
    return switch (op) {
      case SELECT -> select(code, a, b, c);
      case ADD, INT_ADD, BIT_OR, BIT_XOR -> a.is(0) ? b : b.is(0) ? a : null;
      case SUBTRACT, INT_SUBTRACT, SHIFT_LEFT, INT_SHIFT_RIGHT, UINT_SHIFT_RIGHT ->
          b.is(0) ? a : null;
      case MULTIPLY -> product(a, b, ONE);
      case INT_MULTIPLY, AND -> product(a, b, 1);
      case OR -> a.is(1) || b.is(0) ? a : b.is(1) || a.is(0) ? b : null;
      case DIVIDE ->
          isPowerOfTwo(b) ? code.op(ShaderOp.MULTIPLY, a, code.op(op, code.real(1), b)) : null;
      case NEGATE, NOT -> a.op == op ? a.argument(0) : null;
      case ABS, FLOOR -> a.op == op ? a : null;
      case FLOAT_TO_BITS -> a.op == ShaderOp.BITS_TO_FLOAT ? a.argument(0) : null;
      default -> null;
    };
  }

  private static @Nullable Value product(Value a, Value b, int one) {
    return a.is(0) || b.is(one) ? a : b.is(0) || a.is(one) ? b : null;
  }

  private static @Nullable Value select(CodeBuilder code, Value test, Value yes, Value no) {
    if (test.isConstant() || yes.isSameAs(no)) {
      return test.is(0) ? no : yes;
    } else if (test.op == ShaderOp.NOT) {
      return code.select(test.argument(0), no, yes);
    } else if (yes.op == ShaderOp.SELECT && test.isSameAs(yes.argument(0))) {
      return code.select(test, yes.argument(1), no);
    } else if (no.op == ShaderOp.SELECT && test.isSameAs(no.argument(0))) {
      return code.select(test, yes, no.argument(2));
    } else if (yes.kind == ValueKind.BOOL && (yes.is(1) || no.is(0))) {
      return no.is(0) ? code.op(ShaderOp.AND, test, yes) : code.op(ShaderOp.OR, test, no);
    }
    return null;
  }

  private static boolean isPowerOfTwo(Value value) {
    int exponent = value.immediate >> 23 & 255;
    return value.isConstant() && (value.immediate & FRACTION) == 0 && Math.abs(exponent - 127) < 64;
  }
}
