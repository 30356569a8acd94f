package kinora.engine.assets.internal.svg;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.data.FilePosition;
import kinora.engine.assets.internal.data.Xml;

/** The CSS rules of a file whose selectors are made of a type, classes and an id. */
final class StyleSheet {
  private static final Pattern SELECTOR =
      Pattern.compile("(?U)(?:\\*|[\\w-]++)?(?:[.#][\\w-]++)*+");
  private static final Pattern BEFORE_PART = Pattern.compile("(?=[.#])");
  private static final String IMPORTANT = "!important";
  private static final List<String> MARKERS = List.of("marker-start", "marker-mid", "marker-end");

  /** Declarations in their order, with the important ones apart. */
  private record Block(Map<String, DataValue> normal, Map<String, DataValue> important) {}

  private record Rule(List<String> parts, long specificity, int order, Block block) {}

  private final SvgDocument document;

  /** Each rule is listed under the last part of its selector. */
  private final Map<String, List<Rule>> rules = new HashMap<>();

  private int count;

  StyleSheet(SvgDocument document) {
    this.document = document;
  }

  void add(Xml style) {
    String css = withoutComments(style.text().toString());
    int depth = 0;
    int start = 0;
    int open = 0;
    for (int i = 0; i < css.length(); i++) {
      char c = css.charAt(i);
      if (c == '{' && depth++ == 0) {
        open = i;
      } else if (c == '}' && depth > 0 && --depth == 0) {
        add(css.substring(start, open).strip(), css.substring(open + 1, i), style);
        start = i + 1;
      } else if (c == ';' && depth == 0) {
        document.omit("a CSS statement such as @import", style);
        start = i + 1;
      }
    }
    if (!css.substring(start).isBlank()) {
      throw FilePosition.root(style.line()).fault("the style sheet ends within a rule");
    }
  }

  private void add(String selectors, String body, Xml style) {
    if (selectors.startsWith("@")) {
      document.omit("the CSS rule " + selectors.split("\\s", 2)[0], style);
      return;
    }
    Block block = block(body, style);
    for (String written : selectors.split(",", -1)) {
      String selector = written.strip();
      if (selector.isEmpty() || !SELECTOR.matcher(selector).matches()) {
        document.omit("a CSS selector of more than a type, classes and an id", style);
        continue;
      }
      List<String> parts = List.of(BEFORE_PART.split(selector));
      long specificity = parts.stream().mapToLong(StyleSheet::specificity).sum();
      rules
          .computeIfAbsent(parts.get(parts.size() - 1), key -> new ArrayList<>())
          .add(new Rule(parts, specificity, count++, block));
    }
  }

  private static long specificity(String part) {
    return switch (part.charAt(0)) {
      case '#' -> 1L << 32;
      case '.' -> 1L << 16;
      case '*' -> 0;
      default -> 1;
    };
  }

  private static String withoutComments(String css) {
    var kept = new StringBuilder();
    int at = 0;
    for (int open = css.indexOf("/*"); open >= 0; open = css.indexOf("/*", at)) {
      kept.append(css, at, open);
      int close = css.indexOf("*/", open + 2);
      at = close < 0 ? css.length() : close + 2;
    }
    return kept.append(css, at, css.length()).toString();
  }

  private static Block block(String body, Xml element) {
    var block = new Block(new HashMap<>(), new HashMap<>());
    for (String declaration : body.split(";", -1)) {
      String[] sides = declaration.split(":", 2);
      // Figma follows each sRGB colour with a wide-gamut one, for readers that know those.
      if (sides.length == 2 && !sides[1].strip().startsWith("color(")) {
        String name = sides[0].strip().toLowerCase(Locale.ROOT);
        DataValue value = SvgDocument.value(element, name, sides[1].replace(IMPORTANT, "").strip());
        for (String each : name.equals("marker") ? MARKERS : List.of(name)) {
          (sides[1].contains(IMPORTANT) ? block.important : block.normal).put(each, value);
        }
      }
    }
    return block;
  }

  /** Returns what an element's attributes, the rules and its {@code style} come to. */
  Map<String, DataValue> cascade(Xml element) {
    Set<String> keys = new HashSet<>(List.of("*", element.name()));
    keys.add("#" + element.attributes().getOrDefault("id", ""));
    for (String name : element.attributes().getOrDefault("class", "").split("\\s+", -1)) {
      keys.add("." + name);
    }
    List<Rule> matching = new ArrayList<>();
    for (String key : keys) {
      for (Rule rule : rules.getOrDefault(key, List.of())) {
        int size = rule.parts.size() + rule.block.normal.size() + rule.block.important.size();
        document.spend(SvgDocument.STEP * size);
        if (keys.containsAll(rule.parts)) {
          matching.add(rule);
        }
      }
    }
    matching.sort(Comparator.comparingLong(Rule::specificity).thenComparingInt(Rule::order));
    List<Block> blocks = new ArrayList<>(matching.stream().map(Rule::block).toList());
    blocks.add(block(withoutComments(element.attributes().getOrDefault("style", "")), element));
    Map<String, DataValue> all = new HashMap<>();
    element
        .attributes()
        .forEach((name, text) -> all.put(name, SvgDocument.value(element, name, text.strip())));
    blocks.forEach(block -> all.putAll(block.normal));
    blocks.forEach(block -> all.putAll(block.important));
    all.values().removeIf(value -> value.text().isEmpty() || value.text().equals("inherit"));
    return all;
  }
}
