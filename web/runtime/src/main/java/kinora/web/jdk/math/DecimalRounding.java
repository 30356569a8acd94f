package kinora.web.jdk.math;

import java.math.BigInteger;
import java.math.RoundingMode;

/** The steps on whole numbers by which a decimal changes its scale. */
final class DecimalRounding {
  private DecimalRounding() {}

  /** Appends some zeros, or none if their number is negative. */
  static BigInteger shifted(BigInteger value, long zeros) {
    return zeros <= 0 || value.signum() == 0
        ? value
        : value.multiply(BigInteger.TEN.pow(Math.toIntExact(zeros)));
  }

  static BigInteger quotient(BigInteger dividend, BigInteger divisor, RoundingMode mode) {
    BigInteger[] division = dividend.divideAndRemainder(divisor);
    if (division[1].signum() == 0) {
      return division[0];
    }
    int sign = dividend.signum() * divisor.signum();
    int half = division[1].abs().shiftLeft(1).compareTo(divisor.abs());
    boolean away =
        switch (mode) {
          case UP -> true;
          case DOWN -> false;
          case CEILING -> sign > 0;
          case FLOOR -> sign < 0;
          case HALF_UP -> half >= 0;
          case HALF_DOWN -> half > 0;
          case HALF_EVEN -> half > 0 || (half == 0 && division[0].testBit(0));
          case UNNECESSARY -> throw new ArithmeticException("Rounding necessary");
        };
    return away ? division[0].add(BigInteger.valueOf(sign)) : division[0];
  }
}
