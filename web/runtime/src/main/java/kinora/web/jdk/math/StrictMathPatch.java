package kinora.web.jdk.math;

import kinora.web.link.Patches;

/** The methods that TeaVM's {@code StrictMath} lacks. */
@Patches("java.lang.StrictMath")
final class StrictMathPatch {
  private StrictMathPatch() {}

  public static double fma(double a, double b, double c) {
    return Math.fma(a, b, c);
  }

  public static float fma(float a, float b, float c) {
    return Math.fma(a, b, c);
  }

  public static double scalb(double x, int power) {
    return Math.scalb(x, power);
  }

  public static float scalb(float x, int power) {
    return Math.scalb(x, power);
  }

  public static double nextDown(double x) {
    return Math.nextDown(x);
  }

  public static float nextDown(float x) {
    return Math.nextDown(x);
  }

  public static int absExact(int x) {
    return Math.absExact(x);
  }

  public static long absExact(long x) {
    return Math.absExact(x);
  }

  public static long multiplyFull(int a, int b) {
    return Math.multiplyFull(a, b);
  }

  public static long multiplyHigh(long a, long b) {
    return Math.multiplyHigh(a, b);
  }
}
