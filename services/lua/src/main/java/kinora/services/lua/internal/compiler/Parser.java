package kinora.services.lua.internal.compiler;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import kinora.services.lua.internal.compiler.Expression.Constant;
import kinora.services.lua.internal.compiler.Expression.FunctionBody;
import kinora.services.lua.internal.compiler.Expression.Name;
import kinora.services.lua.internal.compiler.Expression.Path;
import kinora.services.lua.internal.compiler.Expression.Suffix;
import kinora.services.lua.internal.value.LuaString;

/** Parses Lua 5.2's statements, with that version's words for what is wrong. */
final class Parser {
  private static final Set<String> BLOCK_ENDS = Set.of("else", "elseif", "end", "until", Token.END);

  private final Tokens in;
  private final ExpressionParser expressions;

  private Parser(String source) {
    in = new Tokens(source);
    expressions = new ExpressionParser(in, this);
  }

  /**
   * Returns a script as the body of a function.
   *
   * @throws SyntaxError if it is not Lua
   */
  static FunctionBody parse(LuaString source) {
    var parser = new Parser(source.chars());
    List<Statement> body = parser.block();
    int endLine = parser.in.lastLine();
    parser.in.expect(Token.END);
    return new FunctionBody(List.of(), true, body, 0, endLine);
  }

  List<Statement> block() {
    List<Statement> block = new ArrayList<>();
    while (!BLOCK_ENDS.contains(in.kind())) {
      if (!in.skip(";")) {
        in.enter();
        Statement statement = statement(in.line());
        in.leave();
        block.add(statement);
        if (statement instanceof Statement.Return) {
          break;
        }
      }
    }
    return block;
  }

  private Statement statement(int line) {
    if (in.skip("if")) {
      return conditional(line);
    } else if (in.skip("while")) {
      return new Statement.While(expressions.expression(), loopBody("while", line), line);
    } else if (in.skip("do")) {
      return new Statement.Do(blockToEnd("do", line), line);
    } else if (in.skip("for")) {
      return forLoop(line);
    } else if (in.skip("repeat")) {
      List<Statement> body = block();
      in.close("until", "repeat", line);
      return new Statement.Repeat(body, expressions.expression(), line);
    } else if (in.skip("function")) {
      return namedFunction(line);
    } else if (in.skip("local")) {
      return local(line);
    } else if (in.skip("return")) {
      return returned(line);
    } else if (in.skip("break")) {
      return new Statement.Goto(Statement.Goto.BREAK, line);
    } else if (in.skip("goto")) {
      return new Statement.Goto(in.name(), line);
    } else if (in.skip("::")) {
      var label = new Statement.Label(in.name(), line);
      in.expect("::");
      return label;
    }
    return callOrAssignment(line);
  }

  private List<Statement> loopBody(String opening, int line) {
    in.expect("do");
    return blockToEnd(opening, line);
  }

  private List<Statement> blockToEnd(String opening, int line) {
    List<Statement> body = block();
    in.close("end", opening, line);
    return body;
  }

  private Statement conditional(int line) {
    List<Statement.Branch> branches = new ArrayList<>();
    do {
      int branchLine = in.lastLine();
      Expression condition = expressions.expression();
      in.expect("then");
      branches.add(new Statement.Branch(condition, block(), branchLine));
    } while (in.skip("elseif"));
    List<Statement> otherwise = in.skip("else") ? block() : List.of();
    in.close("end", "if", line);
    return new Statement.If(branches, otherwise, line);
  }

  private Statement forLoop(int line) {
    List<String> names = names();
    if (names.size() == 1 && in.skip("=")) {
      Expression start = expressions.expression();
      in.expect(",");
      Expression limit = expressions.expression();
      Expression step = in.skip(",") ? expressions.expression() : new Constant(1.0);
      List<Expression> range = List.of(start, limit, step);
      return new Statement.NumericFor(names.get(0), range, loopBody("for", line), line);
    } else if (names.size() == 1 && !in.at("in")) {
      throw in.error("'=' or 'in' expected");
    }
    in.expect("in");
    return new Statement.GenericFor(names, expressions.list(), loopBody("for", line), line);
  }

  private List<String> names() {
    List<String> names = new ArrayList<>();
    do {
      names.add(in.name());
    } while (in.skip(","));
    return names;
  }

  private Statement namedFunction(int line) {
    Expression start = new Name(in.name(), line);
    List<Suffix> fields = new ArrayList<>();
    while (in.skip(".")) {
      fields.add(expressions.fieldName());
    }
    boolean method = in.skip(":");
    if (method) {
      fields.add(expressions.fieldName());
    }
    Expression target = fields.isEmpty() ? start : new Path(start, fields);
    return new Statement.Assign(List.of(target), List.of(expressions.function(method, line)), line);
  }

  private Statement local(int line) {
    if (in.skip("function")) {
      return new Statement.LocalFunction(in.name(), expressions.function(false, line), line);
    }
    return new Statement.Local(names(), in.skip("=") ? expressions.list() : List.of(), line);
  }

  private Statement returned(int line) {
    boolean bare = BLOCK_ENDS.contains(in.kind()) || in.at(";");
    List<Expression> values = bare ? List.of() : expressions.list();
    in.skip(";");
    return new Statement.Return(values, line);
  }

  private Statement callOrAssignment(int line) {
    Expression first = expressions.path();
    if (!in.at("=") && !in.at(",")) {
      if (first instanceof Path call && call.isOpenEnded()) {
        return new Statement.Invoke(call, line);
      }
      throw in.error("syntax error");
    }
    List<Expression> targets = new ArrayList<>(List.of(assignable(first)));
    while (in.skip(",")) {
      targets.add(assignable(expressions.path()));
    }
    in.expect("=");
    return new Statement.Assign(targets, expressions.list(), line);
  }

  private Expression assignable(Expression target) {
    if (target instanceof Name || (target instanceof Path && !target.isOpenEnded())) {
      return target;
    }
    throw in.error("syntax error");
  }
}
