package kinora.engine.api.internal.text;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import kinora.engine.api.internal.text.TextLayout.Line;
import kinora.engine.api.internal.text.TextLayout.Run;
import kinora.engine.api.internal.unicode.LineBreaks;
import kinora.engine.api.shape.Rect;
import org.jspecify.annotations.Nullable;

/** Lays out one text: paragraphs, then lines, then runs of one span, face and direction. */
final class Typesetter {
  /** Lets text that is wrapped to its own measured width stay on one line. */
  private static final double ROUNDING = 1 + 1e-6;

  private final StyledText text;
  private final Function<ShapingKey, ShapedRun> shaper;
  private final List<Line> lines = new ArrayList<>();
  private double nextTop;
  private double widest;
  private double highest;
  private double deepest;
  private double overhang;

  Typesetter(StyledText text, Function<ShapingKey, ShapedRun> shaper) {
    this.text = text;
    this.shaper = shaper;
  }

  /** Lays the text out to a width, which may be infinite. */
  TextLayout set(double width, UsedSources sources) {
    String characters = text.characters;
    for (int start = 0; start <= characters.length(); ) {
      int end = start;
      while (end < characters.length() && !LineBreaks.endsLine(characters.charAt(end))) {
        end++;
      }
      addParagraph(new Paragraph(text, start, end, shaper), width * ROUNDING);
      start = end + (characters.startsWith("\r\n", end) ? 2 : 1);
    }
    return new TextLayout(
        characters, List.copyOf(lines), widest, highest, deepest, overhang, sources);
  }

  private void addParagraph(Paragraph paragraph, double width) {
    int offset = paragraph.offset;
    int length = paragraph.text.length();
    List<Run> whole = paragraph.runs(0, length, false);
    if (Run.width(whole) <= width) {
      addLine(offset, offset + length, whole);
      return;
    }
    var wrapper = new LineWrapper(paragraph, whole, width);
    for (int from = 0; from < length; ) {
      LineWrapper.Filled line = wrapper.line(from);
      addLine(offset + from, offset + line.end(), line.runs());
      from = line.next();
    }
  }

  /** Adds a line. Its height comes from each span's first face, so a fallback never moves it. */
  private void addLine(int start, int end, List<Run> runs) {
    double ascent = 0;
    double descent = 0;
    double gap = 0;
    if (runs.isEmpty() && !text.pieces.isEmpty()) {
      LayoutSpan piece = text.pieceAt(start);
      ascent = piece.ascent();
      descent = piece.descent();
      gap = piece.lineGap();
    }
    for (Run run : runs) {
      LayoutSpan piece = text.pieces.get(run.span());
      ascent = Math.max(ascent, piece.ascent());
      descent = Math.max(descent, piece.descent());
      gap = Math.max(gap, piece.lineGap());
      measureInk(run.shaped(), piece);
    }
    double drop = lines.isEmpty() ? 0 : nextTop + ascent;
    nextTop = drop + descent + gap;
    lines.add(new Line(start, end, List.copyOf(runs), Run.width(runs), ascent, descent, drop));
    widest = Math.max(widest, Run.width(runs));
    highest = Math.max(highest, ascent);
    deepest = Math.max(deepest, descent);
  }

  private void measureInk(@Nullable ShapedRun shaped, LayoutSpan piece) {
    for (int i = 0; shaped != null && i < shaped.glyphs().length; i++) {
      double size = piece.size() * shaped.scale();
      Rect box = shaped.glyphs()[i].box();
      double across =
          Math.max(-shaped.x()[i] - box.minX(), shaped.x()[i] + box.maxX() - shaped.width());
      double above = size * (shaped.y()[i] + box.maxY()) - piece.ascent();
      double below = -size * (shaped.y()[i] + box.minY()) - piece.descent();
      overhang = Math.max(Math.max(overhang, size * across), Math.max(above, below));
    }
  }
}
