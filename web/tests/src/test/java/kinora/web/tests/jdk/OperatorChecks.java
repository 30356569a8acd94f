package kinora.web.tests.jdk;

import static kinora.web.tests.jdk.JdkProbe.all;

import java.util.List;

/** The language's operators, and the methods that a record is given. */
final class OperatorChecks {
  private OperatorChecks() {}

  static void run(Cases c) {
    operators(c);
    records(c);
  }

  private static void operators(Cases c) {
    c.check(
        "double",
        5000,
        () -> {
          double x = c.anyDouble();
          double y = c.anyDouble();
          return all(
              x + y, x - y, x * y, x / y, x % y, -x, x < y, x <= y, x > y, x >= y, x == y, x != y,
              !(x < y), !(x >= y));
        });
    c.check(
        "float",
        5000,
        () -> {
          float x = c.anyFloat();
          float y = c.anyFloat();
          return all(
              x + y, x - y, x * y, x / y, x % y, -x, x < y, x <= y, x > y, x >= y, x == y, x != y,
              !(x < y), !(x >= y));
        });
    c.check(
        "int",
        5000,
        () -> {
          int x = c.anyInt();
          int y = c.anyInt();
          return all(-x, x << y, x >> y, x >>> y, x / -1, x % -1, x / 7, x % -7, x / y, x % y);
        });
    c.check(
        "long",
        5000,
        () -> {
          long x = c.anyLong();
          long y = c.anyLong();
          return all(-x, x << y, x >> y, x >>> y, x / -1, x % -1, x / 7, x % -7, x / y, x % y);
        });
    c.check("divisor-by-a-jump", 20, () -> c.anyInt() / (c.flip() ? 0 : 3));
    c.check(
        "narrowing",
        5000,
        () -> {
          double x = c.anyDouble();
          return all(
              (int) x,
              (long) x,
              (float) x,
              (short) x,
              (int) (char) x,
              (int) (float) x,
              (long) (float) x);
        });
    c.check(
        "widening",
        5000,
        () -> {
          long x = c.anyLong();
          return all((float) x, (double) x, (float) (int) x, (byte) x);
        });
    c.check(
        "array-length",
        20,
        () -> new int[c.below(5) - 2].length + new String[c.below(5) - 2].length);
  }

  private static void records(Cases c) {
    c.check(
        "record",
        2000,
        () -> {
          Everything x = everything(c);
          Everything y = everything(c);
          return all(
              x.hashCode(), x.equals(y), x.equals(c.<Object>oneOf(null, y.pair)), x.toString());
        });
    c.check(
        "record-of-doubles",
        2000,
        () -> {
          var x = new Pair(c.oneOf(0.0, -0.0, Double.NaN), c.oneOf(0f, -0f, Float.NaN));
          return all(
              x.hashCode(), x.equals(new Pair(0, 0)), x.equals(new Pair(Double.NaN, Float.NaN)));
        });
    c.check(
        "local-record",
        1,
        () -> {
          record Empty() {}
          return all(new Empty().hashCode(), new Empty().equals(new Empty()), new Empty());
        });
  }

  private record Pair(double x, float y) {}

  private record Everything(
      boolean z, char c, byte b, short s, int i, long j, Pair pair, List<String> list) {}

  private static Everything everything(Cases c) {
    return new Everything(
        c.flip(),
        c.oneOf('a', '語'),
        (byte) -c.below(2),
        (short) -c.below(2),
        -c.below(2),
        (long) -c.below(2) << 40,
        new Pair(0.1, 0.1f),
        c.flip() ? null : List.of("a"));
  }
}
