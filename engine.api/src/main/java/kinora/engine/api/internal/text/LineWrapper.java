package kinora.engine.api.internal.text;

import java.util.BitSet;
import java.util.List;
import kinora.engine.api.internal.text.TextLayout.Run;
import kinora.engine.api.internal.unicode.Graphemes;
import kinora.engine.api.internal.unicode.LineBreaks;

/** Breaks a paragraph that is too wide, filling each line in turn. */
final class LineWrapper {
  private static final char SOFT_HYPHEN = 0xAD;

  /**
   * A line, with indices that count from the paragraph's start.
   *
   * @param end the end of what shows, before any spaces
   * @param next the start of the next line
   */
  record Filled(int end, int next, List<Run> runs) {}

  private final Paragraph paragraph;
  private final String text;
  private final double width;
  private final double[] before;
  private final BitSet words;
  private final BitSet letters = new BitSet();

  /** Takes the runs of the whole paragraph as one line. */
  LineWrapper(Paragraph paragraph, List<Run> whole, double width) {
    this.paragraph = paragraph;
    this.width = width;
    text = paragraph.text;
    before = paragraph.widthsBefore(whole);
    for (int at = 0; at < text.length(); at = Graphemes.end(text, at)) {
      letters.set(at);
    }
    letters.set(text.length());
    words = LineBreaks.of(text);
    words.and(letters);
  }

  /** Returns as much from an index on as fits, and at least one character. */
  Filled line(int from) {
    int fits = from;
    while (fits < text.length() && (before[fits + 1] - before[from] <= width || hangs(fits))) {
      fits++;
    }
    int least = letters.nextSetBit(from + 1);
    // Shaped alone, a line loses the kerning at its end and can come out wider; then back off.
    while (true) {
      int next = lastBreak(from, Math.max(fits, least));
      int end = next;
      while (end > from && hangs(end - 1)) {
        end--;
      }
      boolean hyphenated =
          next < text.length() && text.charAt(next - 1) == SOFT_HYPHEN && end > least;
      List<Run> runs = paragraph.runs(from, end, hyphenated);
      if (Run.width(runs) <= width || end <= least) {
        return new Filled(end, next, runs);
      }
      fits = end - 1;
    }
  }

  /** Returns the last break between words in a range, or else the last between characters. */
  private int lastBreak(int from, int to) {
    for (int at = to; at > from; at--) {
      if (words.get(at)) {
        return at;
      }
    }
    return letters.previousSetBit(to);
  }

  /** Returns whether a char is a space that a line may break after, and so takes no room there. */
  private boolean hangs(int index) {
    return Blanks.isBreakingSpace(text.charAt(index));
  }
}
