package kinora.web.jdk.math;

import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import kinora.web.link.Replaces;
import org.jspecify.annotations.Nullable;

/** A plain {@code BigDecimal}. TeaVM's miscounts digits, and so rounds wrongly. */
@Replaces("java.math.BigDecimal")
public class BrowserBigDecimal extends Number implements Comparable<BrowserBigDecimal> {
  public static final BrowserBigDecimal ZERO = valueOf(0);
  public static final BrowserBigDecimal ONE = valueOf(1);
  public static final BrowserBigDecimal TWO = valueOf(2);
  public static final BrowserBigDecimal TEN = valueOf(10);

  private static final long serialVersionUID = 1;

  private final BigInteger unscaled;
  private final int scale;

  public BrowserBigDecimal(BigInteger unscaled, int scale) {
    this.unscaled = unscaled;
    this.scale = scale;
  }

  public BrowserBigDecimal(BigInteger value) {
    this(value, 0);
  }

  public BrowserBigDecimal(int value) {
    this((long) value);
  }

  public BrowserBigDecimal(long value) {
    this(BigInteger.valueOf(value));
  }

  public BrowserBigDecimal(double value) {
    this(exactly(value));
  }

  public BrowserBigDecimal(double value, MathContext context) {
    this(exactly(value).round(context));
  }

  public BrowserBigDecimal(String text) {
    this(BigDecimalText.unscaled(text), BigDecimalText.scale(text));
  }

  public BrowserBigDecimal(String text, MathContext context) {
    this(new BrowserBigDecimal(text).round(context));
  }

  public BrowserBigDecimal(char[] text) {
    this(new String(text));
  }

  public BrowserBigDecimal(char[] text, int offset, int length) {
    this(new String(text, offset, length));
  }

  private BrowserBigDecimal(BrowserBigDecimal other) {
    this(other.unscaled, other.scale);
  }

  public static BrowserBigDecimal valueOf(long value) {
    return new BrowserBigDecimal(value);
  }

  public static BrowserBigDecimal valueOf(long unscaled, int scale) {
    return new BrowserBigDecimal(BigInteger.valueOf(unscaled), scale);
  }

  public static BrowserBigDecimal valueOf(double value) {
    return new BrowserBigDecimal(Double.toString(value));
  }

  private static BrowserBigDecimal of(BigInteger unscaled, long scale) {
    return new BrowserBigDecimal(unscaled, Math.toIntExact(scale));
  }

  private static BrowserBigDecimal exactly(double value) {
    if (!Double.isFinite(value)) {
      throw new NumberFormatException("Infinite or NaN");
    }
    long significand = DoubleWords.significand(value);
    int zeros = Long.numberOfTrailingZeros(significand);
    int power = value == 0 ? 0 : DoubleWords.scale(value) + zeros;
    var odd = BigInteger.valueOf((value < 0 ? -significand : significand) >> zeros);
    return power >= 0
        ? of(odd.shiftLeft(power), 0)
        : of(odd.multiply(BigInteger.valueOf(5).pow(-power)), -power);
  }

  public BigInteger unscaledValue() {
    return unscaled;
  }

  public int scale() {
    return scale;
  }

  public int precision() {
    return unscaled.abs().toString().length();
  }

  public int signum() {
    return unscaled.signum();
  }

  public BrowserBigDecimal negate() {
    return of(unscaled.negate(), scale);
  }

  public BrowserBigDecimal abs() {
    return of(unscaled.abs(), scale);
  }

  public BrowserBigDecimal ulp() {
    return of(BigInteger.ONE, scale);
  }

  public BrowserBigDecimal min(BrowserBigDecimal other) {
    return compareTo(other) <= 0 ? this : other;
  }

  public BrowserBigDecimal max(BrowserBigDecimal other) {
    return compareTo(other) >= 0 ? this : other;
  }

  public BrowserBigDecimal add(BrowserBigDecimal other) {
    int finer = Math.max(scale, other.scale);
    return of(unscaledAt(finer).add(other.unscaledAt(finer)), finer);
  }

  public BrowserBigDecimal add(BrowserBigDecimal other, MathContext context) {
    return add(other).round(context);
  }

  public BrowserBigDecimal subtract(BrowserBigDecimal other) {
    return add(other.negate());
  }

  public BrowserBigDecimal subtract(BrowserBigDecimal other, MathContext context) {
    return subtract(other).round(context);
  }

  public BrowserBigDecimal multiply(BrowserBigDecimal other) {
    return of(unscaled.multiply(other.unscaled), (long) scale + other.scale);
  }

  public BrowserBigDecimal multiply(BrowserBigDecimal other, MathContext context) {
    return multiply(other).round(context);
  }

  public BrowserBigDecimal pow(int power) {
    return of(unscaled.pow(power), (long) scale * power);
  }

  public BrowserBigDecimal divide(BrowserBigDecimal divisor) {
    return divide(
        divisor, new MathContext(precision() + 4 * divisor.precision(), RoundingMode.UNNECESSARY));
  }

  public BrowserBigDecimal divide(BrowserBigDecimal divisor, RoundingMode mode) {
    return divide(divisor, scale, mode);
  }

  public BrowserBigDecimal divide(BrowserBigDecimal divisor, int newScale, RoundingMode mode) {
    long shift = (long) newScale + divisor.scale - scale;
    BigInteger above = DecimalRounding.shifted(unscaled, shift);
    return of(
        DecimalRounding.quotient(above, DecimalRounding.shifted(divisor.unscaled, -shift), mode),
        newScale);
  }

  public BrowserBigDecimal divide(BrowserBigDecimal divisor, MathContext context) {
    if (context.getPrecision() == 0) {
      return divide(divisor);
    }
    long preferred = (long) scale - divisor.scale;
    int extra = Math.max(0, context.getPrecision() + 1 + divisor.precision() - precision());
    BigInteger[] division =
        DecimalRounding.shifted(unscaled, extra).divideAndRemainder(divisor.unscaled);
    if (division[1].signum() == 0) {
      return of(division[0], preferred + extra).strippedTo(preferred).round(context);
    }
    // One more digit, which is not zero, stands for all that follow.
    BigInteger marked =
        division[0].multiply(BigInteger.TEN).add(BigInteger.valueOf(division[0].signum()));
    return of(marked, preferred + extra + 1).round(context);
  }

  public BrowserBigDecimal divideToIntegralValue(BrowserBigDecimal divisor) {
    int preferred = Math.subtractExact(scale, divisor.scale);
    BrowserBigDecimal whole = divide(divisor, 0, RoundingMode.DOWN);
    return preferred >= 0 || whole.signum() == 0
        ? whole.setScale(preferred)
        : whole.strippedTo(preferred);
  }

  public BrowserBigDecimal remainder(BrowserBigDecimal divisor) {
    return subtract(divideToIntegralValue(divisor).multiply(divisor));
  }

  public BrowserBigDecimal[] divideAndRemainder(BrowserBigDecimal divisor) {
    return new BrowserBigDecimal[] {divideToIntegralValue(divisor), remainder(divisor)};
  }

  public BrowserBigDecimal setScale(int newScale) {
    return setScale(newScale, RoundingMode.UNNECESSARY);
  }

  public BrowserBigDecimal setScale(int newScale, RoundingMode mode) {
    if (newScale >= scale) {
      return of(unscaledAt(newScale), newScale);
    }
    // Dropping far more digits than there are rounds as dropping a few more does.
    long dropped = Math.min((long) scale - newScale, unscaled.bitLength() / 3 + 2);
    return of(
        DecimalRounding.quotient(unscaled, DecimalRounding.shifted(BigInteger.ONE, dropped), mode),
        newScale);
  }

  public BrowserBigDecimal round(MathContext context) {
    int excess = precision() - context.getPrecision();
    return context.getPrecision() == 0 || excess <= 0
        ? this
        : setScale(Math.subtractExact(scale, excess), context.getRoundingMode()).round(context);
  }

  public BrowserBigDecimal scaleByPowerOfTen(int power) {
    return of(unscaled, (long) scale - power);
  }

  public BrowserBigDecimal movePointRight(int places) {
    BrowserBigDecimal moved = scaleByPowerOfTen(places);
    return moved.scale < 0 ? moved.setScale(0) : moved;
  }

  public BrowserBigDecimal movePointLeft(int places) {
    return movePointRight(Math.negateExact(places));
  }

  public BrowserBigDecimal stripTrailingZeros() {
    return signum() == 0 ? ZERO : strippedTo(Long.MIN_VALUE);
  }

  private BrowserBigDecimal strippedTo(long leastScale) {
    if (signum() == 0) {
      return of(unscaled, leastScale);
    }
    String digits = unscaled.toString();
    int zeros = 0;
    while ((long) scale - zeros > leastScale && digits.charAt(digits.length() - 1 - zeros) == '0') {
      zeros++;
    }
    return zeros == 0 ? this : setScale(Math.subtractExact(scale, zeros));
  }

  private BigInteger unscaledAt(int finerScale) {
    return DecimalRounding.shifted(unscaled, (long) finerScale - scale);
  }

  public BigInteger toBigInteger() {
    return setScale(0, RoundingMode.DOWN).unscaled;
  }

  public BigInteger toBigIntegerExact() {
    return setScale(0).unscaled;
  }

  @Override
  public long longValue() {
    return scale <= -Long.SIZE ? 0 : toBigInteger().longValue();
  }

  public long longValueExact() {
    if (compareTo(valueOf(longValue())) != 0) {
      throw new ArithmeticException(this + " is not a long");
    }
    return longValue();
  }

  @Override
  public int intValue() {
    return (int) longValue();
  }

  public int intValueExact() {
    return Math.toIntExact(longValueExact());
  }

  @Override
  public double doubleValue() {
    return Double.parseDouble(toString());
  }

  @Override
  public float floatValue() {
    return Float.parseFloat(toString());
  }

  @Override
  public int compareTo(BrowserBigDecimal other) {
    if (signum() != other.signum() || signum() == 0) {
      return Integer.compare(signum(), other.signum());
    }
    int bySize = Long.compare((long) precision() - scale, (long) other.precision() - other.scale);
    return bySize != 0 ? signum() * bySize : subtract(other).signum();
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof BrowserBigDecimal decimal
        && scale == decimal.scale
        && unscaled.equals(decimal.unscaled);
  }

  @Override
  public final int hashCode() {
    return 31 * unscaled.hashCode() + scale;
  }

  @Override
  public String toString() {
    return BigDecimalText.scientificIfNeeded(unscaled, scale);
  }

  public String toPlainString() {
    return BigDecimalText.plain(unscaled, scale);
  }
}
