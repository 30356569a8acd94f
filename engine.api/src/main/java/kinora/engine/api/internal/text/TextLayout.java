package kinora.engine.api.internal.text;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Text broken into lines and runs, before it is aligned, anchored or coloured. The width, ascent
 * and descent are the greatest of any line.
 *
 * @param overhang the furthest that any glyph reaches past its line's box
 */
public record TextLayout(
    String characters,
    List<Line> lines,
    double width,
    double ascent,
    double descent,
    double overhang,
    UsedSources sources) {

  /**
   * One line, with its runs from left to right.
   *
   * @param drop the distance from the first baseline down to this one
   */
  public record Line(
      int start,
      int end,
      List<Run> runs,
      double width,
      double ascent,
      double descent,
      double drop) {}

  /**
   * Chars of one span, face and direction.
   *
   * @param shaped null for an image
   */
  public record Run(
      int span,
      int start,
      int end,
      boolean rightToLeft,
      double x,
      double width,
      @Nullable ShapedRun shaped) {
    /** Returns the width of runs that are placed from left to right. */
    static double width(List<Run> runs) {
      return runs.isEmpty() ? 0 : runs.get(runs.size() - 1).x + runs.get(runs.size() - 1).width;
    }

    /** Returns the x of the caret before a char of this run, or after its last. */
    public double caret(int index) {
      double part = index == start ? 0 : 1;
      if (shaped != null && shaped.width() > 0 && index < end) {
        part = shaped.before()[index - start] / shaped.width();
      }
      return x + width * (rightToLeft ? 1 - part : part);
    }
  }
}
