package kinora.web.jdk.math;

import static kinora.web.jdk.math.DoubleWords.scale;
import static kinora.web.jdk.math.DoubleWords.significand;

import java.math.BigInteger;

/** Computes a b + c with a single rounding, for which WebAssembly has no exact instruction. */
final class FusedMultiplyAdd {
  private FusedMultiplyAdd() {}

  static float of(float a, float b, float c) {
    return (float) sumRoundedToOdd((double) a * b, c);
  }

  /** Follows Boldo and Melquiond, where no partial result can overflow or underflow. */
  static double of(double a, double b, double c) {
    if (a == 0 || b == 0 || !Double.isFinite(a) || !Double.isFinite(b)) {
      return a * b + c;
    }
    if (c == 0 || !Double.isFinite(c)) {
      return c == 0 ? a * b : c;
    }
    if (!isModerate(a) || !isModerate(b) || !isModerate(c)) {
      return byIntegers(a, b, c);
    }
    double product = a * b;
    double aHead = upperHalf(a);
    double bHead = upperHalf(b);
    double productError =
        (((aHead * bHead - product) + aHead * (b - bHead)) + (a - aHead) * bHead)
            + (a - aHead) * (b - bHead);
    return (c + product) + sumRoundedToOdd(errorOfSum(c, product), productError);
  }

  private static boolean isModerate(double x) {
    return Math.abs(Math.getExponent(x)) < 400;
  }

  private static double upperHalf(double x) {
    double spread = x * (0x1p27 + 1);
    return spread - (spread - x);
  }

  private static double errorOfSum(double a, double b) {
    double sum = a + b;
    double fromB = sum - a;
    return (a - (sum - fromB)) + (b - fromB);
  }

  /** An inexact sum gets an odd last bit, which keeps a second rounding from seeing a false tie. */
  private static double sumRoundedToOdd(double a, double b) {
    double sum = a + b;
    double error = errorOfSum(a, b);
    if (error == 0 || !Double.isFinite(sum) || (Double.doubleToRawLongBits(sum) & 1) == 1) {
      return sum;
    }
    return error > 0 ? Math.nextUp(sum) : Math.nextDown(sum);
  }

  private static double byIntegers(double a, double b, double c) {
    int productScale = scale(a) + scale(b);
    int scale = Math.min(productScale, scale(c));
    BigInteger sum =
        integer(a)
            .multiply(integer(b))
            .shiftLeft(productScale - scale)
            .add(integer(c).shiftLeft(scale(c) - scale));
    BigInteger size = sum.abs();
    int dropped = Math.max(0, Math.max(size.bitLength() - 53, -1074 - scale));
    long kept = size.shiftRight(dropped).longValue();
    if (dropped > 0
        && size.testBit(dropped - 1)
        && ((kept & 1) == 1 || size.getLowestSetBit() < dropped - 1)) {
      kept++;
    }
    return sum.signum() * DoubleWords.scaled((double) kept, scale + dropped);
  }

  private static BigInteger integer(double x) {
    return BigInteger.valueOf(x < 0 ? -significand(x) : significand(x));
  }
}
