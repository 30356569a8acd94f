package kinora.services.lua.internal.compiler;

import kinora.services.lua.internal.value.Numerals;

/** A place in the source, which has one character for each byte. */
final class SourceCursor {
  static final int END = -1;

  private final String source;
  private int position;
  private int line = 1;

  SourceCursor(String source) {
    this.source = source;
  }

  int line() {
    return line;
  }

  int position() {
    return position;
  }

  int peek() {
    return peek(0);
  }

  int peek(int ahead) {
    return position + ahead < source.length() ? source.charAt(position + ahead) : END;
  }

  char take() {
    return source.charAt(position++);
  }

  void skip(int count) {
    position += count;
  }

  boolean skip(String expected) {
    boolean there = source.startsWith(expected, position);
    position += there ? expected.length() : 0;
    return there;
  }

  String since(int start) {
    return source.substring(start, Math.min(position, source.length()));
  }

  boolean atLineEnd() {
    return peek() == '\n' || peek() == '\r' || peek() == END;
  }

  void skipToLineEnd() {
    while (!atLineEnd()) {
      position++;
    }
  }

  /** Passes one line break of any system, and returns whether there was one. */
  boolean skipLineBreak() {
    boolean there = atLineEnd() && (skip("\r\n") || skip("\n\r") || skip("\n") || skip("\r"));
    line += there ? 1 : 0;
    return there;
  }

  void skipSpaces() {
    while (Numerals.isSpace(peek())) {
      if (!skipLineBreak()) {
        position++;
      }
    }
  }

  SyntaxError error(String problem, String near) {
    return new SyntaxError(line, problem + " near " + near);
  }
}
