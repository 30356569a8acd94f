package kinora.services.lua.internal.compiler;

import org.jspecify.annotations.Nullable;

/** The parsers' view of the tokens, and their count of nesting. */
final class Tokens {
  /** As in Lua. It also bounds the Java stack that parsing and compiling need. */
  private static final int DEEPEST = 200;

  private final Lexer lexer;
  private Token current;
  private @Nullable Token ahead;
  private int lastLine = 1;
  private int depth;

  Tokens(String source) {
    lexer = new Lexer(source);
    current = lexer.next();
  }

  String kind() {
    return current.kind();
  }

  String nextKind() {
    if (ahead == null) {
      ahead = lexer.next();
    }
    return ahead.kind();
  }

  int line() {
    return current.line();
  }

  /** Returns the line of the token that was taken last. */
  int lastLine() {
    return lastLine;
  }

  boolean at(String kind) {
    return current.kind().equals(kind);
  }

  Token take() {
    Token taken = current;
    lastLine = taken.line();
    current = ahead != null ? ahead : lexer.next();
    ahead = null;
    return taken;
  }

  boolean skip(String kind) {
    boolean there = at(kind);
    if (there) {
      take();
    }
    return there;
  }

  Token expect(String kind) {
    if (!at(kind)) {
      throw error((kind.startsWith("<") ? kind : "'" + kind + "'") + " expected");
    }
    return take();
  }

  String name() {
    return expect(Token.NAME).text();
  }

  void close(String closing, String opening, int openingLine) {
    if (!at(closing) && openingLine != line()) {
      throw error(
          "'" + closing + "' expected (to close '" + opening + "' at line " + openingLine + ")");
    }
    expect(closing);
  }

  void enter() {
    if (++depth > DEEPEST) {
      throw error("blocks and expressions are nested more than " + DEEPEST + " deep");
    }
  }

  void leave() {
    depth--;
  }

  SyntaxError error(String problem) {
    return new SyntaxError(line(), problem + " near " + current.shown());
  }
}
