package kinora.engine.assets.internal.svg;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import kinora.engine.api.internal.text.Face;
import kinora.engine.api.internal.text.Glyph;
import kinora.engine.api.shape.Figure;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.data.Xml;
import kinora.engine.assets.internal.figure.Figures;
import kinora.engine.assets.internal.svg.TextSpan.Decoration;
import kinora.engine.assets.internal.svg.TextSpan.Rule;
import org.jspecify.annotations.Nullable;

/** Works out a {@link TextSpan} from an element's properties. */
final class TextSpans {
  private static final double LARGEST_SIZE = 1e12;

  // In ems of the text around, as Inkscape has them.
  private static final double SUPERSCRIPT = 0.4;
  private static final double SUBSCRIPT = -0.2;

  private static final List<String> UNREAD =
      List.of(
          """
          font-stretch font-variation-settings font-feature-settings font-variant font-variant-caps
          font-variant-ligatures font-variant-numeric font-variant-position font-size-adjust
          text-shadow"""
              .split("\\s"));
  private static final List<String> UNREAD_IN_SPANS =
      List.of("unicode-bidi", "filter", "mask", "clip-path");

  /** The values of those properties that ask for nothing. */
  private static final List<String> PLAIN = List.of("normal", "none", "auto", "0", "100%");

  private final SvgDocument document;
  private final SvgFonts fonts;

  /** A dial or a map has many labels on one path. */
  private final Map<Figure, PathRuler> rulers = new HashMap<>();

  TextSpans(SvgDocument document) {
    this.document = document;
    fonts = new SvgFonts(document);
  }

  /**
   * Returns an element's span, or null if it follows a path that there is not.
   *
   * @param outer that of its parent, or null for a {@code text}
   */
  @Nullable TextSpan read(
      Xml element, DataValue own, InheritedStyle style, double size, @Nullable TextSpan outer) {
    if (size > LARGEST_SIZE) {
      throw own.fault("the font size is past the limit of 1e12");
    }
    TextTrack track = outer == null ? null : outer.track();
    if (element.name().equals("textPath")) {
      track = track(element, own, style);
      if (track == null) {
        return null;
      }
    }
    noteUnread(element, own, style, outer == null);
    double rise = outer == null ? 0 : outer.rise() + shift(own.get("baseline-shift"), outer.size());
    SvgFonts.Choice font = fonts.find(style, element);
    return new TextSpan(
        element,
        style,
        font,
        size,
        size * baseline(own, style, font.face()),
        rise,
        spacing(style.get("letter-spacing"), size),
        spacing(style.get("word-spacing"), size),
        outer == null ? 1 : outer.opacity() * AttributeScanner.fraction(own.get("opacity"), 1),
        decorations(own, style, size, rise, outer),
        track,
        fit(own, style, outer));
  }

  private void noteUnread(Xml element, DataValue own, InheritedStyle style, boolean outermost) {
    for (String name : UNREAD) {
      noteUnlessPlain(name, style.get(name), element);
    }
    for (String name : outermost ? List.of("unicode-bidi") : UNREAD_IN_SPANS) {
      noteUnlessPlain(name, own.get(name), element);
    }
    // Inkscape writes out the lines that it has wrapped, each as an element.
    if (element.children().isEmpty()) {
      noteUnlessPlain("inline-size", own.get("inline-size"), element);
      noteUnlessPlain("shape-inside", own.get("shape-inside"), element);
    }
  }

  private void noteUnlessPlain(String name, DataValue value, Xml element) {
    if (!PLAIN.contains(value.text("normal"))) {
      document.omit("a text's " + name, element);
    }
  }

  private double spacing(DataValue value, double size) {
    document.spend(value.text("").length());
    return value.text("").equals("normal") ? 0 : AttributeScanner.length(value, size, 0);
  }

  private static double shift(DataValue value, double size) {
    return switch (value.text("baseline")) {
      case "baseline" -> 0;
      case "super" -> SUPERSCRIPT * size;
      case "sub" -> SUBSCRIPT * size;
      default -> AttributeScanner.length(value, size, 0);
    };
  }

  /** An element cannot take away a line that one around it has asked for. */
  private List<Decoration> decorations(
      DataValue own, InheritedStyle style, double size, double rise, @Nullable TextSpan outer) {
    String asked =
        (outer == null ? style.get("text-decoration") : own.get("text-decoration")).text("");
    document.spend(asked.length());
    List<Decoration> all = new ArrayList<>(outer == null ? List.of() : outer.decorations());
    for (Rule rule : Rule.values()) {
      if (asked.contains(rule.keyword)) {
        all.removeIf(each -> each.rule() == rule);
        all.add(new Decoration(rule, style, size, rise));
      }
    }
    return all;
  }

  private static TextSpan.@Nullable Fit fit(
      DataValue own, InheritedStyle style, @Nullable TextSpan outer) {
    if (!own.get("textLength").isPresent()) {
      return outer == null ? null : outer.fit();
    }
    return new TextSpan.Fit(
        AttributeScanner.size(own.get("textLength"), style.viewport().width(), 0),
        own.get("lengthAdjust").text("").equals("spacingAndGlyphs"));
  }

  private @Nullable TextTrack track(Xml element, DataValue own, InheritedStyle style) {
    Figure figure = own.get("path").isPresent() ? PathData.read(own.get("path")) : null;
    double stated = 0;
    Xml target = figure == null ? document.find(own.get("href").text("#"), element) : null;
    if (target != null && ShapeElements.ELEMENTS.contains(target.name())) {
      DataValue shape = document.properties(target);
      figure = ShapeElements.read(target.name(), shape, style);
      if (figure != null) {
        figure = Figures.mapped(figure, SvgTransforms.read(shape.get("transform")));
      }
      stated = AttributeScanner.size(shape.get("pathLength"), 0, 0);
    }
    if (figure == null) {
      document.omit("text on a path that is no shape", element);
      return null;
    }
    PathRuler ruler = rulers.computeIfAbsent(figure, key -> new PathRuler(key, document));
    double whole = stated > 0 ? stated : ruler.length();
    double offset = AttributeScanner.length(own.get("startOffset"), whole, 0);
    boolean reversed = own.get("side").text("").equals("right");
    return new TextTrack(ruler, stated > 0 ? offset / stated * ruler.length() : offset, reversed);
  }

  /** Returns the ems from the alphabetic baseline up to the one that an element is aligned by. */
  private static double baseline(DataValue own, InheritedStyle style, Face face) {
    String name = own.get("alignment-baseline").text("auto");
    boolean dominant = name.equals("auto") || name.equals("baseline");
    return switch (dominant ? style.get("dominant-baseline").text("") : name) {
      case "middle" -> xHeight(face) / 2;
      case "central" -> (face.ascent() - face.descent()) / 2;
      case "hanging" -> 0.8 * face.ascent();
      case "mathematical" -> face.ascent() / 2;
      case "text-before-edge", "before-edge", "text-top" -> face.ascent();
      case "text-after-edge", "after-edge", "text-bottom", "ideographic" -> -face.descent();
      default -> 0;
    };
  }

  private static double xHeight(Face face) {
    Glyph[] glyphs = face.shape("x", 0, 1, false).glyphs();
    return face.covers('x') && glyphs.length > 0 ? glyphs[0].box().maxY() : 0.5;
  }
}
