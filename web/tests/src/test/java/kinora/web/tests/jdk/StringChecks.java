package kinora.web.tests.jdk;

import static kinora.web.tests.jdk.CollectionChecks.numbers;
import static kinora.web.tests.jdk.JdkProbe.all;
import static kinora.web.tests.jdk.JdkProbe.result;

import java.util.Arrays;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.UUID;
import java.util.regex.Pattern;

/** Everyday methods of strings and regular expressions. */
@SuppressWarnings("JdkObsolete")
final class StringChecks {
  private StringChecks() {}

  static void run(Cases c) {
    strings(c);
    patterns(c);
  }

  private static void strings(Cases c) {
    c.check(
        "string-search",
        3000,
        () -> {
          String s = text(c, 8);
          String t = text(c, 3);
          int at = c.below(12) - 2;
          return all(
              s,
              t,
              at,
              s.indexOf(t),
              s.indexOf(t, at),
              new StringBuilder(s).indexOf(t, at),
              new StringBuffer(s).indexOf(t, at),
              s.lastIndexOf(t),
              s.lastIndexOf(t, at),
              s.indexOf('a', at),
              s.lastIndexOf('a', at),
              s.contains(t),
              s.startsWith(t, at),
              s.endsWith(t),
              s.compareTo(t),
              Integer.signum(s.compareToIgnoreCase(t)),
              s.equalsIgnoreCase(t));
        });
    c.check(
        "string-changes",
        3000,
        () -> {
          String s = text(c, 8);
          String t = text(c, 3);
          return all(
              s,
              t,
              s.replace(t, "-"),
              s.trim(),
              s.strip(),
              s.isBlank(),
              s.repeat(c.below(3)),
              new StringBuilder(s).reverse(),
              s.codePoints().sum(),
              result(() -> s.substring(c.below(3), 3 + c.below(6))));
        });
    c.check(
        "string-case",
        3000,
        () -> {
          String s = text(c, 5);
          return all(s, s.toUpperCase(Locale.ROOT), s.toLowerCase(Locale.ROOT));
        });
    c.check(
        "string-split",
        3000,
        () -> {
          String s = text(c, 8).replace("😀", "語");
          String pattern = c.oneOf(",", "", "\\s+", "a*", "[,a]");
          return all(
              s,
              pattern,
              Arrays.toString(s.split(pattern, c.below(4) - 1)),
              s.replaceAll(pattern, "<$0>"));
        });
    c.check(
        "builders",
        3000,
        () -> {
          var text = new StringBuilder(text(c, 9));
          String t = text(c, 3);
          return all(
              text.toString(),
              t,
              text.indexOf(t),
              text.lastIndexOf(t),
              result(() -> text.insert(c.below(6), t)),
              result(() -> text.replace(c.below(3), 2 + c.below(9), t)),
              result(() -> text.delete(c.below(3), 2 + c.below(9))),
              result(() -> text.deleteCharAt(c.below(5))));
        });
    c.check(
        "joiners",
        300,
        () -> {
          var joiner = new StringJoiner(",", "[", "]");
          numbers(c).limit(c.below(3)).forEach(n -> joiner.add(Character.toString(0x1f600 + n)));
          return all(
              joiner.length(),
              new StringJoiner("-").setEmptyValue("none").merge(joiner),
              (text(c, 5) + "\n" + text(c, 5)).indent(c.below(5) - 2).transform(String::length));
        });
    c.check(
        "identifiers",
        300,
        () -> {
          var id = new UUID(c.anyLong(), c.anyLong());
          return all(
              id,
              id.hashCode(),
              id.version(),
              UUID.fromString(id.toString()).equals(id),
              id.compareTo(new UUID(0, 0)),
              UUID.randomUUID().version());
        });
    c.check(
        "characters",
        3000,
        () -> {
          char x = (char) c.below(0x180);
          return all(
              (int) x,
              Character.isLetter(x),
              Character.isDigit(x),
              Character.isWhitespace(x),
              Character.isUpperCase(x),
              x == 'ª' || x == 'º' || Character.isLowerCase(x),
              (int) Character.toUpperCase(x),
              (int) Character.toLowerCase(x),
              Character.digit(x, 36),
              Character.getType(x));
        });
  }

  private static void patterns(Cases c) {
    c.check(
        "patterns-of-all-scripts",
        300,
        () -> {
          String s = text(c, 4) + c.oneOf("球", "é_", "٣", "\u2003", "Ж-1") + text(c, 4);
          String regex =
              c.oneOf(
                  "\\w+",
                  "[\\w-]+",
                  "\\W",
                  "\\d",
                  "\\D+",
                  "\\s",
                  "[^\\s,]+",
                  "[^\\w,]",
                  "[^,\\p{L}]+",
                  "\\Q\\w[\\E|\\h");
          return all(
              s,
              regex,
              Pattern.compile("(?U)" + regex).matcher(s).replaceAll("<$0>"),
              Pattern.compile(regex, Pattern.UNICODE_CHARACTER_CLASS).matcher(s).matches());
        });
    c.check(
        "patterns",
        1000,
        () -> {
          String s = text(c, 9);
          Pattern pattern =
              Pattern.compile(
                  c.oneOf("(a|b)+", "^\\p{L}*?,", "(?i)A(?=b)", "(.)\\1", "[^,]{2,3}$"));
          return all(
              s,
              pattern,
              pattern.asPredicate().test(s),
              pattern.asMatchPredicate().test(s),
              pattern.splitAsStream(s).toList(),
              pattern.matcher(s).replaceAll("<$0>"));
        });
  }

  private static String text(Cases c, int most) {
    var text = new StringBuilder();
    for (int i = c.below(most); i > 0; i--) {
      text.append(c.oneOf("a", "a", "A", "b", ",", " ", "\t", "\u2003", "é", "ß", "😀"));
    }
    return text.toString();
  }
}
