package kinora.engine.assets.internal.svg;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.data.Xml;

/** The body of a CSS rule or a {@code style} attribute, with its shorthands written out. */
record CssDeclarations(Map<String, DataValue> normal, Map<String, DataValue> important) {
  private static final String IMPORTANT = "!important";
  private static final List<String> WEIGHTS = List.of("bold", "bolder", "lighter");

  /** More characters than the words that may come before a font's size have. */
  private static final int BEFORE_SIZE = 200;

  static CssDeclarations read(String body, Xml element) {
    var all = new CssDeclarations(new HashMap<>(), new HashMap<>());
    for (String declaration : CssText.split(body, ";")) {
      int colon = declaration.indexOf(':');
      String value = declaration.substring(colon + 1).replace(IMPORTANT, "").strip();
      // Figma follows each sRGB colour with a wide-gamut one, for readers that know those.
      if (colon >= 0 && !value.startsWith("color(")) {
        String name = declaration.substring(0, colon).strip().toLowerCase(Locale.ROOT);
        Map<String, DataValue> into = declaration.contains(IMPORTANT) ? all.important : all.normal;
        longhands(name, inLightTheme(value))
            .forEach((each, text) -> into.put(each, SvgDocument.value(element, each, text)));
      }
    }
    return all;
  }

  int size() {
    return normal.size() + important.size();
  }

  /** draw.io writes each colour for a light page and a dark one. */
  static String inLightTheme(String value) {
    return value.startsWith("light-dark(")
        ? CssText.split(CssText.argument(value), ",").get(0)
        : value;
  }

  /** Returns the properties that a declaration sets. */
  private static Map<String, String> longhands(String name, String value) {
    return switch (name) {
      case "marker" -> Map.of("marker-start", value, "marker-mid", value, "marker-end", value);
      case "text-decoration-line" -> Map.of("text-decoration", value);
      case "font" -> font(value);
      default -> Map.of(name, value);
    };
  }

  /** Reads a value such as {@code italic bold 12px/1.5 Lato, serif}. One with no size is void. */
  private static Map<String, String> font(String value) {
    Map<String, String> parts = new HashMap<>();
    for (String name : List.of("font-style", "font-variant", "font-weight", "font-stretch")) {
      parts.put(name, "normal");
    }
    for (int from = 0, to; from < Math.min(value.length(), BEFORE_SIZE); from = to + 1) {
      to = CssText.find(value, " \t\n/", from);
      String word = value.substring(from, to);
      if (WEIGHTS.contains(word) || word.matches("[1-9]\\d\\d")) {
        parts.put("font-weight", word);
      } else if (word.equals("italic") || word.equals("oblique")) {
        parts.put("font-style", word);
      } else if (word.equals("small-caps")) {
        parts.put("font-variant", word);
      } else if (word.endsWith("condensed") || word.endsWith("expanded")) {
        parts.put("font-stretch", word);
      } else if (FontSize.isSize(word)) {
        parts.put("font-size", word);
        parts.put("font-family", value.substring(to).replaceFirst("^\\s*+/\\s*+\\S++", "").strip());
        return parts;
      }
    }
    return Map.of();
  }
}
