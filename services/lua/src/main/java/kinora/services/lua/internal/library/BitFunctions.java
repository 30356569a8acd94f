package kinora.services.lua.internal.library;

import java.util.function.IntBinaryOperator;
import java.util.function.ToIntFunction;
import kinora.services.lua.internal.machine.Arguments;
import kinora.services.lua.internal.machine.ValueLists;
import kinora.services.lua.internal.value.Arithmetic;
import kinora.services.lua.internal.value.LuaError;

/** The {@code bit32} library. */
final class BitFunctions {
  private static final int BITS = 32;

  private BitFunctions() {}

  static void install(Library bit32) {
    define(bit32, "band", BitFunctions::and);
    define(bit32, "bor", args -> fold(args, 0, (a, b) -> a | b));
    define(bit32, "bxor", args -> fold(args, 0, (a, b) -> a ^ b));
    define(bit32, "bnot", args -> ~bits(args, 1));
    bit32.define("btest", args -> ValueLists.of(and(args) != 0));
    define(bit32, "lshift", args -> shiftLeft(bits(args, 1), args.whole(2)));
    define(bit32, "rshift", args -> shiftLeft(bits(args, 1), -args.whole(2)));
    define(bit32, "arshift", args -> shiftSigned(bits(args, 1), args.whole(2)));
    define(bit32, "lrotate", args -> Integer.rotateLeft(bits(args, 1), (int) args.whole(2)));
    define(bit32, "rrotate", args -> Integer.rotateRight(bits(args, 1), (int) args.whole(2)));
    define(bit32, "extract", args -> (bits(args, 1) & field(args, 2)) >>> (int) args.whole(2));
    define(bit32, "replace", BitFunctions::replace);
  }

  private static void define(Library bit32, String name, ToIntFunction<Arguments> function) {
    bit32.define(
        name,
        args -> ValueLists.number((double) Integer.toUnsignedLong(function.applyAsInt(args))));
  }

  /** Returns the nearest whole number, modulo 2 to the 32. */
  private static int bits(Arguments args, int n) {
    return (int) (long) Arithmetic.modulo(Math.rint(args.number(n)), 0x1p32);
  }

  private static int and(Arguments args) {
    return fold(args, -1, (a, b) -> a & b);
  }

  private static int fold(Arguments args, int start, IntBinaryOperator operator) {
    int result = start;
    for (int n = 1; n <= args.count(); n++) {
      result = operator.applyAsInt(result, bits(args, n));
    }
    return result;
  }

  private static int shiftLeft(int bits, long by) {
    if (Math.abs(by) >= BITS) {
      return 0;
    }
    return by >= 0 ? bits << (int) by : bits >>> (int) -by;
  }

  private static int shiftSigned(int bits, long by) {
    return by < 0 ? shiftLeft(bits, -by) : bits >> (int) Math.min(by, BITS - 1);
  }

  private static int replace(Arguments args) {
    int bits = bits(args, 1);
    int part = bits(args, 2);
    int mask = field(args, 3);
    return (bits & ~mask) | ((part << (int) args.whole(3)) & mask);
  }

  /** Returns the mask of the field whose first bit is an argument, and its width the next. */
  private static int field(Arguments args, int n) {
    long first = args.whole(n);
    long width = args.whole(n + 1, 1);
    args.check(first >= 0, n, "field cannot be negative");
    args.check(width > 0, n + 1, "width must be positive");
    if (first + width > BITS) {
      throw LuaError.ofCaller("trying to access non-existent bits");
    }
    return (int) (((1L << width) - 1) << first);
  }
}
