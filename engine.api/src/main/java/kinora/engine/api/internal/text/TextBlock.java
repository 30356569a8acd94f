package kinora.engine.api.internal.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.internal.text.TextLayout.Line;
import kinora.engine.api.internal.text.TextLayout.Run;
import kinora.engine.api.internal.unicode.Graphemes;
import kinora.engine.api.scene.Span;
import kinora.engine.api.scene.Stroke;
import kinora.engine.api.scene.Text;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.api.shape.Segment;
import org.jspecify.annotations.Nullable;

/** A text: its spans, their layout, and where that lies about the origin. */
public final class TextBlock implements Text {
  private final List<Span> spans;

  /** Of the widest outline, or 0 if there is none. */
  public final double outlineWidth;

  private final double wrap;
  private final Direction direction;
  private final Align align;
  private final Anchor anchor;
  private final double spacing;

  /**
   * Found on first use, and after a reload. Its fields are final, so threads may race to set it.
   */
  private @Nullable TextLayout layout;

  private TextBlock(
      List<Span> spans,
      double outlineWidth,
      double wrap,
      Direction direction,
      Align align,
      Anchor anchor,
      double spacing,
      @Nullable TextLayout layout) {
    this.spans = spans;
    this.outlineWidth = outlineWidth;
    this.wrap = wrap;
    this.direction = Objects.requireNonNull(direction, "direction");
    this.align = Objects.requireNonNull(align, "align");
    this.anchor = Objects.requireNonNull(anchor, "anchor");
    this.spacing = spacing;
    this.layout = layout;
  }

  public static TextBlock of(List<Span> spans) {
    List<Span> own = List.copyOf(spans);
    double widest = 0;
    for (int i = 0; i < own.size(); i++) {
      var span = (StyledSpan) own.get(i);
      Stroke outline = span.outline();
      widest = Math.max(widest, outline == null ? 0 : outline.width() / 2 * span.piece().size());
    }
    return new TextBlock(
        own,
        widest,
        Double.POSITIVE_INFINITY,
        Direction.AUTO,
        Align.LEFT,
        Anchor.BASELINE,
        1,
        null);
  }

  public StyledSpan span(int index) {
    return (StyledSpan) spans.get(index);
  }

  public TextLayout layout() {
    TextLayout known = layout;
    if (known == null || !known.sources().areCurrent()) {
      LayoutSpan[] pieces = new LayoutSpan[spans.size()];
      FaceList font = null;
      for (int i = 0; i < pieces.length; i++) {
        pieces[i] = span(i).piece();
        font = font == null ? pieces[i].font() : font;
      }
      TextLayoutCache cache = font == null ? new TextLayoutCache() : font.layouts();
      List<LayoutSpan> all = List.of(pieces);
      UsedSources sources = UsedSources.in(all);
      known = sources.cache(cache).get(all, wrap, direction, sources);
      layout = known;
    }
    return known;
  }

  /** Returns the x of the widest line's left end. */
  public double left() {
    return left(width());
  }

  /** Returns the x of a line's left end. */
  public double left(Line line) {
    return left(line.width());
  }

  /** Returns the y of a line's baseline. */
  public double baseline(Line line) {
    return top() - layout().lines().get(0).ascent() - spacing * line.drop();
  }

  /** Returns the furthest that anything drawn reaches past {@link #box}. */
  public double overhang() {
    return reach() + (spacing < 1 ? Math.max(layout().ascent(), layout().descent()) : 0);
  }

  /** Returns the furthest that anything drawn reaches past its own run. */
  public double reach() {
    return layout().overhang() + outlineWidth;
  }

  @Override
  public Text aligned(Align other) {
    return new TextBlock(spans, outlineWidth, wrap, direction, other, anchor, spacing, layout);
  }

  @Override
  public Text anchored(Anchor other) {
    return new TextBlock(spans, outlineWidth, wrap, direction, align, other, spacing, layout);
  }

  @Override
  public Text wrapped(double width) {
    Require.nonNegative("a wrapping width", width);
    return new TextBlock(spans, outlineWidth, width, direction, align, anchor, spacing, null);
  }

  @Override
  public Text withLineSpacing(double factor) {
    Require.positive("line spacing", factor);
    return new TextBlock(spans, outlineWidth, wrap, direction, align, anchor, factor, layout);
  }

  @Override
  public Text withDirection(Direction other) {
    return other == direction
        ? this
        : new TextBlock(spans, outlineWidth, wrap, other, align, anchor, spacing, null);
  }

  @Override
  public List<Span> spans() {
    return spans;
  }

  @Override
  public String characters() {
    return layout().characters();
  }

  @Override
  public double width() {
    return layout().width();
  }

  @Override
  public double height() {
    List<Line> lines = layout().lines();
    Line last = lines.get(lines.size() - 1);
    return lines.get(0).ascent() + spacing * last.drop() + last.descent();
  }

  @Override
  public Rect box() {
    return Rect.of(left(), top() - height(), left() + width(), top());
  }

  @Override
  public List<String> lines() {
    String characters = layout().characters();
    return layout().lines().stream()
        .map(line -> characters.substring(line.start(), line.end()))
        .toList();
  }

  @Override
  public OptionalInt spanAt(Point point) {
    Line line = lineAt(point.y());
    double x = point.x() - left(line);
    if (point.y() > top() || point.y() < top() - height()) {
      return OptionalInt.empty();
    }
    return line.runs().stream()
        .filter(run -> x >= run.x() && x <= run.x() + run.width())
        .mapToInt(Run::span)
        .findFirst();
  }

  @Override
  public int indexAt(Point point) {
    Line line = lineAt(point.y());
    double[] carets = new double[line.end() - line.start() + 1];
    for (Run run : line.runs()) {
      for (int i = run.start(); holdsCaret(line, run, i); i++) {
        carets[i - line.start()] = run.caret(i);
      }
    }
    int nearest = line.start();
    double least = Double.POSITIVE_INFINITY;
    for (int i = line.start(); i <= line.end(); ) {
      double distance = Math.abs(left(line) + carets[i - line.start()] - point.x());
      if (distance < least) {
        least = distance;
        nearest = i;
      }
      i = i < line.end() ? Graphemes.end(layout().characters(), i) : i + 1;
    }
    return nearest;
  }

  @Override
  public Segment caret(int index) {
    Require.between("a caret's index", index, 0, layout().characters().length());
    List<Line> lines = layout().lines();
    Line line = firstLine(i -> lines.get(i + 1).start() > index);
    double x = caretX(line, Math.min(index, line.end()));
    double y = baseline(line);
    return Segment.of(Point.at(x, y - line.descent()), Point.at(x, y + line.ascent()));
  }

  @Override
  public List<Rect> boxes(int from, int to) {
    Require.between("the end of a range of text", to, 0, characters().length());
    Require.between("the start of a range of text", from, 0, to);
    List<Rect> boxes = new ArrayList<>();
    for (Line line : layout().lines()) {
      double y = baseline(line);
      for (Run run : line.runs()) {
        int start = Math.max(from, run.start());
        int end = Math.min(to, run.end());
        if (start < end) {
          boxes.add(
              Rect.between(
                  Point.at(left(line) + run.caret(start), y - line.descent()),
                  Point.at(left(line) + run.caret(end), y + line.ascent())));
        }
      }
    }
    return List.copyOf(boxes);
  }

  private double caretX(Line line, int index) {
    for (Run run : line.runs()) {
      if (holdsCaret(line, run, index)) {
        return left(line) + run.caret(index);
      }
    }
    return left(line);
  }

  private static boolean holdsCaret(Line line, Run run, int index) {
    return index >= run.start() && index < run.end() + (run.end() == line.end() ? 1 : 0);
  }

  private Line lineAt(double y) {
    List<Line> lines = layout().lines();
    return firstLine(i -> y >= baseline(lines.get(i)) - lines.get(i).descent());
  }

  /** Returns the line from whose index on a test holds, or else the last, which is not tested. */
  private Line firstLine(IntPredicate test) {
    int low = 0;
    for (int high = layout().lines().size() - 1; low < high; ) {
      int middle = (low + high) >>> 1;
      if (test.test(middle)) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return layout().lines().get(low);
  }

  private double left(double width) {
    return switch (align) {
      case LEFT -> 0;
      case CENTER -> -width / 2;
      case RIGHT -> -width;
    };
  }

  private double top() {
    return switch (anchor) {
      case BASELINE -> layout().lines().get(0).ascent();
      case TOP -> 0;
      case MIDDLE -> height() / 2;
      case BOTTOM -> height();
    };
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TextBlock that
        && spans.equals(that.spans)
        && wrap == that.wrap
        && direction == that.direction
        && align == that.align
        && anchor == that.anchor
        && spacing == that.spacing;
  }

  @Override
  public int hashCode() {
    return Objects.hash(spans, wrap + 0.0, direction, align, anchor, spacing);
  }

  @Override
  public String toString() {
    return "Text" + spans.stream().map(Span::characters).toList();
  }
}
