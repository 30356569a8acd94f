package kinora.services.lua.internal.library;

import java.util.Locale;
import kinora.services.lua.internal.value.Decimals;

/** A conversion such as {@code %+08.2f}, which writes numbers as C's {@code printf} does. */
record Directive(String flags, int width, int precision, char kind) {
  static final int UNSET = -1;

  boolean has(char flag) {
    return flags.indexOf(flag) >= 0;
  }

  String pad(String text) {
    String padding = " ".repeat(Math.max(0, width - text.length()));
    return has('-') ? text + padding : padding + text;
  }

  String signed(long value) {
    String digits = withPrecision(Long.toUnsignedString(Math.abs(value)));
    return finish(sign(value < 0), digits, precision == UNSET);
  }

  String unsigned(long value) {
    int radix = kind == 'o' ? 8 : kind == 'u' ? 10 : 16;
    String digits = withPrecision(Long.toUnsignedString(value, radix));
    if (has('#') && radix == 8 && !digits.startsWith("0")) {
      digits = "0" + digits;
    }
    return finish(has('#') && radix == 16 && value != 0 ? "0x" : "", digits, precision == UNSET);
  }

  String floating(double value) {
    String sign = sign(Decimals.isNegative(value));
    double size = Math.abs(value);
    if (!Double.isFinite(size)) {
      return finish(sign, Decimals.nonFinite(size), false);
    }
    int digits = precision == UNSET ? 6 : precision;
    return switch (kind) {
      case 'f' -> finish(sign, Decimals.fixed(size, digits, has('#')), true);
      case 'e', 'E' -> finish(sign, Decimals.scientific(size, digits, has('#')), true);
      case 'g', 'G' -> finish(sign, Decimals.general(size, digits, has('#')), true);
      default -> finish(sign + "0x", Decimals.hexadecimal(size, precision, has('#')), true);
    };
  }

  private String sign(boolean negative) {
    if (negative || has('+')) {
      return negative ? "-" : "+";
    }
    return has(' ') ? " " : "";
  }

  private String withPrecision(String digits) {
    return precision == 0 && digits.equals("0")
        ? ""
        : "0".repeat(Math.max(0, precision - digits.length())) + digits;
  }

  private String finish(String prefix, String digits, boolean takesZeros) {
    int zeros = takesZeros && has('0') && !has('-') ? width - prefix.length() - digits.length() : 0;
    String text = pad(prefix + "0".repeat(Math.max(0, zeros)) + digits);
    return kind <= 'Z' ? text.toUpperCase(Locale.ROOT) : text;
  }
}
