package kinora.engine.assets.internal.svg;

import java.util.List;
import kinora.engine.assets.internal.data.Xml;
import org.jspecify.annotations.Nullable;

/**
 * How the characters that stand directly in a {@code text}, or in an element within it, are set.
 *
 * @param baseline how far above their alphabetic baseline the one lies that they are aligned by
 * @param rise how far their baseline lies above the text's
 * @param opacity that of the elements between them and the {@code text}
 * @param track the path that they follow, if any
 * @param fit the {@code textLength} that they are held to, if any
 */
record TextSpan(
    Xml element,
    InheritedStyle style,
    SvgFonts.Choice font,
    double size,
    double baseline,
    double rise,
    double letterSpacing,
    double wordSpacing,
    double opacity,
    List<Decoration> decorations,
    @Nullable TextTrack track,
    @Nullable Fit fit) {

  /** A line along the letters. */
  enum Rule {
    UNDERLINE("underline", -0.1),
    OVERLINE("overline", 0.9),
    LINE_THROUGH("line-through", 0.28);

    static final double THICKNESS = 0.05;

    final String keyword;

    /** From the baseline up to its middle, in ems, as the thickness is. */
    final double height;

    Rule(String keyword, double height) {
      this.keyword = keyword;
      this.height = height;
    }
  }

  /** A line, with the paints and the size of the element that asks for it. */
  record Decoration(Rule rule, InheritedStyle style, double size, double rise) {}

  /** The length that one element's letters must take. Each is equal only to itself. */
  static final class Fit {
    final double length;

    /** Whether the letters are stretched, and not only the gaps between them. */
    final boolean stretches;

    Fit(double length, boolean stretches) {
      this.length = length;
      this.stretches = stretches;
    }
  }

  /** Returns whether another is of the same element. Comparing records would compare subtrees. */
  @SuppressWarnings("ReferenceEquality")
  boolean isSame(TextSpan other) {
    return this == other;
  }

  boolean isRightToLeft() {
    return style.get("direction").text("").equals("rtl");
  }

  boolean isKerned() {
    return !style.get("font-kerning").text("").equals("none");
  }

  /** Returns whether each letter is placed by itself, which parts ligatures. */
  boolean isSpaced() {
    return letterSpacing != 0 || wordSpacing != 0 || track != null || fit != null || !isKerned();
  }

  /** Returns how much of a line that starts with these letters lies left of its position. */
  double anchor() {
    double share =
        switch (style.get("text-anchor").text("")) {
          case "middle" -> 0.5;
          case "end" -> 1;
          default -> 0;
        };
    return isRightToLeft() ? 1 - share : share;
  }
}
