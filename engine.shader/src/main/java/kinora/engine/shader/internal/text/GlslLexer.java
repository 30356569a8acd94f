package kinora.engine.shader.internal.text;

import java.util.List;
import kinora.engine.shader.internal.code.SourcePlace;
import kinora.engine.shader.internal.text.GlslToken.Kind;

/** Cuts a text into tokens. It refuses nothing but an open comment, since a line may be skipped. */
final class GlslLexer {
  /** The longest come first. */
  private static final List<String> SYMBOLS =
      List.of("<<= >>= ++ -- << >> <= >= == != && || ^^ += -= *= /= %= &= |= ^= ##".split(" ", -1));

  /** With those that come along when code is copied from a web page. */
  private static final String BLANKS =
      " \t\f\13\0\u00A0\u2002\u2003\u2009\u200B\u200E\u202F\u3000\uFEFF";

  private final String text;
  private int at;
  private int line = 1;
  private int lineStart;
  private boolean startsLine = true;

  GlslLexer(String source) {
    text = source.replace("\r\n", "\n").replace('\r', '\n');
    lineStart = text.startsWith("\uFEFF") ? 1 : 0;
    joinLines();
  }

  /** Adds to the numbers of the lines from here on. */
  void renumber(int change) {
    line += change;
  }

  GlslToken next() {
    boolean spaced = skipBlanks();
    SourcePlace place = place();
    boolean first = startsLine;
    startsLine = false;
    if (at == text.length()) {
      return new GlslToken(Kind.END, "source", place, true, true);
    }
    var word = new StringBuilder();
    Kind kind;
    if (isDigit(peek(0)) || (peek(0) == '.' && isDigit(peek(1)))) {
      kind = Kind.NUMBER;
      while (isWordPart(peek(0)) || peek(0) == '.' || isExponentSign(word)) {
        word.append(take());
      }
    } else if (isWordPart(peek(0))) {
      kind = Kind.WORD;
      while (isWordPart(peek(0))) {
        word.append(take());
      }
    } else {
      kind = Kind.SYMBOL;
      for (int i = symbolLength(); i > 0; i--) {
        word.append(take());
      }
    }
    return new GlslToken(kind, word.toString(), place, first, spaced);
  }

  private int symbolLength() {
    for (String symbol : SYMBOLS) {
      if (text.startsWith(symbol, at)) {
        return symbol.length();
      }
    }
    return Character.charCount(text.codePointAt(at));
  }

  private boolean isExponentSign(StringBuilder number) {
    return (peek(0) == '+' || peek(0) == '-')
        && (number.charAt(number.length() - 1) | ' ') == 'e'
        && (number.charAt(1) | ' ') != 'x';
  }

  private boolean skipBlanks() {
    int start = at;
    while (at < text.length()) {
      if (peek(0) == '\n' || BLANKS.indexOf(peek(0)) >= 0) {
        startsLine |= take() == '\n';
      } else if (text.startsWith("//", at)) {
        while (at < text.length() && peek(0) != '\n') {
          take();
        }
      } else if (text.startsWith("/*", at)) {
        int end = text.indexOf("*/", at + 2);
        if (end < 0) {
          throw place().error("this comment is never closed; end it with */");
        }
        while (at < end + 2) {
          take();
        }
      } else {
        break;
      }
    }
    return at > start;
  }

  private char take() {
    char taken = text.charAt(at++);
    if (taken == '\n') {
      newLine();
    }
    joinLines();
    return taken;
  }

  private void joinLines() {
    while (text.startsWith("\\\n", at)) {
      at += 2;
      newLine();
    }
  }

  private void newLine() {
    line++;
    lineStart = at;
  }

  private SourcePlace place() {
    return new SourcePlace(line, at - lineStart + 1);
  }

  private char peek(int ahead) {
    return at + ahead < text.length() ? text.charAt(at + ahead) : '\n';
  }

  private static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  private static boolean isWordPart(char c) {
    return isDigit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
  }
}
