package kinora.services.lua.internal.compiler;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import kinora.services.lua.internal.code.Opcode;
import kinora.services.lua.internal.compiler.Expression.Call;
import kinora.services.lua.internal.compiler.Expression.Chain;
import kinora.services.lua.internal.compiler.Expression.Concat;
import kinora.services.lua.internal.compiler.Expression.Constant;
import kinora.services.lua.internal.compiler.Expression.Constructor;
import kinora.services.lua.internal.compiler.Expression.Field;
import kinora.services.lua.internal.compiler.Expression.FunctionBody;
import kinora.services.lua.internal.compiler.Expression.Index;
import kinora.services.lua.internal.compiler.Expression.Logic;
import kinora.services.lua.internal.compiler.Expression.Name;
import kinora.services.lua.internal.compiler.Expression.Parenthesized;
import kinora.services.lua.internal.compiler.Expression.Path;
import kinora.services.lua.internal.compiler.Expression.Step;
import kinora.services.lua.internal.compiler.Expression.Suffix;
import kinora.services.lua.internal.compiler.Expression.Unary;
import kinora.services.lua.internal.compiler.Expression.Varargs;
import kinora.services.lua.internal.value.Arithmetic;
import kinora.services.lua.internal.value.Numerals;
import org.jspecify.annotations.Nullable;

/** Parses expressions, and works out arithmetic on constants. */
final class ExpressionParser {
  private static final Map<String, Opcode> UNARY =
      Map.of("-", Opcode.NEGATE, "#", Opcode.LENGTH, "not", Opcode.NOT);

  private final Tokens in;
  private final Parser statements;
  private boolean varargsInScope = true;

  ExpressionParser(Tokens in, Parser statements) {
    this.in = in;
    this.statements = statements;
  }

  List<Expression> list() {
    List<Expression> list = new ArrayList<>();
    do {
      list.add(expression(0));
    } while (in.skip(","));
    return list;
  }

  Expression expression() {
    return expression(0);
  }

  /** Parses as far as the operators bind more tightly than a priority. */
  private Expression expression(int priority) {
    in.enter();
    Opcode unary = UNARY.get(in.kind());
    Expression left = unary != null ? unary(unary) : operand();
    for (Operator op; (op = Operator.spelt(in.kind())) != null && op.priority > priority; ) {
      int line = in.take().line();
      left = join(left, op, expression(op.rightPriority()), line);
    }
    in.leave();
    return left;
  }

  private Expression unary(Opcode op) {
    int line = in.take().line();
    Expression operand = expression(Operator.UNARY_PRIORITY);
    return op == Opcode.NEGATE && constant(operand) instanceof Double number
        ? new Constant(-number)
        : new Unary(op, operand, line);
  }

  private static @Nullable Object constant(Expression expression) {
    return expression instanceof Constant constant ? constant.value() : null;
  }

  private static Expression join(Expression left, Operator operator, Expression right, int line) {
    if (operator == Operator.AND || operator == Operator.OR) {
      Logic logic =
          left instanceof Logic same && same.operator() == operator
              ? same
              : new Logic(operator, new ArrayList<>(List.of(left)));
      logic.operands().add(right);
      return logic;
    } else if (operator == Operator.CONCAT) {
      List<Expression> operands = new ArrayList<>(List.of(left));
      operands.addAll(right instanceof Concat rest ? rest.operands() : List.of(right));
      return new Concat(operands, line);
    } else if (operator.isArithmetic()
        && constant(left) instanceof Double a
        && constant(right) instanceof Double b) {
      return new Constant(Arithmetic.calculate(operator.opcode, a, b));
    }
    Chain chain = left instanceof Chain longer ? longer : new Chain(left, new ArrayList<>());
    chain.steps().add(new Step(operator, right, line));
    return chain;
  }

  private Expression operand() {
    return switch (in.kind()) {
      case Token.NUMBER -> new Constant(Numerals.parse(in.take().text()));
      case Token.STRING -> new Constant(in.take().text());
      case "true", "false" -> new Constant(in.take().kind().equals("true"));
      case "nil" -> {
        in.take();
        yield new Constant(null);
      }
      case "..." -> varargs();
      case "{" -> constructor();
      case "function" -> function(false, in.take().line());
      default -> path();
    };
  }

  private Expression varargs() {
    if (!varargsInScope) {
      throw in.error("cannot use '...' outside a vararg function");
    }
    in.take();
    return new Varargs();
  }

  /** Parses a name or parentheses, with any indexes and calls that follow. */
  Expression path() {
    int line = in.line();
    Expression start;
    if (in.skip("(")) {
      Expression inner = expression(0);
      in.close(")", "(", line);
      start = constant(inner) instanceof Double ? inner : new Parenthesized(inner);
    } else if (in.at(Token.NAME)) {
      start = new Name(in.name(), line);
    } else {
      throw in.error("unexpected symbol");
    }
    List<Suffix> suffixes = new ArrayList<>();
    for (Suffix suffix; (suffix = suffix(line)) != null; ) {
      suffixes.add(suffix);
    }
    return suffixes.isEmpty() ? start : new Path(start, suffixes);
  }

  private @Nullable Suffix suffix(int line) {
    if (in.skip(".")) {
      return fieldName();
    } else if (in.skip("[")) {
      Expression key = expression(0);
      return new Index(key, in.expect("]").line());
    } else if (in.skip(":")) {
      return new Call(in.name(), arguments(line), line);
    }
    boolean call = in.at("(") || in.at("{") || in.at(Token.STRING);
    return call ? new Call(null, arguments(line), line) : null;
  }

  Index fieldName() {
    return new Index(new Constant(in.name()), in.lastLine());
  }

  private List<Expression> arguments(int line) {
    if (in.at("{") || in.at(Token.STRING)) {
      return List.of(operand());
    } else if (!in.skip("(")) {
      throw in.error("function arguments expected");
    }
    List<Expression> arguments = in.at(")") ? List.of() : list();
    in.close(")", "(", line);
    return arguments;
  }

  private Expression constructor() {
    int line = in.take().line();
    List<Field> fields = new ArrayList<>();
    while (!in.at("}")) {
      Expression key = fieldKey();
      fields.add(new Field(key, expression(0), in.lastLine()));
      if (!in.skip(",") && !in.skip(";")) {
        break;
      }
    }
    in.close("}", "{", line);
    return new Constructor(fields, line);
  }

  private @Nullable Expression fieldKey() {
    Expression key;
    if (in.skip("[")) {
      key = expression(0);
      in.expect("]");
    } else if (in.at(Token.NAME) && in.nextKind().equals("=")) {
      key = new Constant(in.name());
    } else {
      return null;
    }
    in.expect("=");
    return key;
  }

  /** Parses a function from its opening parenthesis. */
  Expression function(boolean method, int line) {
    List<String> parameters = new ArrayList<>(method ? List.of("self") : List.of());
    boolean outer = varargsInScope;
    boolean varargs = parameters(parameters);
    varargsInScope = varargs;
    List<Statement> body = statements.block();
    varargsInScope = outer;
    in.close("end", "function", line);
    return new FunctionBody(parameters, varargs, body, line, in.lastLine());
  }

  /** Adds the parameters' names, and returns whether three dots end them. */
  private boolean parameters(List<String> names) {
    in.expect("(");
    boolean varargs = false;
    for (boolean more = !in.at(")"); more; more = !varargs && in.skip(",")) {
      if (in.at(Token.NAME)) {
        names.add(in.name());
      } else if (in.skip("...")) {
        varargs = true;
      } else {
        throw in.error("<name> or '...' expected");
      }
    }
    in.expect(")");
    return varargs;
  }
}
