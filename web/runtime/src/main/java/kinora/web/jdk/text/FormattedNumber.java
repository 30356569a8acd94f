package kinora.web.jdk.text;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Writes one number for a format specifier, all but the padding with spaces. */
final class FormattedNumber {
  private final FormatSpecifier specifier;
  private final @Nullable Locale locale;
  private final StringBuilder body = new StringBuilder();

  FormattedNumber(FormatSpecifier specifier, @Nullable Locale locale) {
    this.specifier = specifier;
    this.locale = locale;
  }

  String write(Object number) {
    return "dox".indexOf(specifier.conversion) >= 0 ? integer(number) : floating(number);
  }

  private String integer(Object number) {
    int radix = specifier.conversion == 'd' ? 10 : specifier.conversion == 'o' ? 8 : 16;
    String text = number instanceof BigInteger big ? big.toString(radix) : primitive(number, radix);
    boolean negative = text.startsWith("-");
    body.append(text, negative ? 1 : 0, text.length());
    if (radix == 10) {
      group();
      return localized(signed(negative, "", true));
    }
    return signed(negative, !specifier.has('#') ? "" : radix == 8 ? "0" : "0x", true);
  }

  private String primitive(Object number, int radix) {
    int bits =
        number instanceof Long
            ? 64
            : number instanceof Integer ? 32 : number instanceof Short ? 16 : 8;
    if (bits == 8 && !(number instanceof Byte)) {
      throw specifier.wrongType(number);
    }
    long value = ((Number) number).longValue();
    if (radix == 10) {
      return Long.toString(value);
    }
    specifier.refuse("+ (");
    long unsigned = value & -1L >>> (64 - bits);
    return radix == 8 ? Long.toOctalString(unsigned) : Long.toHexString(unsigned);
  }

  private String floating(Object number) {
    if (number instanceof BigDecimal && specifier.conversion != 'a') {
      String text = number.toString();
      return decimal(text.startsWith("-"), FloatingParser.digits(text));
    }
    if (!(number instanceof Double || number instanceof Float)) {
      throw specifier.wrongType(number);
    }
    double value = ((Number) number).doubleValue();
    if (Double.isNaN(value)) {
      return "NaN";
    }
    boolean negative = Double.doubleToRawLongBits(value) < 0;
    if (Double.isInfinite(value)) {
      body.append("Infinity");
      return signed(negative, "", false);
    }
    if (specifier.conversion == 'a') {
      hexadecimal(Math.abs(value));
      return signed(negative, "0x", true);
    }
    // The JVM rounds the digits that toString gives, and not the exact value.
    return decimal(negative, FloatingWriter.shortest(Math.abs(value), FloatingType.DOUBLE));
  }

  private String decimal(boolean negative, DecimalDigits digits) {
    int precision = specifier.precision < 0 ? 6 : specifier.precision;
    if (specifier.conversion == 'f') {
      fixed(digits.roundedHalfUp(digits.point + precision), precision);
    } else if (specifier.conversion == 'e') {
      scientific(digits.roundedHalfUp(precision + 1), precision);
    } else {
      int count = Math.max(1, precision);
      DecimalDigits rounded = digits.roundedHalfUp(count);
      if (rounded.point < -3 || rounded.point > count) {
        scientific(rounded, count - 1);
      } else {
        fixed(rounded, count - rounded.point);
      }
    }
    return localized(signed(negative, "", true));
  }

  private void fixed(DecimalDigits digits, int decimals) {
    digits.appendTo(body, Math.min(0, digits.point - 1), digits.point);
    group();
    fraction(digits, digits.point, decimals);
  }

  private void scientific(DecimalDigits digits, int decimals) {
    digits.appendTo(body, 0, 1);
    fraction(digits, 1, decimals);
    int power = Math.abs(digits.point - 1);
    body.append(digits.point < 1 ? "e-" : "e+").append(power < 10 ? "0" : "").append(power);
  }

  private void fraction(DecimalDigits digits, int from, int decimals) {
    if (decimals > 0 || specifier.has('#')) {
      digits.appendTo(body.append('.'), from, from + decimals);
    }
  }

  private void hexadecimal(double size) {
    int digits = specifier.precision == 0 ? 1 : specifier.precision;
    double rounded = size;
    int power = 0;
    if (digits > 0 && digits < 13 && size != 0) {
      power =
          size < Double.MIN_NORMAL ? Math.getExponent(size * 0x1p54) - 54 : Math.getExponent(size);
      rounded = Math.scalb(Math.rint(Math.scalb(size, 4 * digits - power)), -4 * digits);
    }
    String text = Double.toHexString(rounded);
    int p = text.indexOf('p');
    body.append(text, 2, p).append("0".repeat(Math.max(0, digits - (p - "0x1.".length()))));
    body.append('p').append(power + Integer.parseInt(text.substring(p + 1)));
  }

  private void group() {
    for (int i = body.length() - 3; i > 0 && specifier.has(','); i -= 3) {
      body.insert(i, ',');
    }
  }

  private String signed(boolean negative, String radixMark, boolean zeros) {
    boolean bracketed = negative && specifier.has('(');
    String plus = specifier.has('+') ? "+" : specifier.has(' ') ? " " : "";
    String before = (bracketed ? "(" : negative ? "-" : plus) + radixMark;
    body.append(bracketed ? ")" : "");
    int missing =
        zeros && specifier.has('0') ? specifier.width - before.length() - body.length() : 0;
    return before + "0".repeat(Math.max(0, missing)) + body;
  }

  private String localized(String text) {
    return locale == null ? text : NumberSymbols.localize(text, locale);
  }
}
