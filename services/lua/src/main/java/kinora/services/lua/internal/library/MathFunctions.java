package kinora.services.lua.internal.library;

import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import kinora.services.lua.internal.machine.Arguments;
import kinora.services.lua.internal.machine.ValueLists;
import kinora.services.lua.internal.value.Arithmetic;
import kinora.services.lua.internal.value.LuaError;
import org.jspecify.annotations.Nullable;

/** The {@code math} library, with the same results on every machine. */
final class MathFunctions {
  private static final double RADIANS_PER_DEGREE = Math.PI / 180;

  private MathFunctions() {}

  static void install(Library math, long seed) {
    math.put("huge", Double.POSITIVE_INFINITY);
    math.put("pi", Math.PI);
    unary(math, "abs", Math::abs);
    unary(math, "ceil", Math::ceil);
    unary(math, "floor", Math::floor);
    unary(math, "sqrt", StrictMath::sqrt);
    unary(math, "exp", StrictMath::exp);
    unary(math, "log10", StrictMath::log10);
    unary(math, "deg", radians -> radians / RADIANS_PER_DEGREE);
    unary(math, "rad", degrees -> degrees * RADIANS_PER_DEGREE);
    unary(math, "sin", StrictMath::sin);
    unary(math, "cos", StrictMath::cos);
    unary(math, "tan", StrictMath::tan);
    unary(math, "asin", StrictMath::asin);
    unary(math, "acos", StrictMath::acos);
    unary(math, "atan", StrictMath::atan);
    unary(math, "sinh", StrictMath::sinh);
    unary(math, "cosh", StrictMath::cosh);
    unary(math, "tanh", StrictMath::tanh);
    numeric(math, "atan2", args -> StrictMath.atan2(args.number(1), args.number(2)));
    numeric(math, "pow", args -> Arithmetic.power(args.number(1), args.number(2)));
    numeric(math, "fmod", MathFunctions::remainder);
    numeric(math, "ldexp", args -> Math.scalb(args.number(1), (int) (double) args.whole(2)));
    numeric(math, "log", MathFunctions::logarithm);
    numeric(math, "max", args -> extreme(args, 1));
    numeric(math, "min", args -> extreme(args, -1));
    math.define("modf", args -> wholeAndFraction(args.number(1)));
    math.define("frexp", args -> mantissaAndExponent(args.number(1)));
    // Nearby seeds would otherwise start with nearly the same number.
    var random = new Random((int) (seed * 0x9E3779B97F4A7C15L >>> 32));
    numeric(math, "random", args -> draw(args, random));
    math.define("randomseed", args -> reseed(args, random));
  }

  private static void unary(Library math, String name, DoubleUnaryOperator function) {
    math.define(name, args -> ValueLists.number(function.applyAsDouble(args.number(1))));
  }

  private static void numeric(Library math, String name, ToDoubleFunction<Arguments> function) {
    math.define(name, args -> ValueLists.number(function.applyAsDouble(args)));
  }

  private static double remainder(Arguments args) {
    double a = args.number(1);
    double b = args.number(2);
    args.meter.charge(Math.max(0, Math.getExponent(a) - Math.getExponent(b)) / 32);
    return a % b;
  }

  private static double logarithm(Arguments args) {
    double value = args.number(1);
    if (args.get(2) == null) {
      return StrictMath.log(value);
    }
    double base = args.number(2);
    return base == 10 ? StrictMath.log10(value) : StrictMath.log(value) / StrictMath.log(base);
  }

  private static double extreme(Arguments args, int direction) {
    double best = args.number(1);
    for (int n = 2; n <= args.count(); n++) {
      double other = args.number(n);
      best = other * direction > best * direction ? other : best;
    }
    return best;
  }

  private static @Nullable Object[] wholeAndFraction(double value) {
    double whole = value < 0 ? Math.ceil(value) : Math.floor(value);
    return ValueLists.of(whole, Math.copySign(Double.isInfinite(value) ? 0 : value - whole, value));
  }

  private static @Nullable Object[] mantissaAndExponent(double value) {
    if (value == 0 || !Double.isFinite(value)) {
      return ValueLists.of(value, 0.0);
    }
    int lift = Math.abs(value) < Double.MIN_NORMAL ? 54 : 0;
    int exponent = Math.getExponent(Math.scalb(value, lift)) + 1 - lift;
    return ValueLists.of(Math.scalb(value, -exponent), (double) exponent);
  }

  private static @Nullable Object[] reseed(Arguments args, Random random) {
    random.setSeed((long) args.number(1));
    return ValueLists.NONE;
  }

  private static double draw(Arguments args, Random random) {
    if (args.count() == 0) {
      return random.nextDouble();
    } else if (args.count() > 2) {
      throw LuaError.ofCaller("wrong number of arguments");
    }
    long low = args.count() == 1 ? 1 : args.whole(1);
    long choices = args.whole(args.count()) - low + 1;
    args.check(choices >= 1, args.count(), "interval is empty");
    return choices <= Integer.MAX_VALUE
        ? (double) (low + random.nextInt((int) choices))
        : (double) low + Math.floor(random.nextDouble() * (double) choices);
  }
}
