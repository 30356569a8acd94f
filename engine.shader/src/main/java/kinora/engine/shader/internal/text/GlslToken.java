package kinora.engine.shader.internal.text;

import kinora.engine.shader.internal.code.SourcePlace;

/**
 * A word, number or symbol.
 *
 * @param startsLine whether only blanks and comments come before it on its line
 * @param spaced whether a blank or a comment comes right before it
 */
public record GlslToken(
    Kind kind, String text, SourcePlace place, boolean startsLine, boolean spaced) {
  /** The kinds. A character that GLSL does not use is a symbol that nothing accepts. */
  public enum Kind {
    WORD,
    /** A macro's name within its own expansion, which stays as it is for good. */
    SPENT_WORD,
    NUMBER,
    SYMBOL,
    END
  }

  public boolean is(String expected) {
    return text.equals(expected);
  }

  public boolean isWord() {
    return kind == Kind.WORD || kind == Kind.SPENT_WORD;
  }

  /** Returns whether it is outside printable ASCII. */
  boolean isForeign() {
    return text.charAt(0) < ' ' || text.charAt(0) > '~';
  }

  /** Returns it as a message names it. */
  public String quoted() {
    if (kind == Kind.END) {
      return "the end of the " + text;
    } else if (isForeign()) {
      return "the character U+%04X, which GLSL allows only in comments"
          .formatted(text.codePointAt(0));
    }
    return "'" + (text.length() > 60 ? text.substring(0, 60) + "..." : text) + "'";
  }

  GlslToken at(SourcePlace other) {
    return new GlslToken(kind, text, other, false, spaced);
  }

  static GlslToken of(Kind kind, String text, SourcePlace place) {
    return new GlslToken(kind, text, place, false, true);
  }
}
