package kinora.engine.assets.internal.svg;

import java.util.ArrayList;
import java.util.List;
import kinora.engine.assets.internal.data.Xml;
import org.jspecify.annotations.Nullable;

/** A selector of types, classes and ids, for an element and for those around it. */
record CssSelector(List<Compound> compounds, long specificity) {
  /**
   * What one element must be.
   *
   * @param parts such as {@code rect}, {@code .wall} and {@code #floor}
   * @param child whether the compound before it is for its parent, and not for any ancestor
   */
  record Compound(List<String> parts, boolean child) {}

  /** Returns null for a selector of another kind. */
  static @Nullable CssSelector read(String selector) {
    List<Compound> compounds = new ArrayList<>();
    long specificity = 0;
    boolean child = false;
    for (String word : selector.replace(">", " > ").strip().split("\\s+", -1)) {
      if (word.equals(">") && !child && !compounds.isEmpty()) {
        child = true;
        continue;
      }
      List<String> parts = parts(word);
      if (!parts.stream().allMatch(CssSelector::isPlain)) {
        return null;
      }
      specificity += parts.stream().mapToLong(CssSelector::specificity).sum();
      compounds.add(new Compound(parts, child));
      child = false;
    }
    return child ? null : new CssSelector(compounds, specificity);
  }

  private static List<String> parts(String compound) {
    List<String> parts = new ArrayList<>();
    int start = 0;
    for (int at = 1; at < compound.length(); at++) {
      if (isMarked(compound.charAt(at))) {
        parts.add(compound.substring(start, at));
        start = at;
      }
    }
    parts.add(compound.substring(start));
    return parts;
  }

  private static boolean isMarked(char first) {
    return first == '.' || first == '#';
  }

  /** Returns whether a part is {@code *} or a name, which may have anything that is not ASCII. */
  private static boolean isPlain(String part) {
    String name = !part.isEmpty() && isMarked(part.charAt(0)) ? part.substring(1) : part;
    return part.equals("*")
        || (!name.isEmpty()
            && name.chars()
                .allMatch(c -> c > 0x7F || Character.isLetterOrDigit(c) || c == '-' || c == '_'));
  }

  private static long specificity(String part) {
    return switch (part.charAt(0)) {
      case '#' -> 1L << 32;
      case '.' -> 1L << 16;
      case '*' -> 0;
      default -> 1;
    };
  }

  /** Returns a part that every element which it selects has. */
  String lastPart() {
    List<String> parts = compounds.get(compounds.size() - 1).parts;
    return parts.get(parts.size() - 1);
  }

  boolean selects(Xml element, StyleSheet sheet) {
    return selects(compounds.size() - 1, element, sheet);
  }

  private boolean selects(int index, Xml element, StyleSheet sheet) {
    Compound compound = compounds.get(index);
    if (!sheet.hasAll(element, compound.parts)) {
      return false;
    }
    if (index == 0) {
      return true;
    }
    for (Xml outer = sheet.parent(element); outer != null; outer = sheet.parent(outer)) {
      if (selects(index - 1, outer, sheet)) {
        return true;
      }
      if (compound.child) {
        break;
      }
    }
    return false;
  }
}
