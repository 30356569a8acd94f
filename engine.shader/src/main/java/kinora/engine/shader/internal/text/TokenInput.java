package kinora.engine.shader.internal.text;

import java.util.List;
import kinora.engine.shader.internal.code.ShaderLimits;
import kinora.engine.shader.internal.code.SourcePlace;

/** The tokens that a parser has still to read, and how deep in them it is. */
final class TokenInput {
  private final List<GlslToken> tokens;
  private int at;
  private int depth;

  TokenInput(List<GlslToken> tokens) {
    this.tokens = tokens;
  }

  GlslToken peek(int ahead) {
    return tokens.get(Math.min(at + ahead, tokens.size() - 1));
  }

  boolean isAtEnd() {
    return at == tokens.size() - 1;
  }

  boolean sees(String text) {
    return peek(0).is(text);
  }

  SourcePlace place() {
    return peek(0).place();
  }

  GlslToken take() {
    GlslToken token = peek(0);
    at += isAtEnd() ? 0 : 1;
    return token;
  }

  boolean accept(String text) {
    boolean found = sees(text);
    at += found ? 1 : 0;
    return found;
  }

  void expect(String text) {
    if (accept(text)) {
      return;
    }
    // The token that gives a missing semicolon away is usually on the next line.
    if (text.equals(";")
        && at > 0
        && peek(-1).place().line() < place().line()
        && !peek(0).isForeign()) {
      SourcePlace last = peek(-1).place();
      throw new SourcePlace(last.line(), last.column() + peek(-1).text().length())
          .error("expected ';' after " + peek(-1).quoted());
    }
    throw unexpected("'" + text + "'");
  }

  IllegalArgumentException unexpected(String wanted) {
    return place().error("expected " + wanted + ", but found " + peek(0).quoted());
  }

  /** Goes one level deeper, and returns the depth to {@link #leave} to. */
  int enter() {
    if (depth == ShaderLimits.WRITTEN_NESTING) {
      throw place().error("the code nests more than " + depth + " deep");
    }
    return depth++;
  }

  void leave(int outer) {
    depth = outer;
  }
}
