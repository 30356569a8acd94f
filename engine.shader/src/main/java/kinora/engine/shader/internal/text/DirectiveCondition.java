package kinora.engine.shader.internal.text;

import java.util.ArrayList;
import java.util.List;
import kinora.engine.shader.internal.text.GlslToken.Kind;

/** Computes the expression of an {@code #if}. A name that is no macro counts as 0, as in C. */
final class DirectiveCondition {
  private DirectiveCondition() {}

  static int value(GlslToken directive, List<GlslToken> line, Macros macros) {
    List<GlslToken> tokens = new ArrayList<>();
    for (GlslToken token : macros.expand(answerDefined(line, macros))) {
      tokens.add(token.isWord() ? number(token.is("true"), token) : token);
    }
    tokens.add(GlslToken.of(Kind.END, "line", directive.place()));
    var input = new TokenInput(tokens);
    Expr expression = new ExprParser(input).expression();
    if (!input.isAtEnd()) {
      throw input.unexpected("an operator");
    }
    return value(expression);
  }

  private static List<GlslToken> answerDefined(List<GlslToken> line, Macros macros) {
    List<GlslToken> answered = new ArrayList<>();
    for (int at = 0; at < line.size(); at++) {
      GlslToken token = line.get(at);
      if (token.is("defined")) {
        boolean brackets =
            at + 3 < line.size() && line.get(at + 1).is("(") && line.get(at + 3).is(")");
        int name = at + (brackets ? 2 : 1);
        if (name == line.size() || !line.get(name).isWord()) {
          throw token.place().error("defined needs the name of a macro");
        }
        token = number(macros.isDefined(line.get(name).text()), token);
        at += brackets ? 3 : 1;
      }
      answered.add(token);
    }
    return answered;
  }

  private static GlslToken number(boolean truth, GlslToken at) {
    return GlslToken.of(Kind.NUMBER, truth ? "1" : "0", at.place());
  }

  private static int value(Expr expression) {
    if (expression instanceof Expr.Literal literal && !literal.type().equals("float")) {
      return literal.bits();
    } else if (expression instanceof Expr.Unary unary) {
      int operand = value(unary.operand());
      return switch (unary.operator()) {
        case "-" -> -operand;
        case "~" -> ~operand;
        case "!" -> operand == 0 ? 1 : 0;
        default -> operand;
      };
    } else if (expression instanceof Expr.Choice choice) {
      return value(value(choice.condition()) != 0 ? choice.then() : choice.otherwise());
    } else if (expression instanceof Expr.Chain chain) {
      int result = value(chain.first());
      for (Expr.Link link : chain.links()) {
        result = apply(result, link);
      }
      return result;
    }
    throw expression.place().error("a directive can compute only with whole numbers");
  }

  private static int apply(int a, Expr.Link link) {
    String operator = link.operator();
    if (operator.equals(a == 0 ? "&&" : "||")) {
      return a == 0 ? 0 : 1;
    }
    int b = value(link.operand());
    if (b == 0 && (operator.equals("/") || operator.equals("%"))) {
      throw link.place().error("this divides by zero");
    }
    return switch (operator) {
      case "*" -> a * b;
      case "/" -> b == -1 ? -a : a / b;
      case "%" -> a % b;
      case "+" -> a + b;
      case "-" -> a - b;
      case "<<" -> a << b;
      case ">>" -> a >> b;
      case "&" -> a & b;
      case "^" -> a ^ b;
      case "|" -> a | b;
      default -> holds(operator, a, b) ? 1 : 0;
    };
  }

  private static boolean holds(String operator, int a, int b) {
    return switch (operator) {
      case "<" -> a < b;
      case ">" -> a > b;
      case "<=" -> a <= b;
      case ">=" -> a >= b;
      case "==" -> a == b;
      case "!=" -> a != b;
      case "^^" -> (a == 0) != (b == 0);
      default -> b != 0;
    };
  }
}
