package kinora.engine.assets.internal.svg;

import java.util.ArrayList;
import java.util.List;
import kinora.engine.assets.internal.data.FilePosition;

/** Takes CSS apart, passing over what is in quotes or brackets, as a data URL is. */
final class CssText {
  private static final int MOST_PARTS = 100_000;

  private CssText() {}

  /** Returns the index of the next of some characters that stands in the open, or the length. */
  static int find(String css, String sought, int from) {
    int depth = 0;
    for (int at = from; at < css.length(); at++) {
      char c = css.charAt(at);
      if (depth == 0 && sought.indexOf(c) >= 0) {
        return at;
      }
      if (c == '"' || c == '\'') {
        // A quote that is never closed is a letter like any other.
        at = Math.max(at, css.indexOf(c, at + 1));
      } else if (c == '(' || c == '{') {
        depth++;
      } else if ((c == ')' || c == '}') && depth > 0) {
        depth--;
      }
    }
    return css.length();
  }

  /** Returns the parts between separators, stripped. There is at least one. */
  static List<String> split(String css, String separators) {
    List<String> parts = new ArrayList<>();
    for (int from = 0, to; from <= css.length(); from = to + 1) {
      if (parts.size() == MOST_PARTS) {
        throw FilePosition.root(0)
            .fault("a CSS list is past the limit of " + MOST_PARTS + " parts");
      }
      to = find(css, separators, from);
      parts.add(css.substring(from, to).strip());
    }
    return parts;
  }

  /** Returns what stands in the brackets with which a value such as {@code url(a.ttf)} begins. */
  static String argument(String call) {
    int from = call.indexOf('(') + 1;
    return call.substring(from, find(call, ")", from)).strip();
  }

  static String unquoted(String word) {
    boolean quoted =
        word.length() >= 2
            && (word.charAt(0) == '"' || word.charAt(0) == '\'')
            && word.charAt(0) == word.charAt(word.length() - 1);
    return quoted ? word.substring(1, word.length() - 1) : word;
  }

  static String withoutComments(String css) {
    var kept = new StringBuilder();
    int at = 0;
    for (int open = css.indexOf("/*"); open >= 0; open = css.indexOf("/*", at)) {
      kept.append(css, at, open);
      int close = css.indexOf("*/", open + 2);
      at = close < 0 ? css.length() : close + 2;
    }
    return at == 0 ? css : kept.append(css, at, css.length()).toString();
  }
}
