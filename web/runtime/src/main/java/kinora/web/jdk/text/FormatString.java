package kinora.web.jdk.text;

import java.util.Formattable;
import java.util.FormattableFlags;
import java.util.Formatter;
import java.util.IllegalFormatCodePointException;
import java.util.Locale;
import java.util.MissingFormatArgumentException;
import org.jspecify.annotations.Nullable;

/** Fills in a format string. Dates and times, {@code %t}, are refused. */
final class FormatString {
  private FormatString() {}

  static String fill(
      String format, @Nullable Locale locale, @Nullable Object @Nullable [] arguments) {
    var out = new StringBuilder();
    int next = 0;
    int last = -1;
    int at = 0;
    for (int start = format.indexOf('%'); start >= 0; start = format.indexOf('%', at)) {
      out.append(format, at, start);
      var specifier = new FormatSpecifier(format, start);
      at = specifier.end;
      if (specifier.conversion == '%' || specifier.conversion == 'n') {
        out.append(specifier.pad(specifier.conversion == '%' ? "%" : "\n"));
        continue;
      }
      if (!specifier.has('<')) {
        last = specifier.position > 0 ? specifier.position - 1 : next++;
      }
      if (last < 0 || (arguments != null && last >= arguments.length)) {
        throw new MissingFormatArgumentException(format.substring(start, at));
      }
      out.append(convert(specifier, locale, arguments == null ? null : arguments[last]));
    }
    return out.append(format, at, format.length()).toString();
  }

  private static String convert(
      FormatSpecifier specifier, @Nullable Locale locale, @Nullable Object argument) {
    if (specifier.conversion == 's' && argument instanceof Formattable formattable) {
      int flags =
          (specifier.has('-') ? FormattableFlags.LEFT_JUSTIFY : 0)
              | (specifier.has('#') ? FormattableFlags.ALTERNATE : 0)
              | (specifier.upperCase ? FormattableFlags.UPPERCASE : 0);
      var formatter = new Formatter(locale);
      formattable.formatTo(formatter, flags, specifier.width, specifier.precision);
      return formatter.toString();
    }
    String text;
    if (specifier.conversion == 'b') {
      text = specifier.cut(String.valueOf(argument != null && !Boolean.FALSE.equals(argument)));
    } else if (argument == null || specifier.conversion == 's') {
      text = specifier.cut(String.valueOf(argument));
    } else if (specifier.conversion == 'h') {
      text = specifier.cut(Integer.toHexString(argument.hashCode()));
    } else if (specifier.conversion == 'c') {
      text = character(specifier, argument);
    } else {
      text = new FormattedNumber(specifier, locale).write(argument);
    }
    return specifier.pad(specifier.upperCase ? text.toUpperCase(Locale.ROOT) : text);
  }

  private static String character(FormatSpecifier specifier, Object argument) {
    if (argument instanceof Character) {
      return argument.toString();
    }
    if (!(argument instanceof Integer || argument instanceof Short || argument instanceof Byte)) {
      throw specifier.wrongType(argument);
    }
    int codePoint = ((Number) argument).intValue();
    if (!Character.isValidCodePoint(codePoint)) {
      throw new IllegalFormatCodePointException(codePoint);
    }
    return new String(Character.toChars(codePoint));
  }
}
