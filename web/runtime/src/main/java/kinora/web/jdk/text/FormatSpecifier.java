package kinora.web.jdk.text;

import java.util.DuplicateFormatFlagsException;
import java.util.FormatFlagsConversionMismatchException;
import java.util.IllegalFormatConversionException;
import java.util.IllegalFormatFlagsException;
import java.util.IllegalFormatPrecisionException;
import java.util.MissingFormatWidthException;
import java.util.UnknownFormatConversionException;

/** One {@code %[position$][flags][width][.precision]conversion}. A missing number is -1. */
final class FormatSpecifier {
  final int position;
  final int width;
  final int precision;

  /** The conversion's letter in lower case. */
  final char conversion;

  final boolean upperCase;

  /** The index in the format after this specifier. */
  final int end;

  private final String format;
  private final String flags;
  private int at;

  FormatSpecifier(String format, int start) {
    this.format = format;
    at = start + 1;
    int first = number();
    position = first > 0 && take("$") ? first : -1;
    at = position > 0 ? at : start + 1;
    int flagsStart = at;
    while (take("-#+ 0,(<")) {
      if (format.indexOf(format.charAt(at - 1), flagsStart) < at - 1) {
        throw new DuplicateFormatFlagsException(format.substring(at - 1, at));
      }
    }
    flags = format.substring(flagsStart, at);
    width = number();
    boolean dotted = take(".");
    precision = dotted ? number() : -1;
    if (take("tT")) {
      throw new UnsupportedOperationException(
          "\""
              + format
              + "\" formats a date with %t, which a browser cannot. Use DateTimeFormatter.");
    }
    if ((dotted && precision < 0) || !take("bBhHsScCdoxXeEfgGaA%n")) {
      throw new UnknownFormatConversionException(format.substring(start));
    }
    char letter = format.charAt(at - 1);
    upperCase = letter >= 'A' && letter <= 'Z';
    conversion = (char) (letter | 0x20);
    end = at;
    check(start);
  }

  private void check(int start) {
    if (width < 0 && (has('-') || has('0'))) {
      throw new MissingFormatWidthException(format.substring(start, end));
    }
    if ((has('+') && has(' ')) || (has('-') && has('0'))) {
      throw new IllegalFormatFlagsException(flags);
    }
    if (precision >= 0 && "cdox%n".indexOf(conversion) >= 0) {
      throw new IllegalFormatPrecisionException(precision);
    }
    refuse(
        switch (conversion) {
          case 'f' -> "";
          case 'd', 'g' -> "#";
          case 'o', 'x', 'e' -> ",";
          case 'a' -> ",(";
          case 's' -> "+ 0,(";
          default -> "#+ 0,(";
        });
  }

  /** Throws if any of some flags was given. */
  void refuse(String wrongFlags) {
    for (int i = 0; i < flags.length(); i++) {
      if (wrongFlags.indexOf(flags.charAt(i)) >= 0) {
        throw new FormatFlagsConversionMismatchException(flags.substring(i, i + 1), conversion);
      }
    }
  }

  boolean has(char flag) {
    return flags.indexOf(flag) >= 0;
  }

  String cut(String text) {
    return precision >= 0 && precision < text.length() ? text.substring(0, precision) : text;
  }

  String pad(String text) {
    if (text.length() >= width) {
      return text;
    }
    String spaces = " ".repeat(width - text.length());
    return has('-') ? text + spaces : spaces + text;
  }

  IllegalFormatConversionException wrongType(Object argument) {
    return new IllegalFormatConversionException(conversion, argument.getClass());
  }

  private int number() {
    int start = at;
    while (at < format.length() && format.charAt(at) >= '0' && format.charAt(at) <= '9') {
      at++;
    }
    return at == start ? -1 : Integer.parseInt(format.substring(start, at));
  }

  private boolean take(String anyOf) {
    if (at == format.length() || anyOf.indexOf(format.charAt(at)) < 0) {
      return false;
    }
    at++;
    return true;
  }
}
