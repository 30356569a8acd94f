package kinora.engine.app.internal.widget;

import kinora.engine.api.internal.unicode.Graphemes;
import kinora.engine.api.internal.unicode.LineBreaks;
import org.jspecify.annotations.Nullable;

/**
 * The text of a field, with a caret and a selection. The caret never splits a character. The only
 * control character that it can hold is the line feed, which ends a paragraph.
 */
public final class EditLine {
  private static final String ALPHABET =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789 -_.";

  private static final int LINE_LIMIT = 256;
  private static final int PAGE_LIMIT = 4096;

  private String text = "";

  /** The text as the game gave it, until it is edited: a field is set up after it is made. */
  private @Nullable String given;

  /** Zero for the default. */
  private int limit;

  private boolean multiline;
  private int caret;
  private int anchor;

  public String text() {
    return text;
  }

  public int caret() {
    return caret;
  }

  /** Returns the end of the selection that the caret is not at. */
  int anchor() {
    return anchor;
  }

  /** Returns where the character before the caret begins. */
  int caretStart() {
    int start = Words.paragraphStart(text, caret - 1);
    return start + Graphemes.preceding(text.substring(start, caret), caret - start);
  }

  String selection() {
    return text.substring(Math.min(caret, anchor), Math.max(caret, anchor));
  }

  /** Sets the most code points that it holds, cutting the text if it has more. */
  public void setLimit(int limit) {
    this.limit = limit;
    set(given != null ? given : text);
  }

  boolean isMultiline() {
    return multiline;
  }

  public void setMultiline(boolean multiline) {
    this.multiline = multiline;
    set(given != null ? given : text);
  }

  public void set(String value) {
    selectAll();
    replaceSelection(value);
    given = value;
  }

  void selectAll() {
    anchor = 0;
    caret = text.length();
  }

  void moveTo(int index, boolean selecting) {
    caret = index;
    if (!selecting) {
      anchor = index;
    }
  }

  /** Moves by one character, or to that end of a selection that is being dropped. */
  void step(boolean forward, boolean selecting) {
    if (caret != anchor && !selecting) {
      moveTo(forward ? Math.max(caret, anchor) : Math.min(caret, anchor), false);
    } else if (!forward) {
      moveTo(caretStart(), selecting);
    } else {
      moveTo(caret < text.length() ? Graphemes.end(text, caret) : caret, selecting);
    }
  }

  /** Moves to the start of a word or to an end of the paragraph. */
  void stepWord(boolean forward, boolean selecting) {
    moveTo(Words.next(text, caret, forward), selecting);
  }

  /** Removes the selection, or else the character on one side of the caret. */
  void delete(boolean forward) {
    if (caret == anchor) {
      step(forward, true);
    }
    replaceSelection("");
  }

  /** Removes the selection, or else what lies between the caret and the next start of a word. */
  void deleteWord(boolean forward) {
    if (caret == anchor) {
      stepWord(forward, true);
    }
    replaceSelection("");
  }

  /** Inserts as much of a string as fits, without the control characters that it cannot hold. */
  void replaceSelection(String inserted) {
    String before = text.substring(0, Math.min(caret, anchor));
    String after = text.substring(Math.max(caret, anchor));
    int most = limit > 0 ? limit : multiline ? PAGE_LIMIT : LINE_LIMIT;
    long room = most - (before + after).codePoints().count();
    String head = before + fitting(inserted, Math.max(0, room));
    text = head + after;
    given = null;
    moveTo(wholeCharactersTo(head.length()), false);
  }

  /** An edit can join what lies on either side of it, as a letter does the accent after it. */
  private int wholeCharactersTo(int index) {
    int at = Words.paragraphStart(text, index);
    while (at < index) {
      at = Graphemes.end(text, at);
    }
    return at;
  }

  /** Returns the whole characters at the start of a string that some code points have room for. */
  private String fitting(String inserted, long room) {
    int[] kept =
        inserted
            .replace("\r\n", "\n")
            .codePoints()
            .map(c -> LineBreaks.endsLine(c) ? '\n' : multiline && c == '\t' ? ' ' : c)
            .filter(c -> !Character.isISOControl(c) || (multiline && c == '\n'))
            .limit(room + 1)
            .toArray();
    String line = new String(kept, 0, kept.length);
    return kept.length <= room ? line : line.substring(0, Graphemes.preceding(line, line.length()));
  }

  /** Turns the character before the caret through the alphabet, as on an arcade machine. */
  void turn(int steps) {
    String alphabet = multiline ? ALPHABET + '\n' : ALPHABET;
    moveTo(caret, false);
    step(false, true);
    int at = selection().isEmpty() ? -1 : alphabet.indexOf(selection());
    int next = at < 0 ? 0 : Math.floorMod(at + steps, alphabet.length());
    replaceSelection(alphabet.substring(next, next + 1));
  }
}
