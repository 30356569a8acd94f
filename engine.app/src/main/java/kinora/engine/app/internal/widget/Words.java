package kinora.engine.app.internal.widget;

import java.util.BitSet;
import kinora.engine.api.internal.unicode.Graphemes;
import kinora.engine.api.internal.unicode.LineBreaks;

/**
 * Finds the words and paragraphs of a field's text. Words start where a line may, which unlike the
 * JDK's classes of characters is the same everywhere.
 */
final class Words {
  /** What a double click leaves out, of the commonest scripts. An apostrophe is part of a word. */
  private static final String BETWEEN =
      " !\"#$%&()*+,-./:;<=>?@[\\]^`{|}~\u00A0\u00A1\u00AB\u00BB\u00BF\u060C\u061B\u061F\u2013\u2014"
          + "\u201C\u201D\u201E\u2026\u3000\u3001\u3002\u300C\u300D\uFF01\uFF0C\uFF1F";

  /** Indexes of a text, the end excluded. */
  record Range(int start, int end) {}

  private Words() {}

  /** Returns the paragraph that holds a caret, without its line feed. */
  static Range paragraphAt(String text, int caret) {
    int feed = text.indexOf('\n', caret);
    return new Range(paragraphStart(text, caret), feed < 0 ? text.length() : feed);
  }

  static int paragraphStart(String text, int caret) {
    return caret <= 0 ? 0 : text.lastIndexOf('\n', caret - 1) + 1;
  }

  /** Returns the start of a word, or an end of the paragraph, that is next to a caret. */
  static int next(String text, int caret, boolean forward) {
    Range paragraph = paragraphAt(text, caret);
    int found = forward ? paragraph.end : paragraph.start;
    if (caret == found) {
      return Math.max(0, Math.min(text.length(), caret + (forward ? 1 : -1)));
    }
    BitSet starts = LineBreaks.of(text.substring(paragraph.start, paragraph.end));
    for (int at = paragraph.start; at < paragraph.end; at = Graphemes.end(text, at)) {
      if (starts.get(at - paragraph.start) && (forward ? at > caret && at < found : at < caret)) {
        found = at;
      }
    }
    return found;
  }

  /** Returns the word that a caret touches, or else the spaces and punctuation around it. */
  static Range wordAt(String text, int caret) {
    Range paragraph = paragraphAt(text, caret);
    BitSet starts = LineBreaks.of(text.substring(paragraph.start, paragraph.end));
    int start = paragraph.start;
    for (int at = start; at < paragraph.end; at = Graphemes.end(text, at)) {
      boolean word = isOfWord(text, at);
      if (at > start && (word != isOfWord(text, start) || starts.get(at - paragraph.start))) {
        if (at > caret || (at == caret && !word)) {
          return new Range(start, at);
        }
        start = at;
      }
    }
    return new Range(start, paragraph.end);
  }

  private static boolean isOfWord(String text, int index) {
    return BETWEEN.indexOf(text.charAt(index)) < 0;
  }
}
