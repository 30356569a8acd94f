package kinora.engine.shader.internal.library;

import static kinora.engine.shader.internal.code.ShaderOp.*;

import kinora.engine.shader.internal.code.CodeBuilder;
import kinora.engine.shader.internal.code.Value;
import kinora.engine.shader.internal.type.GlslType.Base;
import kinora.engine.shader.internal.type.TypedValue;

/** The built-in functions that pack two floats into an int, and the hash. */
final class GlslBitFunctions {
  /** The difference between the exponents' biases of a float and of a half. */
  private static final int BIAS = 127 - 15;

  private static final int HALF_INFINITY = 0x7C00;

  private final ScalarMath m;
  private final CodeBuilder code;
  private final RealFunctions reals;

  GlslBitFunctions(ScalarMath math) {
    m = math;
    code = math.code;
    reals = new RealFunctions(math);
  }

  Value pack(String name, TypedValue pair) {
    Value low = m.bits(BIT_AND, pack(name, pair.at(0)), 0xFFFF);
    return code.op(BIT_OR, low, m.bits(SHIFT_LEFT, pack(name, pair.at(1)), 16));
  }

  private Value pack(String name, Value x) {
    if (name.equals("packHalf2x16")) {
      return toHalf(x);
    }
    boolean signed = name.equals("packSnorm2x16");
    return code.op(
        TO_INT, reals.round(m.multiply(m.clamp(x, signed ? -1 : 0, 1), signed ? 32767 : 65535)));
  }

  /** Returns the float of the low half of a word, for part 0, or of its high half. */
  Value unpack(String name, Value word, int part) {
    Value high = m.bits(SHIFT_LEFT, word, 16 - 16 * part);
    if (name.equals("unpackSnorm2x16")) {
      return m.max(
          m.divide(code.op(TO_FLOAT, m.bits(INT_SHIFT_RIGHT, high, 16)), m.real(32767)),
          m.real(-1));
    }
    Value half = m.bits(UINT_SHIFT_RIGHT, high, 16);
    return name.equals("unpackHalf2x16")
        ? fromHalf(half)
        : m.divide(code.op(TO_FLOAT, half), m.real(65535));
  }

  private Value toHalf(Value x) {
    Value bits = code.op(FLOAT_TO_BITS, x);
    Value size = m.bits(BIT_AND, bits, Integer.MAX_VALUE);
    Value odd = m.bits(BIT_AND, m.bits(UINT_SHIFT_RIGHT, size, 13), 1);
    Value rounded = code.op(INT_ADD, m.bits(INT_ADD, size, 0xFFF - (BIAS << 23)), odd);
    Value normal =
        m.min(Base.INT, m.bits(UINT_SHIFT_RIGHT, rounded, 13), code.integer(HALF_INFINITY));
    Value tiny = code.op(TO_INT, reals.round(m.multiply(m.min(m.abs(x), m.real(1)), 0x1p24)));
    Value half = code.select(m.bits(INT_LESS, size, BIAS + 1 << 23), tiny, normal);
    Value sign = m.bits(BIT_AND, m.bits(UINT_SHIFT_RIGHT, bits, 16), 0x8000);
    return code.op(BIT_OR, sign, code.select(reals.apply("isnan", x), code.integer(0x7E00), half));
  }

  private Value fromHalf(Value half) {
    Value size = m.bits(BIT_AND, half, 0x7FFF);
    Value bias =
        code.select(
            m.bits(INT_LESS, size, HALF_INFINITY),
            code.integer(BIAS << 23),
            code.integer(2 * BIAS << 23));
    Value normal = code.op(INT_ADD, m.bits(SHIFT_LEFT, size, 13), bias);
    Value tiny = code.op(FLOAT_TO_BITS, m.multiply(code.op(TO_FLOAT, size), 0x1p-24));
    Value sign = m.bits(SHIFT_LEFT, m.bits(BIT_AND, half, 0x8000), 16);
    return code.op(
        BITS_TO_FLOAT,
        code.op(BIT_OR, sign, code.select(m.bits(INT_LESS, size, 0x400), tiny, normal)));
  }

  /** Mixes whole numbers, by MurmurHash3's last step, into a float from 0 up to 1. */
  Value hash(TypedValue cell) {
    Value sum = code.integer(0x9E3779B9);
    for (int i = 0; i < cell.type.size; i++) {
      Value part = cell.at(i);
      Value whole =
          cell.type.base == Base.FLOAT ? m.convert(m.floor(part), Base.FLOAT, Base.INT) : part;
      sum = m.bits(INT_MULTIPLY, fold(code.op(INT_ADD, sum, whole), 16), 0x85EBCA6B);
      sum = fold(m.bits(INT_MULTIPLY, fold(sum, 13), 0xC2B2AE35), 16);
    }
    return m.multiply(code.op(TO_FLOAT, m.bits(UINT_SHIFT_RIGHT, sum, 8)), 0x1p-24);
  }

  private Value fold(Value word, int shift) {
    return code.op(BIT_XOR, word, m.bits(UINT_SHIFT_RIGHT, word, shift));
  }
}
