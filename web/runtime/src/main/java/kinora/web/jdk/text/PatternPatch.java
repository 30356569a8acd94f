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
  private PatternPatch() {}

  public static Pattern compile(String regex, int flags) {
    if ((flags & Pattern.LITERAL) != 0) {
      return Pattern.compile(regex, flags);
    }
    boolean marked = regex.startsWith("(?U)");
    boolean unicode = marked || (flags & Pattern.UNICODE_CHARACTER_CLASS) != 0;
    return Pattern.compile(
        RegexRewriter.rewrite(marked ? regex.substring(4) : regex, unicode),
        unicode ? (flags & ~Pattern.UNICODE_CHARACTER_CLASS) | Pattern.UNICODE_CASE : flags);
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
