package kinora.services.lua.internal.compiler;

import java.util.List;
import java.util.Set;
import kinora.services.lua.internal.value.LuaString;
import kinora.services.lua.internal.value.Numerals;

/** Cuts the source into tokens. */
final class Lexer {
  private static final Set<String> KEYWORDS =
      Set.of(
          ("and break do else elseif end false for function goto if in local nil not or repeat"
                  + " return then true until while")
              .split(" ", -1));
  private static final List<String> LONG_SYMBOLS =
      List.of("...", "..", "==", "~=", "<=", ">=", "::");

  private final SourceCursor in;

  Lexer(String source) {
    in = new SourceCursor(source);
    if (in.skip("#")) {
      in.skipToLineEnd();
    }
  }

  Token next() {
    skipSpacesAndComments();
    int start = in.position();
    int c = in.peek();
    if (c == SourceCursor.END) {
      return new Token(Token.END, "", Token.END, in.line());
    } else if (isDigit(c) || (c == '.' && isDigit(in.peek(1)))) {
      return numeral();
    } else if (isWordPart(c)) {
      while (isWordPart(in.peek())) {
        in.skip(1);
      }
      String word = in.since(start);
      return token(KEYWORDS.contains(word) ? word : Token.NAME, word, word);
    } else if (c == '"' || c == '\'') {
      String content = StringLiterals.readQuoted(in);
      return token(Token.STRING, content, (char) c + content + (char) c);
    } else if (StringLiterals.atLongBracket(in)) {
      String content = StringLiterals.readLong(in, "string");
      return token(Token.STRING, content, in.since(start));
    }
    return symbol();
  }

  private void skipSpacesAndComments() {
    for (in.skipSpaces(); in.skip("--"); in.skipSpaces()) {
      if (StringLiterals.atLongBracket(in)) {
        StringLiterals.readLong(in, "comment");
      } else {
        in.skipToLineEnd();
      }
    }
  }

  private Token numeral() {
    int start = in.position();
    in.skip(".");
    String exponents = in.skip("0x") || in.skip("0X") ? "pP" : "eE";
    while (true) {
      if (exponents.indexOf(in.peek()) >= 0) {
        in.skip(in.peek(1) == '+' || in.peek(1) == '-' ? 2 : 1);
      }
      if (Numerals.digit(in.peek(), 16) < 0 && in.peek() != '.') {
        break;
      }
      in.skip(1);
    }
    String numeral = in.since(start);
    if (Numerals.parse(numeral) == null) {
      throw in.error("malformed number", "'" + numeral + "'");
    }
    return token(Token.NUMBER, numeral, numeral);
  }

  private Token symbol() {
    for (String symbol : LONG_SYMBOLS) {
      if (in.skip(symbol)) {
        return token(symbol, "", symbol);
      }
    }
    if (in.peek() == '[' && in.peek(1) == '=') {
      String opening = "'[" + "=".repeat(StringLiterals.level(in)) + "'";
      throw in.error("invalid long string delimiter", opening);
    } else if (in.peek() > 127) {
      return foreignCharacter();
    }
    char c = in.take();
    String shown = c < ' ' || c == 127 ? "char(" + (int) c + ")" : "'" + c + "'";
    return new Token(String.valueOf(c), "", shown, in.line());
  }

  /** A curly quote or a hard space from a web page is hard to see, so its number is shown too. */
  private Token foreignCharacter() {
    int start = in.position();
    do {
      in.skip(1);
    } while ((in.peek() & 0xC0) == 0x80);
    String bytes = in.since(start);
    int code = LuaString.ofChars(bytes).decode().codePointAt(0);
    return new Token(bytes, "", "'%s' (U+%04X)".formatted(bytes, code), in.line());
  }

  private Token token(String kind, String text, String spelling) {
    return new Token(kind, text, "'" + spelling + "'", in.line());
  }

  private static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }

  private static boolean isWordPart(int c) {
    return c == '_' || Numerals.digit(c, 36) >= 0;
  }
}
