package kinora.engine.shader.internal.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import kinora.engine.shader.internal.code.SourcePlace;

/** Reads expressions. */
final class ExprParser {
  /** The binary operators, from the loosest to the tightest. */
  private static final List<Set<String>> LEVELS =
      List.of(
          Set.of("||"),
          Set.of("^^"),
          Set.of("&&"),
          Set.of("|"),
          Set.of("^"),
          Set.of("&"),
          Set.of("==", "!="),
          Set.of("<", ">", "<=", ">="),
          Set.of("<<", ">>"),
          Set.of("+", "-"),
          Set.of("*", "/", "%"));

  private static final Set<String> ASSIGNMENTS =
      Set.of("=", "+=", "-=", "*=", "/=", "%=", "<<=", ">>=", "&=", "^=", "|=");
  private static final Set<String> PREFIXES = Set.of("+", "-", "!", "~", "++", "--");

  private final TokenInput input;

  ExprParser(TokenInput input) {
    this.input = input;
  }

  Expr expression() {
    Expr first = assignment();
    List<Expr.Link> links = new ArrayList<>();
    while (input.sees(",")) {
      links.add(new Expr.Link(input.take().place(), ",", assignment()));
    }
    return links.isEmpty() ? first : new Expr.Chain(first.place(), first, links);
  }

  /** Reads an expression that has no comma outside brackets. */
  Expr assignment() {
    int outer = input.enter();
    Expr result = binary(0);
    SourcePlace place = input.place();
    if (input.accept("?")) {
      Expr then = expression();
      input.expect(":");
      result = new Expr.Choice(place, result, then, assignment());
    } else if (ASSIGNMENTS.contains(input.peek(0).text())) {
      String operator = input.take().text();
      result =
          new Expr.Assign(
              place, operator.substring(0, operator.length() - 1), result, assignment());
    }
    input.leave(outer);
    return result;
  }

  /** Reads the square brackets, if any, that make a type an array. */
  List<Expr> lengths() {
    List<Expr> lengths = new ArrayList<>();
    int outer = input.enter();
    while (input.accept("[")) {
      input.enter();
      lengths.add(input.sees("]") ? new Expr.Blank(input.place()) : expression());
      input.expect("]");
    }
    input.leave(outer);
    return lengths;
  }

  private Expr binary(int loosest) {
    Expr first = unary();
    List<Expr.Link> links = new ArrayList<>();
    for (int level = level(); level >= loosest; level = level()) {
      int outer = input.enter();
      GlslToken operator = input.take();
      links.add(new Expr.Link(operator.place(), operator.text(), binary(level + 1)));
      input.leave(outer);
    }
    return links.isEmpty() ? first : new Expr.Chain(first.place(), first, links);
  }

  private int level() {
    int level = LEVELS.size() - 1;
    while (level >= 0 && !LEVELS.get(level).contains(input.peek(0).text())) {
      level--;
    }
    return level;
  }

  private Expr unary() {
    if (!PREFIXES.contains(input.peek(0).text())) {
      return postfix(primary());
    }
    int outer = input.enter();
    GlslToken operator = input.take();
    Expr operand = unary();
    input.leave(outer);
    return operator.text().length() == 1
        ? new Expr.Unary(operator.place(), operator.text(), operand)
        : new Expr.Count(operator.place(), operator.text().substring(1), operand, false);
  }

  private Expr postfix(Expr base) {
    SourcePlace place = input.place();
    Expr result;
    if (input.accept("[")) {
      result = new Expr.Index(place, base, input.sees("]") ? new Expr.Blank(place) : expression());
      input.expect("]");
    } else if (input.sees("++") || input.sees("--")) {
      result = new Expr.Count(place, input.take().text().substring(1), base, true);
    } else if (input.accept(".")) {
      result = member(base);
    } else if (input.sees("(")) {
      result = call(base);
    } else {
      return base;
    }
    int outer = input.enter();
    result = postfix(result);
    input.leave(outer);
    return result;
  }

  private Expr member(Expr base) {
    if (!input.peek(0).isWord()) {
      throw input.unexpected("a field or a swizzle");
    }
    GlslToken name = input.take();
    if (name.is("length") && input.accept("(")) {
      input.expect(")");
      return new Expr.Length(name.place(), base);
    }
    return new Expr.Member(name.place(), base, name.text());
  }

  /** Reads a call. What looked like indices before it are the lengths of an array's type. */
  private Expr call(Expr callee) {
    List<Expr> lengths = new ArrayList<>();
    Expr base = callee;
    while (base instanceof Expr.Index index) {
      lengths.add(0, index.index());
      base = index.base();
    }
    if (!(base instanceof Expr.Name name)) {
      throw input.unexpected("an operator");
    }
    input.take();
    List<Expr> arguments = new ArrayList<>();
    if (!input.accept("void") && !input.sees(")")) {
      do {
        arguments.add(assignment());
      } while (input.accept(","));
    }
    input.expect(")");
    return new Expr.Call(name.place(), name.name(), lengths, arguments);
  }

  private Expr primary() {
    GlslToken token = input.peek(0);
    if (input.accept("(")) {
      Expr inner = expression();
      input.expect(")");
      return inner;
    } else if (token.kind() == GlslToken.Kind.NUMBER) {
      return Literals.read(input.take());
    } else if (input.accept("true") || input.accept("false")) {
      return new Expr.Literal(token.place(), "bool", token.is("true") ? 1 : 0);
    } else if (GlslParser.isName(token)) {
      return new Expr.Name(token.place(), input.take().text());
    }
    throw input.unexpected(input.sees("{") ? "a value, such as float[](1., 2.)" : "a value");
  }
}
