package kinora.engine.assets.internal.svg;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import kinora.engine.api.internal.text.Glyph;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.Path;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.internal.data.BadValue;
import kinora.engine.assets.internal.data.Xml;
import kinora.engine.assets.internal.figure.Figures;
import kinora.engine.assets.internal.svg.TextSpan.Decoration;
import kinora.engine.assets.internal.svg.TextSpan.Rule;
import org.jspecify.annotations.Nullable;

/**
 * Draws {@code text} as the outlines of its glyphs, so that it takes every paint and scales as
 * shapes do. The style and the size that its methods take are those with the element's own.
 */
final class SvgText {
  private final SvgDocument document;
  private final SvgPaints paints;

  /** Made for the first text, since it looks through folders for fonts. */
  private @Nullable TextSpans spans;

  private boolean lacksCharacters;

  SvgText(SvgDocument document, SvgPaints paints) {
    this.document = document;
    this.paints = paints;
  }

  DrawnElement draw(Xml element, InheritedStyle style, FontSize font) {
    List<TextCluster> clusters = clusters(element, style, font);
    Rect box = clusters.stream().map(TextOutlines::cell).reduce(Figures::union).orElse(null);
    if (box == null) {
      return DrawnElement.NOTHING;
    }
    List<DrawnElement> parts = new ArrayList<>();
    for (int from = 0, to; from < clusters.size(); from = to) {
      to = from + 1;
      while (to < clusters.size() && clusters.get(to).span().isSame(clusters.get(from).span())) {
        to++;
      }
      parts.add(paint(clusters.subList(from, to), box));
    }
    return DrawnElement.group(parts).withBox(box);
  }

  /** Returns the outlines of the letters, to clip with, or null if none shows. */
  @Nullable Figure outline(Xml element, InheritedStyle style, FontSize font) {
    List<TextCluster> shown =
        clusters(element, style, font).stream()
            .filter(each -> each.span().style().visible())
            .toList();
    Path letters = TextOutlines.letters(shown, document);
    return letters.isEmpty() ? null : letters;
  }

  /** Scripts that make charts write such things as {@code x="NaN"}, which cost only that text. */
  private List<TextCluster> clusters(Xml element, InheritedStyle style, FontSize font) {
    String mode = style.get("writing-mode").text("");
    if (mode.startsWith("tb") || mode.startsWith("vertical") || mode.startsWith("sideways")) {
      document.omit("vertical text", element);
      return List.of();
    }
    spans = spans == null ? new TextSpans(document) : spans;
    try {
      List<TextLetter> letters = TextLetters.read(element, style, font, document, spans);
      letters.forEach(this::checkCovered);
      return TextPlacer.place(letters);
    } catch (BadValue e) {
      document.omit("a text", element, e);
      return List.of();
    }
  }

  private void checkCovered(TextLetter letter) {
    if (!lacksCharacters && !letter.span.font().font().covers(letter.codePoint)) {
      lacksCharacters = true;
      String code = Integer.toHexString(letter.codePoint).toUpperCase(Locale.ROOT);
      document.omit(
          "characters that no font has, such as U+"
              + "0".repeat(Math.max(0, 4 - code.length()))
              + code,
          letter.span.element());
    }
  }

  /** Paints clusters of one span. A line through them goes over them, and any other beneath. */
  private DrawnElement paint(List<TextCluster> clusters, Rect box) {
    TextSpan span = clusters.get(0).span();
    if (!span.style().visible() || span.size() == 0) {
      return DrawnElement.NOTHING;
    }
    List<DrawnElement> parts = new ArrayList<>();
    List<TextCluster> plain = new ArrayList<>();
    for (TextCluster cluster : clusters) {
      if (cluster.glyphs.hasPictures()) {
        parts.add(colored(cluster));
      } else {
        plain.add(cluster);
      }
    }
    parts.add(paint(TextOutlines.letters(plain, document), span.style(), box, span.element()));
    for (Decoration each : span.decorations()) {
      parts.add(
          each.rule() == Rule.LINE_THROUGH ? parts.size() : 0,
          paint(TextOutlines.rule(clusters, each), each.style(), box, span.element()));
    }
    return DrawnElement.group(parts).faded(span.opacity());
  }

  private DrawnElement paint(Path figure, InheritedStyle style, Rect box, Xml element) {
    document.spend(style.length());
    return figure.isEmpty()
        ? DrawnElement.NOTHING
        : paints.paint(figure, style.forLetters(), box, element);
  }

  /** Glyphs in colours of their own have no outlines, so the engine draws them as it does text. */
  private DrawnElement colored(TextCluster cluster) {
    InheritedStyle style = cluster.span().style();
    String fill = style.fill().paint().text();
    if (fill.equals("none")) {
      return DrawnElement.NOTHING;
    }
    boolean plain = !fill.startsWith("url(") && !fill.startsWith("context-");
    Color ink = plain ? CssColors.read(style.fill().paint(), style.color()) : Color.BLACK;
    ink = ink.withAlpha(ink.alpha() * style.fill().opacity());
    Node node = Node.text(cluster.characters, cluster.span().font().font(), 1, Point.ORIGIN, ink);
    Rect glyph =
        Arrays.stream(cluster.glyphs.glyphs()).map(Glyph::box).reduce(Figures.UNIT, Figures::union);
    Rect reach = Figures.union(glyph, glyph.translated(cluster.glyphs.width(), 0));
    return new DrawnElement(node, reach, reach, 0).transformed(TextOutlines.ems(cluster));
  }
}
