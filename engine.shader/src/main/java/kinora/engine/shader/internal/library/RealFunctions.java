package kinora.engine.shader.internal.library;

import static kinora.engine.shader.internal.code.ShaderOp.*;

import kinora.engine.shader.internal.code.CodeBuilder;
import kinora.engine.shader.internal.code.Value;

/** The built-in functions that work on each float by itself. */
final class RealFunctions {
  private static final double LN_2 = 0.6931471805599453;
  private static final int INFINITY = 0x7F800000;
  private static final int MOST_MULTIPLIED_POWER = 64;

  /** Abramowitz and Stegun's 4.4.49, in powers of x squared, and 4.4.46. Each errs by 2e-8. */
  private static final double[] ATAN = {
    1,
    -0.3333314528,
    0.1999355085,
    -0.1420889944,
    0.1065626393,
    -0.07528964,
    0.0429096138,
    -0.0161657367,
    0.0028662257
  };

  private static final double[] ACOS = {
    Math.PI / 2,
    -0.2145988016,
    0.0889789874,
    -0.0501743046,
    0.030891881,
    -0.0170881256,
    0.0066700901,
    -0.0012624911
  };

  private final ScalarMath m;
  private final CodeBuilder code;

  RealFunctions(ScalarMath math) {
    m = math;
    code = math.code;
  }

  Value apply(String name, Value x) {
    return switch (name) {
      case "radians" -> m.multiply(x, Math.PI / 180);
      case "degrees" -> m.multiply(x, 180 / Math.PI);
      case "sin" -> code.op(SIN, x);
      case "cos" -> code.op(COS, x);
      case "tan" -> m.divide(code.op(SIN, x), code.op(COS, x));
      case "asin" -> oddly(x, m.subtract(m.real(Math.PI / 2), acosOfSize(x)));
      case "acos" -> mirrored(m.isNegative(x), Math.PI, acosOfSize(x));
      case "atan" -> atan(x, m.real(1));
      case "sinh" -> m.multiply(m.subtract(exp(x), exp(m.negate(x))), 0.5);
      case "cosh" -> m.multiply(m.add(exp(x), exp(m.negate(x))), 0.5);
      case "tanh" -> {
        Value e = exp(m.multiply(m.clamp(x, -10, 10), 2));
        yield m.divide(m.add(e, -1), m.add(e, 1));
      }
      case "asinh" -> oddly(x, log(m.add(m.abs(x), sqrt(m.add(m.multiply(x, x), 1)))));
      case "acosh" -> log(m.add(m.max(x, m.real(1)), sqrt(m.add(m.multiply(m.abs(x), x), -1))));
      case "atanh" -> {
        Value within = m.clamp(x, -1, 1);
        yield m.multiply(log(m.divide(m.add(within, 1), m.subtract(m.real(1), within))), 0.5);
      }
      case "exp" -> exp(x);
      case "exp2" -> code.op(EXP2, x);
      case "log" -> log(x);
      case "log2" -> code.op(LOG2, m.max(x, m.real(0)));
      case "sqrt" -> sqrt(x);
      case "inversesqrt" -> m.divide(m.real(1), sqrt(x));
      case "abs" -> m.abs(x);
      case "sign" -> oddly(x, code.select(code.op(EQUAL, x, m.real(0)), m.real(0), m.real(1)));
      case "floor" -> m.floor(x);
      case "ceil" -> m.negate(m.floor(m.negate(x)));
      case "trunc" -> oddly(x, m.floor(m.abs(x)));
      case "round", "roundEven" -> round(x);
      case "fract" -> m.subtract(x, m.floor(x));
      case "isnan" -> code.op(INT_LESS, code.integer(INFINITY), sizeBits(x));
      case "isinf" -> m.bits(INT_EQUAL, sizeBits(x), INFINITY);
      case "dFdx" -> code.op(CHANGE_X, x);
      case "dFdy" -> code.op(CHANGE_Y, x);
      case "fwidth" -> m.add(m.abs(code.op(CHANGE_X, x)), m.abs(code.op(CHANGE_Y, x)));
      default -> throw new AssertionError(name);
    };
  }

  Value apply(String name, Value a, Value b) {
    return switch (name) {
      case "atan" -> atan(a, b);
      case "pow" -> pow(m.abs(a), b);
      case "mod" -> m.subtract(a, m.multiply(b, m.floor(m.divide(a, b))));
      case "step" -> code.select(m.less(b, a), m.real(0), m.real(1));
      case "matrixCompMult" -> m.multiply(a, b);
      default -> throw new AssertionError(name);
    };
  }

  /** Is exact at both ends. */
  Value mix(Value from, Value to, Value part) {
    return m.add(m.multiply(from, m.subtract(m.real(1), part)), m.multiply(to, part));
  }

  Value smoothstep(Value low, Value high, Value x) {
    Value t = m.clamp(m.divide(m.subtract(x, low), m.subtract(high, low)), 0, 1);
    return m.multiply(m.multiply(t, t), m.add(m.multiply(t, -2), 3));
  }

  Value sqrt(Value x) {
    return code.op(SQRT, m.max(x, m.real(0)));
  }

  /** Takes a half to the even side. */
  Value round(Value x) {
    Value below = m.floor(x);
    Value half = m.multiply(below, 0.5);
    Value middle = m.add(below, 0.5);
    Value odd = m.less(m.floor(half), half);
    Value tie = code.op(AND, m.less(below, x), code.op(EQUAL, x, middle));
    return code.select(
        code.op(OR, m.less(middle, x), code.op(AND, tie, odd)), m.add(below, 1), below);
  }

  private Value exp(Value x) {
    return code.op(EXP2, m.multiply(x, 1 / LN_2));
  }

  private Value log(Value x) {
    return m.multiply(apply("log2", x), LN_2);
  }

  private Value pow(Value x, Value y) {
    float power = y.isConstant() ? Float.intBitsToFloat(y.immediate) : -1;
    if (power == 0.5f) {
      return code.op(SQRT, x);
    } else if (power < 0 || power > MOST_MULTIPLIED_POWER || power != Math.floor(power)) {
      Value general = code.op(EXP2, m.multiply(y, code.op(LOG2, x)));
      return code.select(code.op(EQUAL, y, m.real(0)), m.real(1), general);
    }
    Value result = m.real(1);
    Value square = x;
    for (int rest = (int) power; rest > 0; rest >>= 1) {
      result = (rest & 1) == 0 ? result : m.multiply(result, square);
      square = m.multiply(square, square);
    }
    return result;
  }

  private Value atan(Value y, Value x) {
    Value across = m.abs(x);
    Value up = m.abs(y);
    Value slope = m.divide(m.min(across, up), m.max(m.max(across, up), m.real(Float.MIN_NORMAL)));
    Value angle = m.multiply(slope, polynomial(ATAN, m.multiply(slope, slope)));
    angle = mirrored(m.less(across, up), Math.PI / 2, angle);
    return oddly(y, mirrored(m.isNegative(x), Math.PI, angle));
  }

  private Value acosOfSize(Value x) {
    Value size = m.min(m.abs(x), m.real(1));
    return m.multiply(code.op(SQRT, m.subtract(m.real(1), size)), polynomial(ACOS, size));
  }

  private Value polynomial(double[] factors, Value x) {
    Value sum = m.real(0);
    for (int i = factors.length - 1; i >= 0; i--) {
      sum = m.add(m.multiply(sum, x), factors[i]);
    }
    return sum;
  }

  private Value mirrored(Value condition, double whole, Value part) {
    return code.select(condition, m.subtract(m.real(whole), part), part);
  }

  /** Negates a result if its argument is negative. */
  private Value oddly(Value x, Value result) {
    return code.select(m.isNegative(x), m.negate(result), result);
  }

  private Value sizeBits(Value x) {
    return m.bits(BIT_AND, code.op(FLOAT_TO_BITS, x), Integer.MAX_VALUE);
  }
}
