package kinora.engine.app.internal.widget;

import java.util.ArrayList;
import java.util.List;
import kinora.engine.api.internal.text.TextBlock;
import kinora.engine.api.internal.text.TextLayout.Line;
import kinora.engine.api.internal.text.TextLayout.Run;
import kinora.engine.api.internal.text.UsedSources;
import kinora.engine.api.internal.unicode.Bidi;
import kinora.engine.api.internal.unicode.Graphemes;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Font;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Text;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;

/**
 * A field's text broken into rows, and where its carets are. The origin is at the top of the side
 * that rows start from. Each paragraph is a text of its own, so an edit lays out only one.
 */
final class FieldRows {
  /**
   * All that the rows depend on.
   *
   * @param wrap infinite for one line
   */
  record Source(String text, Font font, double size, double wrap, boolean alignedRight) {}

  /**
   * One row on the screen.
   *
   * @param offset the index of its paragraph, from which those of its line count
   */
  private record Row(TextBlock paragraph, int offset, Line line) {
    int start() {
      return offset + line.start();
    }

    int end() {
      return offset + line.end();
    }

    double x(Run run, int index) {
      return paragraph.left(line) + run.caret(index - offset);
    }
  }

  final Source source;

  /** The height of a row. */
  final double pitch;

  private final UsedSources fonts;
  private final List<Row> rows = new ArrayList<>();
  private final double gap;
  private final double width;

  FieldRows(Source source) {
    this.source = source;
    var blank = (TextBlock) Text.of(" ", source.font, source.size);
    fonts = blank.layout().sources();
    pitch = pitch(source.font, source.size);
    gap = pitch - blank.height();
    double widest = 0;
    for (int start = 0; start <= source.text.length(); ) {
      int feed = source.text.indexOf('\n', start);
      int end = feed < 0 ? source.text.length() : feed;
      Text text =
          Text.of(source.text.substring(start, end), source.font, source.size)
              .aligned(source.alignedRight ? Text.Align.RIGHT : Text.Align.LEFT)
              .anchored(Text.Anchor.TOP);
      var paragraph = (TextBlock) (Double.isFinite(source.wrap) ? text.wrapped(source.wrap) : text);
      for (Line line : paragraph.layout().lines()) {
        rows.add(new Row(paragraph, start, line));
      }
      widest = Math.max(widest, paragraph.width());
      start = end + 1;
    }
    width = widest;
  }

  static double pitch(Font font, double size) {
    return Text.of(" \n ", font, size).height() - Text.of(" ", font, size).height();
  }

  /** Returns whether these are the rows of a source, whose font has not been reloaded since. */
  boolean shows(Source wanted) {
    return source.equals(wanted) && fonts.areCurrent();
  }

  int count() {
    return rows.size();
  }

  double width() {
    return width;
  }

  double height() {
    return count() * pitch;
  }

  int start(int row) {
    return rows.get(row).start();
  }

  /** Returns the end of what a row shows, before the spaces that it was wrapped at. */
  int end(int row) {
    return rows.get(row).end();
  }

  /**
   * Returns the row of a caret.
   *
   * @param trailing whether a caret that both ends a row and starts the next is on the first
   */
  int rowOf(int index, boolean trailing) {
    int low = 0;
    for (int high = count() - 1; low < high; ) {
      int middle = (low + high + 1) >>> 1;
      if (start(middle) <= index) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    return trailing && low > 0 && end(low - 1) == index ? low - 1 : low;
  }

  /** Returns the row nearest to a height. */
  int rowAt(double y) {
    return (int) Frames.clamp(-y / pitch, 0, count() - 1);
  }

  /** Returns the line of no width that a caret stands on. */
  Rect caret(int row, int index) {
    double x = x(rows.get(row), Math.min(index, end(row)));
    return band(row, x, x);
  }

  /** Returns the index of the caret in a row that is nearest to an x. */
  int indexAt(int row, double x) {
    Row in = rows.get(row);
    int nearest = in.start();
    double least = Math.abs(x(in, nearest) - x);
    for (int at = in.start(); at < in.end(); ) {
      at = Graphemes.end(source.text, at);
      double distance = Math.abs(x(in, Math.min(at, in.end())) - x);
      if (distance < least) {
        least = distance;
        nearest = at;
      }
    }
    return nearest;
  }

  /** Returns whether the first letter of the paragraph that holds an index runs to the left. */
  boolean runsLeft(int index) {
    return runsLeft(rows.get(rowOf(index, false)));
  }

  private static boolean runsLeft(Row row) {
    // A space at the end takes the level of the paragraph itself.
    byte[] levels = Bidi.levels(row.paragraph.layout().characters() + ' ');
    return levels[levels.length - 1] % 2 != 0;
  }

  /**
   * Returns the areas of a row that a range of the text covers. Where directions mix there are
   * several, and a line end or a space that was wrapped away shows as a stub.
   */
  List<Rect> areas(int row, int from, int to) {
    Row in = rows.get(row);
    var areas = new ArrayList<Rect>();
    boolean hidden = row + 1 < count() && Math.max(from, in.end()) < Math.min(to, start(row + 1));
    boolean stubLeft = hidden && (in.line.runs().isEmpty() ? source.alignedRight : runsLeft(in));
    double left = in.paragraph.left(in.line);
    double stub = source.size / 3;
    if (stubLeft) {
      areas.add(band(row, left - stub, left));
    }
    for (Run run : in.line.runs()) {
      int first = Math.max(from, in.offset + run.start());
      int last = Math.min(to, in.offset + run.end());
      if (first < last) {
        join(areas, band(row, in.x(run, first), in.x(run, last)));
      }
    }
    if (hidden && !stubLeft) {
      join(areas, band(row, left + in.line.width(), left + in.line.width() + stub));
    }
    return areas;
  }

  /** Draws the paragraphs that have a row in a range. */
  Node draw(int first, int last, Color color) {
    var nodes = new ArrayList<Node>();
    int row = rowOf(rows.get(first).offset, false);
    while (row <= last) {
      TextBlock paragraph = rows.get(row).paragraph;
      nodes.add(Node.text(paragraph, Point.at(0, -row * pitch - gap / 2), color));
      row += paragraph.layout().lines().size();
    }
    return Node.group(nodes);
  }

  private static void join(List<Rect> areas, Rect next) {
    int last = areas.size() - 1;
    if (last >= 0 && next.minX() - areas.get(last).maxX() < 0.01) {
      areas.set(last, Rect.of(areas.get(last).minX(), next.minY(), next.maxX(), next.maxY()));
    } else {
      areas.add(next);
    }
  }

  private static double x(Row row, int index) {
    int at = index - row.offset;
    for (Run run : row.line.runs()) {
      if (at >= run.start() && (at < run.end() || (at == run.end() && at == row.line.end()))) {
        return row.x(run, index);
      }
    }
    return row.paragraph.left(row.line);
  }

  private Rect band(int row, double x, double otherX) {
    return Rect.between(Point.at(x, -(row + 1) * pitch), Point.at(otherX, -row * pitch));
  }
}
