package kinora.engine.assets.internal.svg;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.data.FilePosition;
import kinora.engine.assets.internal.data.Xml;
import org.jspecify.annotations.Nullable;

/** The CSS rules of a file. */
final class StyleSheet {
  private record Rule(CssSelector selector, int order, CssDeclarations block) {}

  /** The declarations of each {@code @font-face}, in their order. */
  final List<DataValue> fontFaces = new ArrayList<>();

  private final SvgDocument document;

  /** Each rule is listed under the last part of its selector. */
  private final Map<String, List<Rule>> rules = new HashMap<>();

  /** The parts of selectors that each element answers to. */
  private final IdentityHashMap<Xml, Set<String>> names = new IdentityHashMap<>();

  private int count;

  StyleSheet(SvgDocument document) {
    this.document = document;
  }

  void add(Xml style) {
    String css = CssText.withoutComments(style.text().toString()).stripTrailing();
    for (int start = 0, end; start < css.length(); start = end + 1) {
      int open = CssText.find(css, "{;", start);
      end = css.startsWith("{", open) ? CssText.find(css, "}", open + 1) : open;
      if (end == css.length() && !(end == open && css.substring(start).strip().startsWith("@"))) {
        throw FilePosition.root(style.line()).fault("the style sheet ends within a rule");
      }
      if (end == open) {
        document.omit("a CSS statement such as @import", style);
      } else {
        add(css.substring(start, open).strip(), css.substring(open + 1, end), style);
      }
    }
  }

  private void add(String selectors, String body, Xml style) {
    document.spend(SvgDocument.ELEMENT + 4 * SvgDocument.STEP * selectors.length());
    if (selectors.equalsIgnoreCase("@font-face")) {
      Map<String, DataValue> fields = CssDeclarations.read(body, style).normal();
      fontFaces.add(DataValue.table(FilePosition.root(style.line()), fields));
      return;
    }
    if (selectors.startsWith("@")) {
      document.omit("the CSS rule " + selectors.split("\\s", 2)[0], style);
      return;
    }
    CssDeclarations block = CssDeclarations.read(body, style);
    document.spend(4 * SvgDocument.STEP * block.size());
    for (String written : CssText.split(selectors, ",")) {
      CssSelector selector = CssSelector.read(written);
      if (selector == null) {
        document.omit("a CSS selector of siblings, attributes or pseudo-classes", style);
      } else {
        rules
            .computeIfAbsent(selector.lastPart(), key -> new ArrayList<>())
            .add(new Rule(selector, count++, block));
      }
    }
  }

  @Nullable Xml parent(Xml element) {
    return document.parent(element);
  }

  /** Returns whether an element answers to each of some parts of a selector. */
  boolean hasAll(Xml element, List<String> parts) {
    document.spend(SvgDocument.STEP * parts.size());
    return names(element).containsAll(parts);
  }

  private Set<String> names(Xml element) {
    Set<String> known = names.get(element);
    if (known == null) {
      known = new HashSet<>(List.of("*", element.name()));
      known.add("#" + element.attributes().getOrDefault("id", ""));
      for (String name : element.attributes().getOrDefault("class", "").split("\\s+", -1)) {
        known.add("." + name);
      }
      names.put(element, known);
    }
    return known;
  }

  /** Returns what an element's attributes, the rules and its {@code style} come to. */
  Map<String, DataValue> cascade(Xml element) {
    List<CssDeclarations> blocks = new ArrayList<>(matching(element));
    String style = element.attributes().getOrDefault("style", "");
    blocks.add(CssDeclarations.read(CssText.withoutComments(style), element));
    Map<String, DataValue> all = new HashMap<>();
    for (Map.Entry<String, String> attribute : element.attributes().entrySet()) {
      String text = CssDeclarations.inLightTheme(attribute.getValue().strip());
      all.put(attribute.getKey(), SvgDocument.value(element, attribute.getKey(), text));
    }
    blocks.forEach(block -> all.putAll(block.normal()));
    blocks.forEach(block -> all.putAll(block.important()));
    all.values().removeIf(value -> value.text().isEmpty() || value.text().equals("inherit"));
    return all;
  }

  /** Returns the declarations of the rules that select an element, the weakest first. */
  private List<CssDeclarations> matching(Xml element) {
    if (rules.isEmpty()) {
      return List.of();
    }
    List<Rule> matching = new ArrayList<>();
    for (String name : names(element)) {
      for (Rule rule : rules.getOrDefault(name, List.of())) {
        document.spend(SvgDocument.STEP * (1 + rule.block.size()));
        if (rule.selector.selects(element, this)) {
          matching.add(rule);
        }
      }
    }
    matching.sort(
        Comparator.<Rule>comparingLong(rule -> rule.selector.specificity())
            .thenComparingInt(Rule::order));
    return matching.stream().map(Rule::block).toList();
  }
}
