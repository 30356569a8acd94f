package kinora.engine.shader.internal.library;

import static kinora.engine.shader.internal.code.ShaderOp.*;

import kinora.engine.shader.internal.code.CodeBuilder;
import kinora.engine.shader.internal.code.ShaderOp;
import kinora.engine.shader.internal.code.Value;
import kinora.engine.shader.internal.type.GlslType.Base;

/** Arithmetic on single numbers, which also settles what GLSL leaves undefined. */
public final class ScalarMath {
  private static final double INT_RANGE = 0x1p31;

  public final CodeBuilder code;

  public ScalarMath(CodeBuilder code) {
    this.code = code;
  }

  public Value real(double number) {
    return code.real(number);
  }

  public Value add(Value a, Value b) {
    return code.op(ADD, a, b);
  }

  public Value subtract(Value a, Value b) {
    return code.op(SUBTRACT, a, b);
  }

  public Value multiply(Value a, Value b) {
    return code.op(MULTIPLY, a, b);
  }

  Value add(Value a, double b) {
    return add(a, real(b));
  }

  Value multiply(Value a, double b) {
    return multiply(a, real(b));
  }

  Value divide(Value a, Value b) {
    return code.op(DIVIDE, a, b);
  }

  Value negate(Value x) {
    return code.op(NEGATE, x);
  }

  Value abs(Value x) {
    return code.op(ABS, x);
  }

  Value floor(Value x) {
    return code.op(FLOOR, x);
  }

  Value less(Value a, Value b) {
    return code.op(LESS, a, b);
  }

  Value isNegative(Value x) {
    return less(x, real(0));
  }

  Value not(Value truth) {
    return code.op(NOT, truth);
  }

  /** Applies an operation on ints whose second argument is a constant. */
  Value bits(ShaderOp op, Value a, int b) {
    return code.op(op, a, code.integer(b));
  }

  /** A constant comes first, so that it is what NaN gives, as on a GPU. */
  Value min(Value a, Value b) {
    return b.isConstant() ? code.op(MIN, b, a) : code.op(MIN, a, b);
  }

  Value max(Value a, Value b) {
    return b.isConstant() ? code.op(MAX, b, a) : code.op(MAX, a, b);
  }

  Value clamp(Value x, double low, double high) {
    return min(max(x, real(low)), real(high));
  }

  Value min(Base base, Value a, Value b) {
    return base == Base.FLOAT ? min(a, b) : code.select(less(base, b, a), b, a);
  }

  Value max(Base base, Value a, Value b) {
    return base == Base.FLOAT ? max(a, b) : code.select(less(base, a, b), b, a);
  }

  /** Brings an index into an array. */
  public Value clampIndex(Base base, Value index, int length) {
    return min(
        base,
        base == Base.INT ? max(base, index, code.integer(0)) : index,
        code.integer(length - 1));
  }

  Value less(Base base, Value a, Value b) {
    if (base == Base.UINT) {
      return code.op(
          INT_LESS, bits(BIT_XOR, a, Integer.MIN_VALUE), bits(BIT_XOR, b, Integer.MIN_VALUE));
    }
    return code.op(base == Base.FLOAT ? LESS : INT_LESS, a, b);
  }

  /** Applies one of the six comparisons. */
  public Value compare(String operator, Base base, Value a, Value b) {
    return switch (operator) {
      case "<" -> less(base, a, b);
      case ">" -> less(base, b, a);
      case "<=" -> base == Base.FLOAT ? code.op(LESS_OR_EQUAL, a, b) : not(less(base, b, a));
      case ">=" -> compare("<=", base, b, a);
      case "!=" -> not(compare("==", base, a, b));
      default ->
          base == Base.BOOL
              ? code.select(a, b, not(b))
              : code.op(base == Base.FLOAT ? EQUAL : INT_EQUAL, a, b);
    };
  }

  /** Applies an operator whose result is of the left side's type. */
  Value arithmetic(String operator, Base base, Value a, Value b) {
    boolean real = base == Base.FLOAT;
    return switch (operator) {
      case "+" -> code.op(real ? ADD : INT_ADD, a, b);
      case "-" -> code.op(real ? SUBTRACT : INT_SUBTRACT, a, b);
      case "*" -> code.op(real ? MULTIPLY : INT_MULTIPLY, a, b);
      case "/" -> real ? divide(a, b) : quotient(base, a, b);
      case "%" -> {
        Value rest = code.op(INT_SUBTRACT, a, code.op(INT_MULTIPLY, quotient(base, a, b), b));
        yield code.select(bits(INT_EQUAL, b, 0), b, rest);
      }
      case "&" -> code.op(BIT_AND, a, b);
      case "|" -> code.op(BIT_OR, a, b);
      case "^" -> code.op(BIT_XOR, a, b);
      case "<<" -> code.op(SHIFT_LEFT, a, b);
      default -> code.op(base == Base.INT ? INT_SHIFT_RIGHT : UINT_SHIFT_RIGHT, a, b);
    };
  }

  private Value quotient(Base base, Value a, Value b) {
    if (base == Base.INT) {
      Value size = quotient(Base.UINT, magnitude(a), magnitude(b));
      return withSignOf(code.op(BIT_XOR, a, b), size);
    }
    return b.isConstant() && Integer.bitCount(b.immediate) == 1
        ? bits(UINT_SHIFT_RIGHT, a, Integer.numberOfTrailingZeros(b.immediate))
        : code.op(UINT_DIVIDE, a, b);
  }

  Value magnitude(Value whole) {
    return withSignOf(whole, whole);
  }

  /** Negates an int if another is negative. */
  private Value withSignOf(Value signed, Value whole) {
    Value sign = bits(INT_SHIFT_RIGHT, signed, 31);
    return code.op(INT_SUBTRACT, code.op(BIT_XOR, whole, sign), sign);
  }

  public Value convert(Value value, Base from, Base to) {
    if (from == to || (from.isWhole() && to.isWhole())) {
      return value;
    } else if (to == Base.BOOL) {
      return compare("!=", from, value, code.constant(value.kind, 0));
    } else if (from == Base.BOOL) {
      return code.select(
          value, convert(code.integer(1), Base.INT, to), code.constant(to.kind(), 0));
    } else if (from == Base.INT) {
      return code.op(TO_FLOAT, value);
    } else if (from == Base.UINT) {
      Value high = code.op(TO_FLOAT, bits(UINT_SHIFT_RIGHT, value, 16));
      return add(multiply(high, 0x1p16), code.op(TO_FLOAT, bits(BIT_AND, value, 0xFFFF)));
    } else if (to == Base.INT) {
      return code.op(TO_INT, clamp(value, -INT_RANGE, INT_RANGE - 128));
    }
    Value fitted = clamp(value, -INT_RANGE, 2 * INT_RANGE - 256);
    return code.op(
        TO_INT, code.select(less(fitted, real(INT_RANGE)), fitted, add(fitted, -2 * INT_RANGE)));
  }
}
