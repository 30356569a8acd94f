package kinora.web.tests.jdk;

import static kinora.web.tests.jdk.JdkProbe.all;
import static kinora.web.tests.jdk.JdkProbe.result;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;

/** Numbers as text. */
@SuppressWarnings({"BigDecimalEquals", "JdkObsolete"})
final class TextChecks {
  /** The check that the JVM itself passes only since Java 19. */
  static final String SHORTEST = "shortest-digits";

  private TextChecks() {}

  static void run(Cases c) {
    writing(c);
    reading(c);
    formatting(c);
    bigNumbers(c);
  }

  private static void writing(Cases c) {
    c.check(
        "double-text",
        10000,
        () -> {
          double x = c.anyDouble();
          return all(Double.parseDouble("" + x), Double.toHexString(x));
        });
    c.check(
        "float-text",
        10000,
        () -> {
          float x = c.anyFloat();
          return all(Float.parseFloat("" + x), Float.toHexString(x));
        });
    c.check(SHORTEST, 20000, () -> c.anyDouble() + " " + c.anyFloat());
    c.check(
        "plain-text",
        2000,
        () -> {
          double x = c.plain();
          return all(
              Double.toString(x),
              new StringBuilder("ab").insert(1, x),
              new StringBuffer().append(x));
        });
    c.check(
        "int-text",
        2000,
        () -> {
          int x = c.anyInt();
          return all(
              Integer.toString(x, 2 + c.below(35)),
              Integer.toHexString(x),
              Integer.toBinaryString(x),
              Integer.toUnsignedString(x));
        });
    c.check(
        "long-text",
        2000,
        () -> {
          long x = c.anyLong();
          return all(
              Long.toString(x, 2 + c.below(35)),
              Long.toHexString(x),
              Long.toOctalString(x),
              Long.toUnsignedString(x));
        });
  }

  private static void reading(Cases c) {
    c.check(
        "decimals",
        10000,
        () -> {
          String text =
              digits(c, 25) + "." + digits(c, 25) + "e" + (c.below(700) - 360 >> c.below(8));
          return all(text, Double.parseDouble(text), Float.parseFloat(text));
        });
    c.check(
        "midpoints",
        1000,
        () -> {
          double x = finite(c);
          String text =
              new BigDecimal(x)
                  .add(
                      new BigDecimal(Math.ulp(x))
                          .multiply(new BigDecimal(c.oneOf("0.5", "0.50000000000000000000001"))))
                  .toString();
          return all(text, Double.parseDouble(text));
        });
    c.check(
        "hexadecimals",
        3000,
        () -> {
          String text =
              "0x"
                  + Long.toHexString(c.anyLong())
                  + "."
                  + digits(c, 5)
                  + "p"
                  + (c.below(2300) - 1150 >> c.below(4));
          return all(text, Double.parseDouble(text), Float.parseFloat(text));
        });
    c.check(
        "unsigned",
        2000,
        () -> {
          String text = pieces(c, "+", "-", "0", "1844674407370955161", "5", "6");
          return all(text, result(() -> Long.parseUnsignedLong(text)));
        });
    c.check(
        "malformed",
        5000,
        () -> {
          String text =
              pieces(
                  c,
                  "+",
                  "-",
                  ".",
                  "0",
                  "12",
                  "e",
                  "E",
                  "f",
                  "D",
                  " ",
                  "NaN",
                  "Infinity",
                  "0x",
                  "p",
                  "99999999999",
                  "٣");
          return all(text, result(() -> Double.parseDouble(text)));
        });
    c.check(
        "integers",
        5000,
        () -> {
          String text =
              pieces(c, "+", "-", "0", "7", "214748364", "8", "922337203685477580", " ", "f");
          return all(
              text,
              result(() -> Integer.parseInt(text)),
              result(() -> Long.parseLong(text)),
              result(() -> Integer.parseInt(text, 16)),
              result(() -> Short.parseShort(text)));
        });
  }

  private static void formatting(Cases c) {
    c.check(
        "format-doubles",
        10000,
        () ->
            formatted(
                specifier(c, true, "f", "f", "e", "g", "E", "G"),
                c.below(9) > 0
                    ? c.plain()
                    : c.oneOf(-0.0, Double.NaN, -1 / 0.0, 1e300, 9.9999999, 0.000099999)));
    c.check(
        "format-hexadecimal",
        2000,
        () -> formatted(c.oneOf("%a", "%A", "%.0a", "%.3a", "%+30.15a"), c.plain()));
    c.check(
        "format-integers",
        10000,
        () -> {
          long x = c.anyLong();
          return all(
              formatted(
                  specifier(c, false, "d", "d", "x", "X", "o"),
                  c.<Object>oneOf(x, (int) x, (short) x, (byte) x, BigInteger.valueOf(x))));
        });
    c.check(
        "format-others",
        3000,
        () ->
            formatted(
                c.oneOf("%", "%-6", "%6", "%.2") + c.oneOf("s", "S", "b", "h", "c", "d", "f"),
                c.<Object>oneOf(null, "text", 'c', true, 0x1f600, 1.5f)));
    c.check(
        "format-decimals",
        1000,
        () ->
            formatted(
                c.oneOf("%f", "%,.2f", "%12.0f", "%.3e"),
                BigDecimal.valueOf(c.anyLong() | 1, c.below(9))));
    c.check(
        "format-positions",
        2000,
        () -> {
          String format = pieces(c, "%s", "%2$s", "%<s", "%%", "%3$d", "-", "%4$s");
          return all(format, result(() -> String.format(format, "a", "b", 3)));
        });
    c.check(
        "format-locales",
        100,
        () ->
            String.format(
                c.oneOf(Locale.GERMANY, Locale.FRANCE, Locale.JAPAN, Locale.US),
                "%,.2f %,d",
                c.plain(),
                c.anyInt()));
  }

  private static void bigNumbers(Cases c) {
    c.check(
        "big-integers",
        2000,
        () -> {
          BigInteger x = big(c);
          BigInteger y = big(c);
          return all(
              x,
              y,
              x.add(y),
              x.multiply(y),
              x.shiftRight(c.below(99)),
              x.gcd(y),
              x.abs().xor(y.abs()),
              x.hashCode(),
              x.longValue(),
              x.doubleValue(),
              x.floatValue(),
              x.bitLength(),
              x.divide(y),
              x.remainder(y));
        });
    c.check(
        "big-sums",
        3000,
        () -> {
          BigDecimal x = decimal(c);
          BigDecimal y = decimal(c);
          return all(x, y, x.add(y), x.subtract(y), x.multiply(y), x.compareTo(y), x.equals(y));
        });
    c.check(
        "big-rounding",
        3000,
        () -> {
          BigDecimal x = decimal(c);
          RoundingMode mode = c.oneOf(RoundingMode.values());
          int digits = c.below(25);
          return all(
              x,
              mode,
              digits,
              result(() -> x.setScale(digits - 5, mode)),
              result(() -> x.round(new MathContext(digits, mode))));
        });
    c.check(
        "big-quotients",
        2000,
        () -> {
          BigDecimal x = decimal(c);
          BigDecimal y = decimal(c);
          return all(
              x,
              y,
              result(() -> x.divide(y, 6, RoundingMode.HALF_EVEN)),
              result(() -> x.divide(y, MathContext.DECIMAL64).doubleValue()));
        });
    c.check(
        "big-exact-quotients",
        2000,
        () -> {
          BigDecimal x = BigDecimal.valueOf(c.below(2000) - 1000, c.below(6) - 2);
          BigDecimal y = BigDecimal.valueOf(c.below(41) - 20, c.below(6) - 2);
          return all(
              x,
              y,
              result(() -> x.divide(y)),
              result(() -> x.divide(y, new MathContext(1 + c.below(4)))),
              result(() -> x.divideAndRemainder(y)),
              x.movePointLeft(1 + c.below(3)),
              x.pow(c.below(4)),
              x.hashCode());
        });
    c.check(
        "big-exponents",
        20,
        () -> {
          var x = new BigDecimal(c.oneOf("1e999999999", "-25e-999999999", "0e99999999"));
          return all(
              x,
              x.compareTo(BigDecimal.ONE),
              x.doubleValue(),
              x.stripTrailingZeros(),
              result(x::longValueExact));
        });
    c.check(
        "big-conversions",
        3000,
        () -> {
          BigDecimal x = decimal(c);
          return all(
              x,
              x.toPlainString(),
              x.stripTrailingZeros(),
              x.precision(),
              x.doubleValue(),
              x.floatValue(),
              x.longValue(),
              x.intValue(),
              x.toBigInteger(),
              result(x::longValueExact),
              result(x::intValueExact));
        });
    c.check(
        "big-of-doubles",
        2000,
        () -> {
          double x = finite(c);
          return all(
              new BigDecimal(x),
              new BigDecimal(x).precision(),
              new BigDecimal(x).round(new MathContext(14, RoundingMode.HALF_EVEN)),
              BigDecimal.valueOf(c.plain()));
        });
    c.check(
        "big-parsing",
        3000,
        () -> {
          String text = pieces(c, "+", "-", ".", "0", "12", "e", "E", "999999999999");
          return all(text, result(() -> new BigDecimal(text)));
        });
  }

  private static String formatted(String format, Object argument) {
    return format + " " + result(() -> String.format(Locale.ROOT, format, argument));
  }

  private static String specifier(Cases c, boolean precise, String... conversions) {
    return "%"
        + c.oneOf("", "", "", "+", " ", "(")
        + c.oneOf("", "", ",", "#")
        + c.oneOf("", "", "12", "-12", "012")
        + (precise && c.below(4) > 0 ? "." + c.below(12) : "")
        + c.oneOf(conversions);
  }

  private static String pieces(Cases c, String... pieces) {
    var text = new StringBuilder();
    for (int i = c.below(6); i > 0; i--) {
      text.append(c.oneOf(pieces));
    }
    return text.toString();
  }

  private static String digits(Cases c, int most) {
    var text = new StringBuilder();
    for (int i = c.below(most) >> c.below(3); i >= 0; i--) {
      text.append(c.below(10));
    }
    return text.toString();
  }

  private static double finite(Cases c) {
    double x = c.anyDouble();
    return Double.isFinite(x) ? x : 0;
  }

  private static BigInteger big(Cases c) {
    return c.flip()
        ? BigInteger.valueOf(c.anyLong())
        : new BigInteger(c.oneOf("", "-") + digits(c, 60));
  }

  private static BigDecimal decimal(Cases c) {
    return c.flip()
        ? new BigDecimal(big(c), c.below(40) - 10)
        : new BigDecimal(c.oneOf("", "-") + digits(c, 20) + "." + digits(c, 20));
  }
}
