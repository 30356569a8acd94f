package kinora.web.jdk.math;

import kinora.web.link.Patches;

/**
 * Gives {@code Math} the results of the JVM's {@code StrictMath}, so that all browsers agree.
 * TeaVM's {@code StrictMath} calls {@code Math}.
 */
@Patches("java.lang.Math")
final class MathPatch {
  private MathPatch() {}

  public static double sin(double x) {
    return Trigonometry.sin(x);
  }

  public static double cos(double x) {
    return Trigonometry.cos(x);
  }

  public static double tan(double x) {
    return Trigonometry.tan(x);
  }

  public static double asin(double x) {
    return InverseTrigonometry.asin(x);
  }

  public static double acos(double x) {
    return InverseTrigonometry.acos(x);
  }

  public static double atan(double x) {
    return InverseTrigonometry.atan(x);
  }

  public static double exp(double x) {
    return Exponentials.exp(x);
  }

  public static double expm1(double x) {
    return Exponentials.expm1(x);
  }

  public static double sinh(double x) {
    return Exponentials.sinh(x);
  }

  public static double cosh(double x) {
    return Exponentials.cosh(x);
  }

  public static double tanh(double x) {
    return Exponentials.tanh(x);
  }

  public static double log(double x) {
    return Logarithms.log(x);
  }

  public static double log10(double x) {
    return Logarithms.log10(x);
  }

  public static double log1p(double x) {
    return Logarithms.log1p(x);
  }

  public static double cbrt(double x) {
    return Roots.cbrt(x);
  }

  public static double atan2(double y, double x) {
    return InverseTrigonometry.atan2(y, x);
  }

  public static double pow(double x, double y) {
    return Powers.pow(x, y);
  }

  public static double hypot(double x, double y) {
    return Roots.hypot(x, y);
  }

  public static double IEEEremainder(double x, double y) {
    return Remainders.nearest(x, y);
  }

  public static double fma(double a, double b, double c) {
    return FusedMultiplyAdd.of(a, b, c);
  }

  public static float fma(float a, float b, float c) {
    return FusedMultiplyAdd.of(a, b, c);
  }

  public static double toRadians(double degrees) {
    return degrees * (Math.PI / 180);
  }

  public static double toDegrees(double radians) {
    return radians * (180 / Math.PI);
  }

  public static double rint(double x) {
    double size = Math.abs(x);
    return size < 0x1p52 ? Math.copySign(size + 0x1p52 - 0x1p52, x) : x;
  }

  public static long round(double x) {
    double floor = Math.floor(x);
    return (long) (x - floor >= 0.5 ? floor + 1 : floor);
  }

  public static int round(float x) {
    return (int) Math.floor(x + 0.5);
  }

  public static double scalb(double x, int power) {
    return DoubleWords.scaled(x, power);
  }

  public static float scalb(float x, int power) {
    return (float) DoubleWords.scaled(x, power);
  }

  public static double ulp(double x) {
    return Double.isFinite(x) ? DoubleWords.scaled(1, DoubleWords.scale(x)) : Math.abs(x);
  }

  public static double nextAfter(double start, double direction) {
    if (Double.isNaN(direction) || start == direction) {
      return direction;
    }
    return direction > start ? Math.nextUp(start) : Math.nextDown(start);
  }

  public static float nextAfter(float start, double direction) {
    if (Double.isNaN(direction) || start == direction) {
      return (float) direction;
    }
    return direction > start ? Math.nextUp(start) : Math.nextDown(start);
  }

  public static long multiplyFull(int a, int b) {
    return (long) a * b;
  }

  public static long multiplyHigh(long a, long b) {
    long aLow = a & 0xffffffffL;
    long bLow = b & 0xffffffffL;
    long middle = (a >> 32) * bLow + (aLow * bLow >>> 32);
    long other = aLow * (b >> 32) + (middle & 0xffffffffL);
    return (a >> 32) * (b >> 32) + (middle >> 32) + (other >> 32);
  }
}
