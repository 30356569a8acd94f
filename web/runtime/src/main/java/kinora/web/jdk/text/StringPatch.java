package kinora.web.jdk.text;

import java.util.Locale;
import java.util.function.Function;
import kinora.web.link.Patches;
import org.teavm.jso.JSBody;

/** The methods of a string that TeaVM lacks or answers differently. */
@Patches("java.lang.String")
final class StringPatch {
  private StringPatch() {}

  @Patches.Instance
  public static boolean isBlank(String self) {
    return self.stripLeading().isEmpty();
  }

  @Patches.Instance
  public static boolean startsWith(String self, String prefix, int offset) {
    return self.regionMatches(offset, prefix, 0, prefix.length());
  }

  @Patches.Instance
  public static int indexOf(String self, String part, int from) {
    if (part.isEmpty()) {
      return Math.max(0, Math.min(from, self.length()));
    }
    int at = self.indexOf(part.charAt(0), from);
    while (at >= 0 && !self.startsWith(part, at)) {
      at = self.indexOf(part.charAt(0), at + 1);
    }
    return at;
  }

  @Patches.Instance
  public static <R> R transform(String self, Function<? super String, ? extends R> function) {
    return function.apply(self);
  }

  @Patches.Instance
  public static String indent(String self, int columns) {
    var text = new StringBuilder();
    self.lines()
        .forEach(
            line -> {
              long cut = Math.min(-(long) columns, line.length() - line.stripLeading().length());
              text.append(columns > 0 ? " ".repeat(columns) + line : line.substring((int) cut))
                  .append('\n');
            });
    return text.toString();
  }

  @Patches.Instance
  public static String toUpperCase(String self) {
    return toUpperCase(self, Locale.getDefault());
  }

  @Patches.Instance
  public static String toUpperCase(String self, Locale locale) {
    return inCase(self, locale, true);
  }

  @Patches.Instance
  public static String toLowerCase(String self) {
    return toLowerCase(self, Locale.getDefault());
  }

  @Patches.Instance
  public static String toLowerCase(String self, Locale locale) {
    return inCase(self, locale, false);
  }

  /** Beyond ASCII a letter can become several, or depend on its neighbours: the browser knows. */
  private static String inCase(String text, Locale locale, boolean upper) {
    String language = locale.getLanguage();
    boolean ownRules = language.equals("tr") || language.equals("az") || language.equals("lt");
    char[] letters = text.toCharArray();
    int first = upper ? 'a' : 'A';
    for (int i = 0; i < letters.length; i++) {
      if (letters[i] > 0x7f || ownRules) {
        return browserCase(text, ownRules ? language : "en", upper);
      }
      if (letters[i] >= first && letters[i] < first + 26) {
        letters[i] = (char) (letters[i] ^ 0x20);
      }
    }
    return new String(letters);
  }

  @JSBody(
      params = {"text", "language", "upper"},
      script =
          "return upper ? text.toLocaleUpperCase(language) : text.toLocaleLowerCase(language);")
  private static native String browserCase(String text, String language, boolean upper);
}
