package kinora.engine.api.internal.text;

import java.util.Arrays;
import kinora.engine.api.internal.unicode.Graphemes;

/**
 * Works out how much of a run's width each character accounts for, from where its glyphs stand. It
 * goes by whole characters, since shapers differ in which char of one they give a glyph to.
 */
public final class CharacterWidths {
  /** For each char the number of its character, or -1 if it is hidden. */
  private final int[] characterOf;

  /** For each character the index of its first char. */
  private final int[] starts;

  private final int[] widths;
  private final boolean[] hasGlyph;
  private int count;
  private int last = -1;
  private int lastX;

  /** Takes a run as a range of a text. */
  public CharacterWidths(String text, int start, int end) {
    characterOf = new int[end - start];
    starts = new int[end - start];
    for (int from = start, to; from < end; from = to) {
      to = Math.min(end, Graphemes.end(text, from));
      boolean shows = false;
      for (int at = from, next; at < to; at = next) {
        boolean hidden = Blanks.isHidden(text.codePointAt(at));
        next = Math.min(to, at + Character.charCount(text.codePointAt(at)));
        Arrays.fill(characterOf, at - start, next - start, hidden ? -1 : count);
        shows |= !hidden;
      }
      if (shows) {
        starts[count++] = from - start;
      }
    }
    widths = new int[count];
    hasGlyph = new boolean[count];
  }

  /** Takes the next glyph from the left that has an advance: its char's index in the run, and x. */
  public void add(int index, int x) {
    int character = characterOf[Math.min(index, characterOf.length - 1)];
    if (character >= 0) {
      hasGlyph[character] = true;
      if (last >= 0) {
        widths[last] += x - lastX;
        lastX = x;
      }
      last = character;
    }
  }

  /**
   * Returns the ems before each char, and after the last. A ligature's width is spread over its
   * characters, so that a caret can stand inside it.
   */
  public double[] widthsBefore(int runWidth, int unitsPerEm) {
    if (last >= 0) {
      widths[last] += runWidth - lastX;
    }
    double[] before = new double[characterOf.length + 1];
    int passed = 0;
    for (int from = 0, to; from < count; from = to) {
      to = from + 1;
      while (to < count && !hasGlyph[to]) {
        to++;
      }
      for (int i = from; i < to; i++) {
        double units = passed + (double) widths[from] * (i + 1 - from) / (to - from);
        int end = i + 1 < count ? starts[i + 1] : characterOf.length;
        Arrays.fill(before, starts[i] + 1, end + 1, units / unitsPerEm);
      }
      passed += widths[from];
    }
    return before;
  }
}
