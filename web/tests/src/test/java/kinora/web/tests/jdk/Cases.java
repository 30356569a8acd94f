package kinora.web.tests.jdk;

import java.util.function.Supplier;

/** Seeded values that seek out edges, and named checks whose results are written down. */
abstract class Cases {
  private static final double[] EDGES = {
    0,
    0.25,
    0.3,
    0.5,
    0.49999999999999994,
    0.6744,
    0.975,
    1,
    1.5,
    2,
    3,
    10,
    22,
    1024,
    1074,
    1e7,
    1e-3,
    1e22,
    709.782712893384,
    710.4758600739439,
    745.1332191019411,
    Math.PI / 2,
    1.4142135623730951,
    0x1p31,
    0x1p52,
    0x1p53,
    0x1p63,
    0x1p-27,
    0x1p-54,
    0x1p500,
    0x1p-500,
    0x1.6ac5b262ca1ffp849,
    Float.MIN_VALUE,
    Float.MAX_VALUE,
    Double.MIN_VALUE,
    Double.MIN_NORMAL,
    Double.MAX_VALUE,
    Double.POSITIVE_INFINITY,
    Double.NaN
  };

  private long state;

  /** Runs a check some times, each time with further values. */
  abstract void check(String name, int times, Supplier<?> check);

  /** Makes the values that follow depend on nothing but a name. */
  final void seed(String name) {
    state = name.hashCode();
  }

  final long bits() {
    state += 0x9e3779b97f4a7c15L;
    long mixed = (state ^ state >>> 30) * 0xbf58476d1ce4e5b9L;
    mixed = (mixed ^ mixed >>> 27) * 0x94d049bb133111ebL;
    return mixed ^ mixed >>> 31;
  }

  final int below(int bound) {
    return (int) ((bits() >>> 32) * bound >>> 32);
  }

  final boolean flip() {
    return bits() < 0;
  }

  @SafeVarargs
  final <T> T oneOf(T... choices) {
    return choices[below(choices.length)];
  }

  final long anyLong() {
    return below(4) == 0 ? (1L << (flip() ? 63 : below(64))) + below(3) - 1 : bits() >> below(64);
  }

  final int anyInt() {
    return below(4) == 0
        ? (1 << (flip() ? 31 : below(32))) + below(3) - 1
        : (int) bits() >> below(32);
  }

  /** Returns a number of ordinary size and few digits. */
  final double plain() {
    return (below(2_000_001) - 1_000_000 >> below(20)) / oneOf(1.0, 8.0, 100.0, 1e3, 1e6, 1e9);
  }

  final float anyFloat() {
    return flip() ? (float) anyDouble() : Float.intBitsToFloat((int) bits());
  }

  final double anyDouble() {
    double unit = (double) (bits() >>> 11) * 0x1p-53;
    double edge = EDGES[below(EDGES.length)];
    double size =
        switch (below(9)) {
          case 0 -> Double.longBitsToDouble(bits() >>> (flip() ? 1 : 9 + below(55)));
          case 1 -> unit * oneOf(1, 1, 10, 800);
          case 2 -> edge;
          case 3 -> near(edge);
          case 4 -> near((double) (bits() >>> (30 + below(34))) * (Math.PI / 2));
          case 5 -> unit * Double.longBitsToDouble((953L + below(140)) << 52);
          case 6 -> below(200) / 2.0;
          case 7 -> 1 + (unit - 0.5) / (double) (1L << below(50));
          default -> plain();
        };
    return flip() ? size : size * -1;
  }

  private double near(double value) {
    return Double.longBitsToDouble(Double.doubleToLongBits(value) + (bits() >> (24 + below(40))));
  }
}
