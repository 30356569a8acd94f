package kinora.engine.assets.internal.tiled;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Font;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Span;
import kinora.engine.api.scene.Text;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.font.Fonts;
import org.joml.Matrix3x2d;

/** Draws a text object line by line. Bold and italic are made from the regular letters. */
record TextObject(TextStyle style, Font font, Rect box, Color ink) {

  // In ems: how far bold swells a letter, and the thickness and the heights of the two rules.
  private static final double BOLD = 1 / 36.0;
  private static final double RULE = 1 / 16.0;
  private static final double UNDERLINE = -0.125;
  private static final double STRIKEOUT = 0.3;
  private static final double SLANT = 0.2;

  /** The settings of a text object, with Tiled's defaults. */
  record TextStyle(
      String family,
      int size,
      Color color,
      boolean bold,
      boolean italic,
      boolean underline,
      boolean strikeout,
      boolean kerning,
      boolean wrap,
      String across,
      String down) {

    /** The family of a text that names none. */
    static final String ANY_FAMILY = "sans-serif";

    static TextStyle read(DataValue text) {
      return new TextStyle(
          text.get("fontfamily").text(ANY_FAMILY),
          size(text.get("pixelsize")),
          text.get("color").text("").isEmpty() ? Color.BLACK : text.get("color").color(),
          text.get("bold").bool(false),
          text.get("italic").bool(false),
          text.get("underline").bool(false),
          text.get("strikeout").bool(false),
          text.get("kerning").bool(true),
          text.get("wrap").bool(false),
          text.get("halign").oneOf("left", "center", "right", "justify"),
          text.get("valign").oneOf("top", "center", "bottom"));
    }

    /** Tiled writes -1 for a font that was chosen in points, and reads that as its default. */
    private static int size(DataValue value) {
      int size = value.integer(-1, 16_384, -1);
      return size > 0 ? size : 16;
    }
  }

  /** A line, and whether more of its paragraph follows. */
  private record Line(String characters, boolean wrapped) {}

  /**
   * Returns words in a box. They are cut off at its edges as in Tiled, unless they are in the
   * built-in font in place of their own, for which the box was sized.
   */
  static Node node(String words, TextStyle style, Optional<Font> font, Rect box, double opacity) {
    Color ink = style.color().withAlpha(1);
    Node node = new TextObject(style, font.orElseGet(Fonts::builtIn), box, ink).node(words);
    Node shown = font.isPresent() && box.width() > 0 && box.height() > 0 ? node.clipped(box) : node;
    double alpha = style.color().alpha() * opacity;
    return alpha < 1 ? shown.faded(alpha) : shown;
  }

  private Node node(String words) {
    List<Line> lines = lines(words);
    Text one = Text.of("x", font, style.size());
    double step = Text.of("x\nx", font, style.size()).height() - one.height();
    double height = one.height() + step * (lines.size() - 1);
    double top = box.maxY() - (box.height() - height) * share(style.down(), "bottom");
    List<Node> nodes = new ArrayList<>();
    for (Line line : lines) {
      nodes.add(line(line).translated(0, top - one.box().maxY() - step * nodes.size()));
    }
    return Node.group(nodes);
  }

  private List<Line> lines(String words) {
    List<Line> lines = new ArrayList<>();
    for (String paragraph : words.split("\r?\n|\u2028|\u2029", -1)) {
      List<String> parts =
          style.wrap() && box.width() > 0
              ? text(paragraph).wrapped(box.width()).lines()
              : List.of(paragraph);
      for (int i = 0; i < parts.size(); i++) {
        lines.add(new Line(parts.get(i), i + 1 < parts.size()));
      }
    }
    return lines;
  }

  /** Returns a line in its place across the box, with its baseline at 0. */
  private Node line(Line line) {
    Text text = text(line.characters);
    double spare = box.width() - text.width();
    boolean justified =
        style.across().equals("justify") && line.wrapped && line.characters.strip().contains(" ");
    double left = box.minX() + spare * share(style.across(), "right");
    double width = justified ? box.width() : text.width();
    Node letters =
        justified ? spread(line.characters, text, spare) : Node.text(text, Point.ORIGIN, ink);
    return Node.group(
            style.italic() ? letters.transformed(new Matrix3x2d(1, 0, SLANT, 1, 0, 0)) : letters,
            style.underline() ? rule(UNDERLINE, width) : Node.empty(),
            style.strikeout() ? rule(STRIKEOUT, width) : Node.empty())
        .translated(left, 0);
  }

  /** Returns the words of a line with some spare width shared among the gaps between them. */
  private Node spread(String characters, Text whole, double spare) {
    record Word(Text text, double left) {}
    List<Word> words = new ArrayList<>();
    for (int start = 0, end; start < characters.length(); start = end + 1) {
      int space = characters.indexOf(' ', start);
      end = space < 0 ? characters.length() : space;
      if (end > start) {
        Text word = text(characters.substring(start, end));
        // The caret before its first letter tells the word's place whichever way it runs.
        words.add(new Word(word, whole.caret(start).start().x() - word.caret(0).start().x()));
      }
    }
    words.sort(Comparator.comparingDouble(Word::left));
    List<Node> nodes = new ArrayList<>();
    for (Word word : words) {
      double x = word.left + spare * nodes.size() / Math.max(1, words.size() - 1);
      nodes.add(Node.text(word.text, Point.at(x, 0), ink));
    }
    return Node.group(nodes);
  }

  private Node rule(double height, double width) {
    double y = height * style.size();
    double half = Math.max(1, RULE * style.size()) / 2;
    return width > 0 ? Node.fill(Rect.of(0, y - half, width, y + half), ink) : Node.empty();
  }

  /** Letters in spans of their own are not kerned. */
  private Text text(String characters) {
    List<Span> spans = new ArrayList<>();
    int start = 0;
    for (int i = 1; i < characters.length() && !style.kerning(); i++) {
      if (standsAlone(characters.charAt(i))) {
        spans.add(span(characters.substring(start, i)));
        start = i;
      }
    }
    spans.add(span(characters.substring(start)));
    return Text.of(spans);
  }

  /** Returns whether a char is Latin, Greek or Cyrillic and no accent, so that it joins nothing. */
  private static boolean standsAlone(char c) {
    return c < 0x300 || (c >= 0x370 && c < 0x483) || (c >= 0x48A && c < 0x530);
  }

  private Span span(String characters) {
    // An outline of a bitmap font is at least a whole pixel all round.
    if (style.bold() && font.nativeSize().isPresent()) {
      return Span.of(characters, font.bold(), style.size());
    }
    Span span = Span.of(characters, font, style.size());
    return style.bold() ? span.withOutline(ink, BOLD * style.size()) : span;
  }

  private static double share(String alignment, String farEnd) {
    return alignment.equals("center") ? 0.5 : alignment.equals(farEnd) ? 1 : 0;
  }
}
