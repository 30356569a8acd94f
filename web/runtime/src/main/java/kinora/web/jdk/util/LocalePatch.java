package kinora.web.jdk.util;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Locale;
import java.util.StringJoiner;
import kinora.web.link.Patches;

/** Reads language tags. TeaVM's locale has no script or extensions, so those are left out. */
@Patches("java.util.Locale")
final class LocalePatch {
  private LocalePatch() {}

  /** As on the JVM, the first subtag that is out of place ends the tag. */
  public static Locale forLanguageTag(String tag) {
    Deque<String> rest = new ArrayDeque<>(Arrays.asList(tag.split("-", -1)));
    String language = take(rest, "[a-zA-Z]{2,8}");
    if (language.isEmpty()) {
      return Locale.ROOT;
    }
    String extended = take(rest, "[a-zA-Z]{3}");
    take(rest, "[a-zA-Z]{3}");
    take(rest, "[a-zA-Z]{3}");
    take(rest, "[a-zA-Z]{4}");
    String region = take(rest, "[a-zA-Z]{2}|[0-9]{3}");
    var variants = new StringJoiner("_");
    while (comesNext(rest, "[a-zA-Z0-9]{5,8}|[0-9][a-zA-Z0-9]{3}")) {
      variants.add(rest.remove());
    }
    return new Locale(
        currentCode(extended.isEmpty() ? language : extended),
        region.toUpperCase(Locale.ROOT),
        variants.toString());
  }

  private static String currentCode(String language) {
    String code = language.toLowerCase(Locale.ROOT);
    return switch (code) {
      case "und" -> "";
      case "iw" -> "he";
      case "ji" -> "yi";
      case "in" -> "id";
      default -> code;
    };
  }

  private static String take(Deque<String> subtags, String form) {
    return comesNext(subtags, form) ? subtags.remove() : "";
  }

  private static boolean comesNext(Deque<String> subtags, String form) {
    return !subtags.isEmpty() && subtags.element().matches(form);
  }
}
