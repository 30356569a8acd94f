package kinora.engine.assets.internal.svg;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.ObjDoubleConsumer;
import kinora.engine.api.internal.unicode.LineBreaks;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.data.Xml;
import org.jspecify.annotations.Nullable;

/** Gathers the characters of one {@code text} in order, with white space dealt with. */
final class TextLetters {
  private static final Set<String> INLINE = Set.of("tspan", "a", "textPath", "altGlyph");
  private static final Set<String> PRESERVING = Set.of("pre", "pre-wrap", "break-spaces");

  /** An element, and the range of letters in it. */
  private record Range(DataValue own, Rect viewport, int from, int to) {}

  private final SvgDocument document;
  private final TextSpans spans;
  private final List<TextLetter> letters = new ArrayList<>();

  /** Each element comes after those within it. */
  private final List<Range> ranges = new ArrayList<>();

  /** Whether the last letter is a space that goes if nothing follows it. */
  private boolean endsLoosely;

  private TextLetters(SvgDocument document, TextSpans spans) {
    this.document = document;
    this.spans = spans;
  }

  /** Reads a {@code text}, given the style and the size that it has with its own properties. */
  static List<TextLetter> read(
      Xml text, InheritedStyle style, FontSize font, SvgDocument document, TextSpans spans) {
    var all = new TextLetters(document, spans);
    all.add(text, font.resolve(document.properties(text)), style, font, null);
    if (all.endsLoosely) {
      all.letters.remove(all.letters.size() - 1);
    }
    for (int i = all.ranges.size() - 1; i >= 0; i--) {
      all.place(all.ranges.get(i));
    }
    return all.letters;
  }

  private void add(
      Xml element, DataValue own, InheritedStyle style, FontSize font, @Nullable TextSpan outer) {
    TextSpan span = spans.read(element, own, style, font.pixels(), outer);
    if (span == null) {
      return;
    }
    document.spend(element.text().length() + SvgDocument.STEP * element.children().size());
    int from = letters.size();
    int at = 0;
    for (Xml child : element.children()) {
      add(element.text().substring(at, child.offset()), span);
      at = child.offset();
      if (!SvgReader.isSilent(child)) {
        addChild(child, font, span);
      }
    }
    add(element.text().substring(at), span);
    if (!element.name().equals("textPath")) {
      ranges.add(new Range(own, style.viewport(), from, letters.size()));
    }
  }

  private void addChild(Xml child, FontSize outerFont, TextSpan outer) {
    if (!INLINE.contains(child.name())) {
      document.omit("<" + child.name() + "> in text", child);
      return;
    }
    DataValue written = document.properties(child);
    FontSize font = outerFont.with(written);
    DataValue own = font.resolve(written);
    if (!own.get("display").text("").equals("none")) {
      add(child, own, outer.style().with(own), font, outer);
    }
  }

  /** A line's end counts as a space, as in browsers. */
  private void add(String characters, TextSpan span) {
    InheritedStyle style = span.style();
    boolean preserved =
        PRESERVING.contains(style.get("white-space").text(""))
            || style.get("xml:space").text("").equals("preserve");
    String transform = style.get("text-transform").text("");
    for (int at = 0; at < characters.length(); at = characters.offsetByCodePoints(at, 1)) {
      int c = characters.codePointAt(at);
      boolean blank = c == ' ' || c == '\t' || LineBreaks.endsLine(c);
      boolean afterBlank = letters.isEmpty() || letters.get(letters.size() - 1).isBlank();
      if (!blank || preserved || !afterBlank) {
        document.budget.spendCharacters(1);
        int shown = blank ? ' ' : inCase(c, transform, afterBlank);
        letters.add(new TextLetter(preserved && c == '\n' ? c : shown, span));
        endsLoosely = blank && !preserved;
      }
    }
  }

  private static int inCase(int c, String transform, boolean startsWord) {
    return switch (transform) {
      case "uppercase" -> Character.toUpperCase(c);
      case "lowercase" -> Character.toLowerCase(c);
      case "capitalize" -> startsWord ? Character.toUpperCase(c) : c;
      default -> c;
    };
  }

  private void place(Range range) {
    int end = Math.min(range.to, letters.size());
    List<TextLetter> within = letters.subList(Math.min(range.from, end), end);
    double width = range.viewport.width();
    double height = range.viewport.height();
    give(within, list(range, "x", width), (letter, value) -> letter.x = value);
    give(within, list(range, "y", height), (letter, value) -> letter.y = value);
    give(within, list(range, "dx", width), (letter, value) -> letter.dx = value);
    give(within, list(range, "dy", height), (letter, value) -> letter.dy = value);
    double[] turns = list(range, "rotate", 0);
    for (int i = 0; i < within.size() && turns.length > 0; i++) {
      within.get(i).degrees = turns[Math.min(i, turns.length - 1)];
    }
  }

  private static double[] list(Range range, String name, double whole) {
    DataValue value = range.own.get(name);
    return value.isPresent() ? AttributeScanner.list(value, whole) : new double[0];
  }

  private static void give(
      List<TextLetter> within, double[] values, ObjDoubleConsumer<TextLetter> setter) {
    for (int i = 0; i < Math.min(values.length, within.size()); i++) {
      setter.accept(within.get(i), values[i]);
    }
  }
}
