package kinora.services.lua.internal.compiler;

import kinora.services.lua.internal.value.Numerals;

/** Reads strings in quotes and in long brackets. */
final class StringLiterals {
  private static final String ESCAPES = "abfnrtv\\\"'";
  private static final String ESCAPED = "\007\b\f\n\r\t\013\\\"'";

  private StringLiterals() {}

  /** Returns the number of equals signs after the next character. */
  static int level(SourceCursor in) {
    int level = 0;
    while (in.peek(level + 1) == '=') {
      level++;
    }
    return level;
  }

  static boolean atLongBracket(SourceCursor in) {
    return in.peek() == '[' && in.peek(level(in) + 1) == '[';
  }

  static String readLong(SourceCursor in, String what) {
    int level = level(in);
    in.skip(level + 2);
    in.skipLineBreak();
    var content = new StringBuilder();
    while (in.peek() != ']' || level(in) != level || in.peek(level + 1) != ']') {
      if (in.peek() == SourceCursor.END) {
        throw in.error("unfinished long " + what, Token.END);
      }
      content.append(in.skipLineBreak() ? '\n' : in.take());
    }
    in.skip(level + 2);
    return content.toString();
  }

  static String readQuoted(SourceCursor in) {
    char quote = in.take();
    var content = new StringBuilder();
    while (in.peek() != quote) {
      if (in.atLineEnd()) {
        String near = in.peek() == SourceCursor.END ? Token.END : "'" + quote + content + "'";
        throw in.error("unfinished string", near);
      } else if (in.peek() == '\\') {
        readEscape(in, content);
      } else {
        content.append(in.take());
      }
    }
    in.skip(1);
    return content.toString();
  }

  private static void readEscape(SourceCursor in, StringBuilder content) {
    int start = in.position();
    in.skip(1);
    if (in.skipLineBreak()) {
      content.append('\n');
    } else if (in.skip("z")) {
      in.skipSpaces();
    } else if (in.skip("x")) {
      int high = hexDigit(in, start);
      content.append((char) (16 * high + hexDigit(in, start)));
    } else if (Numerals.digit(in.peek(), 10) >= 0) {
      content.append(decimalByte(in, start));
    } else if (in.peek() != SourceCursor.END) {
      int known = ESCAPES.indexOf(in.take());
      if (known < 0) {
        throw in.error("invalid escape sequence", "'" + in.since(start) + "'");
      }
      content.append(ESCAPED.charAt(known));
    }
  }

  private static int hexDigit(SourceCursor in, int start) {
    int digit = Numerals.digit(in.peek(), 16);
    in.skip(1);
    if (digit < 0) {
      throw in.error("hexadecimal digit expected", "'" + in.since(start) + "'");
    }
    return digit;
  }

  private static char decimalByte(SourceCursor in, int start) {
    int value = 0;
    for (int i = 0; i < 3 && Numerals.digit(in.peek(), 10) >= 0; i++) {
      value = 10 * value + in.take() - '0';
    }
    if (value > 255) {
      throw in.error("decimal escape too large", "'" + in.since(start) + "'");
    }
    return (char) value;
  }
}
