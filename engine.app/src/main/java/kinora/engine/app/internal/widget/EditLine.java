package kinora.engine.app.internal.widget;

import kinora.engine.api.internal.unicode.Graphemes;
import kinora.engine.api.internal.unicode.LineBreaks;

/** One line of text with a caret and a selection. The caret never splits a character. */
public final class EditLine {
  private static final String ALPHABET =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789 -_.";

  private String text = "";
  private int limit = 256;
  private int caret;
  private int anchor;

  public String text() {
    return text;
  }

  public int caret() {
    return caret;
  }

  /** Returns the end of the selection that the caret is not at. */
  public int anchor() {
    return anchor;
  }

  /** Returns where the character before the caret begins. */
  public int caretStart() {
    return Graphemes.preceding(text, caret);
  }

  String selection() {
    return text.substring(Math.min(caret, anchor), Math.max(caret, anchor));
  }

  /** Sets the most code points that the line holds, cutting it if it has more. */
  public void setLimit(int limit) {
    this.limit = limit;
    set(text);
  }

  public void set(String value) {
    selectAll();
    replaceSelection(value);
  }

  void selectAll() {
    anchor = 0;
    caret = text.length();
  }

  public void moveTo(int index, boolean selecting) {
    caret = index;
    if (!selecting) {
      anchor = index;
    }
  }

  /** Moves by one character, or to that end of a selection that is being dropped. */
  void step(boolean forward, boolean selecting) {
    if (caret != anchor && !selecting) {
      moveTo(forward ? Math.max(caret, anchor) : Math.min(caret, anchor), false);
      return;
    }
    moveTo(forward ? Graphemes.following(text, caret) : caretStart(), selecting);
  }

  /** Removes the selection, or else the character on one side of the caret. */
  void delete(boolean forward) {
    if (caret == anchor) {
      step(forward, true);
    }
    replaceSelection("");
  }

  /** Inserts as much of a string as fits, without its line breaks and other control characters. */
  void replaceSelection(String inserted) {
    String before = text.substring(0, Math.min(caret, anchor));
    String after = text.substring(Math.max(caret, anchor));
    long room = limit - (before + after).codePoints().count();
    String head = before + fitting(inserted, Math.max(0, room));
    text = head + after;
    moveTo(head.length(), false);
  }

  /** Returns the whole characters at the start of a string that some code points have room for. */
  private static String fitting(String inserted, long room) {
    int[] kept =
        inserted
            .codePoints()
            .filter(c -> !Character.isISOControl(c) && !LineBreaks.endsLine(c))
            .limit(room + 1)
            .toArray();
    String line = new String(kept, 0, kept.length);
    return kept.length <= room ? line : line.substring(0, Graphemes.preceding(line, line.length()));
  }

  /** Turns the character before the caret through the alphabet, as on an arcade machine. */
  void turn(int steps) {
    moveTo(caret, false);
    step(false, true);
    int at = selection().isEmpty() ? -1 : ALPHABET.indexOf(selection());
    int next = at < 0 ? 0 : Math.floorMod(at + steps, ALPHABET.length());
    replaceSelection(ALPHABET.substring(next, next + 1));
  }
}
