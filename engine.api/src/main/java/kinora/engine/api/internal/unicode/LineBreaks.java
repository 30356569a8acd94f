package kinora.engine.api.internal.unicode;

import static kinora.engine.api.internal.unicode.LineClass.AL;
import static kinora.engine.api.internal.unicode.LineClass.B2;
import static kinora.engine.api.internal.unicode.LineClass.BA;
import static kinora.engine.api.internal.unicode.LineClass.BB;
import static kinora.engine.api.internal.unicode.LineClass.CB;
import static kinora.engine.api.internal.unicode.LineClass.CP;
import static kinora.engine.api.internal.unicode.LineClass.CR;
import static kinora.engine.api.internal.unicode.LineClass.EB;
import static kinora.engine.api.internal.unicode.LineClass.EM;
import static kinora.engine.api.internal.unicode.LineClass.EX;
import static kinora.engine.api.internal.unicode.LineClass.GL;
import static kinora.engine.api.internal.unicode.LineClass.H2;
import static kinora.engine.api.internal.unicode.LineClass.H3;
import static kinora.engine.api.internal.unicode.LineClass.HL;
import static kinora.engine.api.internal.unicode.LineClass.HY;
import static kinora.engine.api.internal.unicode.LineClass.IN;
import static kinora.engine.api.internal.unicode.LineClass.IS;
import static kinora.engine.api.internal.unicode.LineClass.JL;
import static kinora.engine.api.internal.unicode.LineClass.JT;
import static kinora.engine.api.internal.unicode.LineClass.JV;
import static kinora.engine.api.internal.unicode.LineClass.LF;
import static kinora.engine.api.internal.unicode.LineClass.NS;
import static kinora.engine.api.internal.unicode.LineClass.NU;
import static kinora.engine.api.internal.unicode.LineClass.OP;
import static kinora.engine.api.internal.unicode.LineClass.PO;
import static kinora.engine.api.internal.unicode.LineClass.PR;
import static kinora.engine.api.internal.unicode.LineClass.QU;
import static kinora.engine.api.internal.unicode.LineClass.RI;
import static kinora.engine.api.internal.unicode.LineClass.SP;
import static kinora.engine.api.internal.unicode.LineClass.SY;
import static kinora.engine.api.internal.unicode.LineClass.WJ;
import static kinora.engine.api.internal.unicode.LineClass.ZW;
import static kinora.engine.api.internal.unicode.LineClass.ZWJ;

import java.util.BitSet;

/**
 * Finds where a line may break, by UAX #14. Numbers follow the standard's example 7, as its test
 * file does. Comments give the numbers of its rules.
 */
public final class LineBreaks {
  /** How much of a number, such as {@code (1,200.50)%}, lies just before a place. */
  private enum Numeral {
    NONE,
    OPEN,
    CLOSED
  }

  private final String text;

  /** The class of the last code point that was not a mark on another. */
  private LineClass before = WJ;

  private LineClass secondBefore = WJ;
  private LineClass beforeSpaces = WJ;
  private Numeral numeral = Numeral.NONE;
  private boolean afterJoiner;
  private boolean halfAFlag;

  private LineBreaks(String text) {
    this.text = text;
  }

  /** Returns the indices at which a new line may or must start, and the text's length. */
  public static BitSet of(String text) {
    return new LineBreaks(text).find();
  }

  /** Returns whether a line always ends after a code point. */
  public static boolean endsLine(int c) {
    return (c >= '\n' && c <= '\r') || c == 0x85 || c == 0x2028 || c == 0x2029;
  }

  private BitSet find() {
    var breaks = new BitSet(text.length() + 1);
    for (int at = 0, next; at < text.length(); at = next) {
      int codePoint = text.codePointAt(at);
      next = at + Character.charCount(codePoint);
      LineClass own = LineClass.of(codePoint);
      boolean takesMarks = at > 0 && !before.endsLine() && before != SP && before != ZW;
      if (!own.isMark() || !takesMarks) { // 9
        LineClass after = own.isMark() ? AL : own; // 10
        if (at > 0 && breaksBefore(after, next)) {
          breaks.set(at);
        }
        pass(after);
      }
      afterJoiner = own == ZWJ;
    }
    breaks.set(text.length());
    return breaks;
  }

  private void pass(LineClass kind) {
    if (kind == NU || (numeral == Numeral.OPEN && (kind == SY || kind == IS))) {
      numeral = Numeral.OPEN;
    } else {
      numeral = numeral == Numeral.OPEN && kind.isClosing() ? Numeral.CLOSED : Numeral.NONE;
    }
    halfAFlag = kind == RI && !halfAFlag;
    secondBefore = before;
    before = kind;
    beforeSpaces = kind == SP ? beforeSpaces : kind;
  }

  private boolean breaksBefore(LineClass after, int next) {
    if (before.endsLine()) {
      return before != CR || after != LF; // 4, 5
    }
    if (after.endsLine() || after == SP || after == ZW) {
      return false; // 6, 7
    }
    if (beforeSpaces == ZW) {
      return true; // 8
    }
    if (isGlued(after) || joinsAcrossSpaces(after)) {
      return false;
    }
    if (before == SP) {
      return true; // 18
    }
    if (before == QU || after == QU) {
      return false; // 19
    }
    if (before == CB || after == CB) {
      return true; // 20
    }
    return !(joinsPunctuation(after)
        || joinsWord(after)
        || joinsNumber(after, next)
        || joinsHangul(after)
        || (halfAFlag && after == RI) // 30a
        || (before == EB && after == EM)); // 30b
  }

  /** Rules 8a, 11, 12 and 12a. */
  private boolean isGlued(LineClass after) {
    return afterJoiner
        || before == WJ
        || after == WJ
        || before == GL
        || (after == GL && before != SP && before != BA && before != HY);
  }

  /** Rules 13 to 17. */
  private boolean joinsAcrossSpaces(LineClass after) {
    return after.isClosing()
        || after == EX
        || after == IS
        || after == SY
        || beforeSpaces.isOpening()
        || (beforeSpaces == QU && after.isOpening())
        || (beforeSpaces.isClosing() && after == NS)
        || (beforeSpaces == B2 && after == B2);
  }

  /** Rules 21 to 22. */
  private boolean joinsPunctuation(LineClass after) {
    return after == BA
        || after == HY
        || after == NS
        || after == IN
        || before == BB
        || (secondBefore == HL && (before == HY || before == BA))
        || (before == SY && after == HL);
  }

  /** Rules 23, 23a, 24 and 28 to 30. */
  private boolean joinsWord(LineClass after) {
    if (after.isLetter()) {
      return before.isLetter() || before == NU || before.isAffix() || before == IS || before == CP;
    }
    return (before.isLetter() && (after == NU || after.isAffix() || after == OP))
        || (before == NU && after == OP)
        || (before == CP && after == NU)
        || (before == PR && after.isIdeograph())
        || (before.isIdeograph() && after == PO);
  }

  /** Rule 25. */
  private boolean joinsNumber(LineClass after, int next) {
    if (after == NU) {
      return before.isAffix() || before == HY || numeral == Numeral.OPEN;
    }
    return (after.isAffix() && numeral != Numeral.NONE)
        || (before.isAffix() && after.isOpening() && isDigitAt(next));
  }

  /** Rules 26 and 27. */
  private boolean joinsHangul(LineClass after) {
    return (before == JL && after.isHangul() && after != JT)
        || ((before == JV || before == H2) && (after == JV || after == JT))
        || ((before == JT || before == H3) && after == JT)
        || (before.isHangul() && after == PO)
        || (before == PR && after.isHangul());
  }

  private boolean isDigitAt(int index) {
    for (int at = index; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
      LineClass kind = LineClass.of(text.codePointAt(at));
      if (!kind.isMark()) {
        return kind == NU;
      }
    }
    return false;
  }
}
