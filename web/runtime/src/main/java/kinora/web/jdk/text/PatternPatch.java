package kinora.web.jdk.text;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import kinora.web.link.Patches;

/** The methods of a pattern that TeaVM lacks or answers differently. */
@Patches("java.util.regex.Pattern")
final class PatternPatch {
  private static final String DOWN = "\\n-\\r\\x85\\u2028\\u2029";
  private static final String ACROSS =
      "\\x20\\t\\xA0\\u1680\\u180e\\u2000-\\u200a\\u202f\\u205f\\u3000";

  private static final String WORD = "\\p{L}\\p{M}\\p{Nd}\\p{Nl}\\p{Pc}\\u200c\\u200d";

  private PatternPatch() {}

  /** TeaVM knows no escape for a line break, or for a space across or down, and no {@code (?U)}. */
  public static Pattern compile(String written, int asked) {
    boolean marked = (asked & Pattern.LITERAL) == 0 && written.startsWith("(?U)");
    boolean unicode = marked || (asked & Pattern.UNICODE_CHARACTER_CLASS) != 0;
    String regex = marked ? written.substring(4) : written;
    int flags = unicode ? asked & ~Pattern.UNICODE_CHARACTER_CLASS | Pattern.UNICODE_CASE : asked;
    var known = new StringBuilder();
    boolean quoted = (flags & Pattern.LITERAL) != 0;
    for (int i = 0; i < regex.length(); i++) {
      if (regex.charAt(i) != '\\' || i + 1 == regex.length()) {
        known.append(regex.charAt(i));
      } else if (quoted) {
        known.append('\\');
        quoted = regex.charAt(i + 1) != 'E' || (flags & Pattern.LITERAL) != 0;
      } else {
        char escape = regex.charAt(++i);
        quoted = escape == 'Q';
        known.append(
            switch (escape) {
              case 'R' -> "(?:\r\n|[" + DOWN + "])";
              case 'v' -> "[" + DOWN + "]";
              case 'V' -> "[^" + DOWN + "]";
              case 'h' -> "[" + ACROSS + "]";
              case 'H' -> "[^" + ACROSS + "]";
              default -> unicode ? ofAllScripts(escape) : "\\" + escape;
            });
      }
    }
    return Pattern.compile(known.toString(), flags);
  }

  private static String ofAllScripts(char escape) {
    return switch (escape) {
      case 'w' -> "[" + WORD + "]";
      case 'W' -> "[^" + WORD + "]";
      case 'd' -> "\\p{Nd}";
      case 'D' -> "\\P{Nd}";
      case 's' -> "[\\p{Z}\\t" + DOWN + "]";
      case 'S' -> "[^\\p{Z}\\t" + DOWN + "]";
      default -> "\\" + escape;
    };
  }

  /** An empty match at the start makes no empty part, so splitting at "" gives the letters. */
  @Patches.Instance
  public static String[] split(Pattern self, CharSequence input, int limit) {
    String text = input.toString();
    List<String> parts = new ArrayList<>();
    Matcher matcher = self.matcher(text);
    int start = 0;
    while ((limit <= 0 || parts.size() < limit - 1) && matcher.find()) {
      if (matcher.end() > 0) {
        parts.add(text.substring(start, matcher.start()));
        start = matcher.end();
      }
    }
    parts.add(text.substring(start));
    while (limit == 0 && start > 0 && !parts.isEmpty() && parts.get(parts.size() - 1).isEmpty()) {
      parts.remove(parts.size() - 1);
    }
    return parts.toArray(new String[0]);
  }

  @Patches.Instance
  public static Stream<String> splitAsStream(Pattern self, CharSequence input) {
    return Stream.of(split(self, input, 0));
  }

  @Patches.Instance
  public static Predicate<String> asPredicate(Pattern self) {
    return text -> self.matcher(text).find();
  }

  @Patches.Instance
  public static Predicate<String> asMatchPredicate(Pattern self) {
    return text -> self.matcher(text).matches();
  }
}
