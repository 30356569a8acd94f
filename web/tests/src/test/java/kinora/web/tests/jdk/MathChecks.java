package kinora.web.tests.jdk;

import static kinora.web.tests.jdk.JdkProbe.all;
import static kinora.web.tests.jdk.JdkProbe.result;

/** The methods of {@code StrictMath}, and those of {@code Math} that have one right result. */
final class MathChecks {
  private MathChecks() {}

  static void run(Cases c) {
    elementary(c);
    exact(c);
    integers(c);
  }

  private static void elementary(Cases c) {
    c.check("sin", 5000, () -> StrictMath.sin(c.anyDouble()));
    c.check("cos", 5000, () -> StrictMath.cos(c.anyDouble()));
    c.check("tan", 5000, () -> StrictMath.tan(c.anyDouble()));
    c.check("asin", 5000, () -> StrictMath.asin(c.anyDouble()));
    c.check("acos", 5000, () -> StrictMath.acos(c.anyDouble()));
    c.check("atan", 5000, () -> StrictMath.atan(c.anyDouble()));
    c.check("exp", 5000, () -> StrictMath.exp(c.anyDouble()));
    c.check("expm1", 5000, () -> StrictMath.expm1(c.anyDouble()));
    c.check("sinh", 5000, () -> StrictMath.sinh(c.anyDouble()));
    c.check("cosh", 5000, () -> StrictMath.cosh(c.anyDouble()));
    c.check("tanh", 5000, () -> StrictMath.tanh(c.anyDouble()));
    c.check("log", 5000, () -> StrictMath.log(c.anyDouble()));
    c.check("log10", 5000, () -> StrictMath.log10(c.anyDouble()));
    c.check("log1p", 5000, () -> StrictMath.log1p(c.anyDouble()));
    c.check("cbrt", 5000, () -> StrictMath.cbrt(c.anyDouble()));
    c.check("sqrt", 5000, () -> StrictMath.sqrt(c.anyDouble()));
    c.check("atan2", 10000, () -> StrictMath.atan2(c.anyDouble(), c.anyDouble()));
    c.check("pow", 10000, () -> StrictMath.pow(c.anyDouble(), c.anyDouble()));
    c.check("hypot", 10000, () -> StrictMath.hypot(c.anyDouble(), c.anyDouble()));
    c.check("IEEEremainder", 10000, () -> StrictMath.IEEEremainder(c.anyDouble(), c.anyDouble()));
  }

  private static void exact(Cases c) {
    c.check(
        "rounding",
        5000,
        () -> {
          double x = c.anyDouble();
          return all(
              x, Math.rint(x), Math.floor(x), Math.ceil(x), Math.toRadians(x), Math.toDegrees(x));
        });
    c.check(
        "of-doubles",
        5000,
        () -> {
          double x = c.anyDouble();
          double y = c.anyDouble();
          return all(
              x,
              y,
              Math.abs(x),
              Math.min(x, y),
              Math.max(x, y),
              Math.signum(x),
              Math.ulp(x),
              Math.nextUp(x),
              Math.nextDown(x),
              Math.nextAfter(x, y),
              Math.getExponent(x),
              Math.round(x),
              Math.copySign(x, Double.isNaN(y) ? 1 : y));
        });
    c.check(
        "of-floats",
        5000,
        () -> {
          float x = c.anyFloat();
          float y = c.anyFloat();
          return all(
              x,
              y,
              Math.abs(x),
              Math.min(x, y),
              Math.max(x, y),
              Math.signum(x),
              Math.ulp(x),
              Math.nextUp(x),
              Math.nextDown(x),
              Math.nextAfter(x, y),
              Math.getExponent(x),
              Math.round(x));
        });
    c.check(
        "scalb",
        5000,
        () -> {
          int power = c.anyInt() >> c.below(24);
          return all(Math.scalb(c.anyDouble(), power), Math.scalb(c.anyFloat(), power));
        });
    c.check(
        "fma",
        5000,
        () -> {
          double x = c.anyDouble();
          double y = c.anyDouble();
          return all(
              Math.fma(x, y, c.anyDouble()),
              Math.fma(x, y, -x * y),
              Math.fma((float) x, (float) y, c.anyFloat()));
        });
    c.check(
        "boxed-doubles",
        5000,
        () -> {
          double x = c.anyDouble();
          double y = c.anyDouble();
          return all(
              x,
              y,
              Double.compare(x, y),
              Double.valueOf(x).equals(y),
              Double.hashCode(x),
              Double.isInfinite(x));
        });
    c.check(
        "boxed-floats",
        5000,
        () -> {
          float x = c.anyFloat();
          float y = c.anyFloat();
          return all(
              x,
              y,
              Float.compare(x, y),
              Float.valueOf(x).equals(y),
              Float.hashCode(x),
              Float.isInfinite(x));
        });
  }

  private static void integers(Cases c) {
    c.check(
        "exact-ints",
        2000,
        () -> {
          int x = c.anyInt();
          int y = c.anyInt();
          return all(
              x,
              y,
              result(() -> Math.addExact(x, y)),
              result(() -> Math.subtractExact(x, y)),
              result(() -> Math.multiplyExact(x, y)),
              result(() -> Math.floorDiv(x, y)),
              result(() -> Math.floorMod(x, y)),
              result(() -> Math.absExact(x)),
              Math.multiplyFull(x, y));
        });
    c.check(
        "exact-longs",
        2000,
        () -> {
          long x = c.anyLong();
          long y = c.anyLong();
          return all(
              x,
              y,
              result(() -> Math.addExact(x, y)),
              result(() -> Math.subtractExact(x, y)),
              result(() -> Math.multiplyExact(x, y)),
              result(() -> Math.floorDiv(x, y)),
              result(() -> Math.floorMod(x, y)),
              result(() -> Math.absExact(x)),
              Math.multiplyHigh(x, y));
        });
    c.check(
        "bits-of-ints",
        2000,
        () -> {
          int x = c.anyInt();
          int y = c.anyInt();
          return all(
              x,
              y,
              Integer.bitCount(x),
              Integer.highestOneBit(x),
              Integer.lowestOneBit(x),
              Integer.numberOfLeadingZeros(x),
              Integer.numberOfTrailingZeros(x),
              Integer.reverse(x),
              Integer.reverseBytes(x),
              Integer.signum(x),
              Integer.hashCode(x),
              Integer.rotateLeft(x, y),
              Integer.rotateRight(x, y),
              Integer.compare(x, y),
              Integer.compareUnsigned(x, y));
        });
    c.check(
        "bits-of-longs",
        2000,
        () -> {
          long x = c.anyLong();
          long y = c.anyLong();
          return all(
              x,
              y,
              Long.bitCount(x),
              Long.highestOneBit(x),
              Long.lowestOneBit(x),
              Long.numberOfLeadingZeros(x),
              Long.numberOfTrailingZeros(x),
              Long.reverse(x),
              Long.reverseBytes(x),
              Long.signum(x),
              Long.hashCode(x),
              Long.rotateLeft(x, (int) y),
              Long.rotateRight(x, (int) y),
              Long.compare(x, y),
              Long.compareUnsigned(x, y));
        });
    c.check(
        "unsigned-ints",
        2000,
        () -> {
          int x = c.anyInt();
          int y = c.anyInt();
          return all(Integer.divideUnsigned(x, y), Integer.remainderUnsigned(x, y));
        });
    c.check(
        "unsigned-longs",
        2000,
        () -> {
          long x = c.anyLong();
          long y = c.anyLong();
          return all(Long.divideUnsigned(x, y), Long.remainderUnsigned(x, y));
        });
  }
}
