package kinora.engine.assets.internal.svg;

import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kinora.engine.assets.internal.source.AssetPaths;

/**
 * What the name of a font or of its file tells, such as {@code OpenSans-BoldItalic}.
 *
 * @param family as {@link #plain} gives it
 */
record FontName(String family, FontStyle style) {
  private static final Pattern STYLE =
      Pattern.compile(
          "(?:(extra|ultra|semi|demi)?(thin|light|regular|book|medium|bold|black|heavy))?"
              + "(italic|oblique)?$");
  private static final Map<String, Integer> WEIGHTS =
      Map.of("thin", 100, "light", 300, "medium", 500, "bold", 700, "black", 900, "heavy", 900);

  /** Returns the form in which {@code Open Sans} and {@code open_sans} agree. */
  static String plain(String name) {
    var plain = new StringBuilder();
    for (char c : AssetPaths.fold(name).toCharArray()) {
      if (Character.isLetterOrDigit(c) || Character.isSurrogate(c)) {
        plain.append(c);
      }
    }
    return plain.toString();
  }

  static FontName of(String name) {
    String plain = plain(name);
    Matcher words = STYLE.matcher(plain);
    if (!words.find() || words.start() == 0) {
      return new FontName(plain, new FontStyle(FontStyle.REGULAR, false));
    }
    int weight = WEIGHTS.getOrDefault(String.valueOf(words.group(2)), FontStyle.REGULAR);
    if (words.group(1) != null) {
      boolean outward = !words.group(1).endsWith("mi");
      weight += outward == (weight > FontStyle.REGULAR) ? 100 : -100;
    }
    return new FontName(
        plain.substring(0, words.start()), new FontStyle(weight, words.group(3) != null));
  }

  /** Returns whether a path ends as that of a font which can be read does. */
  static boolean isFontFile(String path) {
    return path.toLowerCase(Locale.ROOT).matches("(?s).*\\.(ttf|otf|ttc|woff)");
  }

  /** Reads a file's name. That of a variable font lists its axes, which say nothing of a style. */
  static FontName ofFile(String path) {
    String stem = path.substring(path.lastIndexOf('/') + 1, path.lastIndexOf('.'));
    return of(stem.replaceFirst("(?s)(\\[|VariableFont).*", ""));
  }

  /** Returns the style that is meant when a text of some style names a face as its family. */
  FontStyle under(FontStyle text) {
    return new FontStyle(
        style.weight() == FontStyle.REGULAR ? text.weight() : style.weight(),
        style.italic() || text.italic());
  }
}
