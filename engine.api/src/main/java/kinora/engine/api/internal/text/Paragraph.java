package kinora.engine.api.internal.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import kinora.engine.api.internal.text.TextLayout.Run;
import kinora.engine.api.internal.unicode.Bidi;
import kinora.engine.api.internal.unicode.Graphemes;

/**
 * The chars between two line ends, any range of which can be shaped as a line. Indices count from
 * the paragraph's start, except in the runs that it returns.
 */
final class Paragraph {
  /** Longer runs are split, so that drawing and editing them costs only for the part concerned. */
  private static final int LONGEST_RUN = 1024;

  /** The chars on either side of a run that hold the five code points which a shaper looks at. */
  private static final int CONTEXT = 10;

  /** The chars, with tabs as spaces. */
  final String text;

  /** The paragraph's index in the whole text. */
  final int offset;

  private final StyledText whole;
  private final Function<ShapingKey, ShapedRun> shaper;
  private final byte[] levels;

  Paragraph(StyledText whole, int start, int end, Function<ShapingKey, ShapedRun> shaper) {
    this.whole = whole;
    this.shaper = shaper;
    text = whole.characters.substring(start, end).replace('\t', ' ');
    offset = start;
    levels =
        switch (whole.direction) {
          case AUTO -> Bidi.levels(text);
          case LEFT_TO_RIGHT -> Bidi.levels(text, 0);
          case RIGHT_TO_LEFT -> Bidi.levels(text, 1);
        };
  }

  /**
   * Shapes a range, and returns its runs placed from left to right.
   *
   * @param hyphenated whether the last char is a soft hyphen that shows
   */
  List<Run> runs(int start, int end, boolean hyphenated) {
    List<int[]> ranges = new ArrayList<>();
    for (int from = start, to; from < end; from = to) {
      to = runEnd(from, end);
      ranges.add(new int[] {from, to});
    }
    byte[] runLevels = new byte[ranges.size()];
    for (int i = 0; i < runLevels.length; i++) {
      runLevels[i] = levels[ranges.get(i)[0]];
    }
    List<Run> runs = new ArrayList<>(ranges.size());
    double x = 0;
    for (int index : Bidi.visualOrder(runLevels)) {
      int[] range = ranges.get(index);
      Run run = run(range[0], range[1], x, hyphenated && range[1] == end);
      runs.add(run);
      x += run.width();
    }
    return runs;
  }

  /** Returns the width of all that comes before each index, given the runs of the whole. */
  double[] widthsBefore(List<Run> runs) {
    double[] before = new double[text.length() + 1];
    for (Run run : runs) {
      double size = whole.pieces.get(run.span()).size();
      ShapedRun shaped = run.shaped();
      for (int i = 0; i < run.end() - run.start(); i++) {
        double ems =
            shaped == null ? 1 : shaped.scale() * (shaped.before()[i + 1] - shaped.before()[i]);
        before[run.start() - offset + i + 1] = size * ems;
      }
    }
    for (int i = 1; i < before.length; i++) {
      before[i] += before[i - 1];
    }
    return before;
  }

  private int runEnd(int from, int end) {
    int to = from + 1;
    while (to < end
        && whole.spanOf[offset + to] == whole.spanOf[offset + from]
        && Objects.equals(whole.faceOf[offset + to], whole.faceOf[offset + from])
        && levels[to] == levels[from]) {
      if (to - from == LONGEST_RUN) {
        return from + splitPlace(text.substring(from, to + 1));
      }
      to++;
    }
    return to;
  }

  /**
   * Returns a place in the second half of a long run to split it, after a space if there is one.
   * The chars just before each place decide among them, so that an edit moves only the splits near
   * it.
   */
  private static int splitPlace(String run) {
    int best = run.offsetByCodePoints(LONGEST_RUN + 1, -1);
    long highest = Long.MIN_VALUE;
    for (int at = 0; at < LONGEST_RUN; at = Graphemes.end(run, at)) {
      if (at > LONGEST_RUN / 2) {
        int hash = 0;
        for (int i = at - 6; i < at; i++) {
          hash = (hash + run.charAt(i)) * 0x9E3779B9;
        }
        long score = hash + (run.charAt(at - 1) == ' ' ? 1L << Integer.SIZE : 0);
        best = score >= highest ? at : best;
        highest = Math.max(highest, score);
      }
    }
    return best;
  }

  private Run run(int from, int to, double x, boolean hyphenated) {
    boolean rightToLeft = levels[from] % 2 != 0;
    Face face = whole.faceOf[offset + from];
    ShapedRun shaped = null;
    if (face != null) {
      int first = Math.max(0, from - CONTEXT);
      String around =
          hyphenated
              ? text.substring(first, to - 1) + '-'
              : text.substring(first, Math.min(text.length(), to + CONTEXT));
      shaped = shaper.apply(new ShapingKey(face, around, from - first, to - first, rightToLeft));
    }
    double width =
        whole.pieceAt(offset + from).size()
            * (shaped == null ? 1 : shaped.scale() * shaped.width());
    return new Run(
        whole.spanOf[offset + from], offset + from, offset + to, rightToLeft, x, width, shaped);
  }
}
