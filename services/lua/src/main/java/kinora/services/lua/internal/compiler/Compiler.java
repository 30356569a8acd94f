package kinora.services.lua.internal.compiler;

import java.util.Collections;
import java.util.List;
import kinora.services.lua.internal.code.Instruction;
import kinora.services.lua.internal.code.JumpLabel;
import kinora.services.lua.internal.code.Opcode;
import kinora.services.lua.internal.code.Operand;
import kinora.services.lua.internal.code.Prototype;
import kinora.services.lua.internal.compiler.Expression.FunctionBody;
import kinora.services.lua.internal.compiler.Expression.Path;
import kinora.services.lua.internal.value.LuaString;

/** Compiles one function's statements, in time that is in proportion to the source. */
public final class Compiler {
  private static final int LOOP_STATE = 3;

  private final CodeEmitter out;
  private final Blocks blocks;
  private final Expressions expressions;

  private Compiler(CodeEmitter parent) {
    out = new CodeEmitter(parent);
    blocks = new Blocks(out);
    expressions = new Expressions(out);
  }

  /**
   * Returns a script as a function whose only upvalue, if it has one, is its globals.
   *
   * @throws SyntaxError if it is not Lua
   */
  public static Prototype compile(LuaString source) {
    var outside = new CodeEmitter(null);
    outside.scopes.declare(Scopes.ENVIRONMENT, 0);
    return compile(Parser.parse(source), outside);
  }

  static Prototype compile(FunctionBody function, CodeEmitter parent) {
    var compiler = new Compiler(parent);
    compiler.out.line = function.line();
    compiler.blocks.enter();
    compiler.declare(function.parameters(), function.line());
    compiler.statements(function.body(), true);
    compiler.out.emit(Opcode.RETURN, 0, function.endLine());
    compiler.blocks.leave();
    return compiler.out.finish(function.parameters().size(), function.varargs());
  }

  private void declare(List<String> names, int line) {
    names.forEach(name -> out.scopes.declare(name, line));
    out.setTop(out.scopes.count());
  }

  private void block(List<Statement> body) {
    blocks.enter();
    statements(body, true);
    blocks.leave();
  }

  private void statements(List<Statement> body, boolean endsScope) {
    int lastLabels = body.size();
    while (endsScope && lastLabels > 0 && body.get(lastLabels - 1) instanceof Statement.Label) {
      lastLabels--;
    }
    for (int i = 0; i < body.size(); i++) {
      out.line = body.get(i).line();
      if (body.get(i) instanceof Statement.Label label) {
        blocks.label(label, i >= lastLabels);
      } else {
        statement(body.get(i));
      }
      out.setTop(out.scopes.count());
    }
  }

  private void statement(Statement statement) {
    if (statement instanceof Statement.Local local) {
      expressions.pushExactly(local.values(), local.names().size());
      declare(local.names(), local.line());
    } else if (statement instanceof Statement.LocalFunction local) {
      declare(List.of(local.name()), local.line());
      expressions.into(local.function(), out.top() - 1);
    } else if (statement instanceof Statement.Assign assign) {
      new Assignments(out, expressions).compile(assign);
    } else if (statement instanceof Statement.Invoke invoke) {
      expressions.pushSeveral(invoke.call(), 0);
    } else if (statement instanceof Statement.Do scope) {
      block(scope.body());
    } else if (statement instanceof Statement.If conditional) {
      conditional(conditional);
    } else if (statement instanceof Statement.Return returned) {
      returned(returned);
    } else if (statement instanceof Statement.Goto jump) {
      blocks.jump(jump);
    } else {
      loop(statement);
    }
  }

  private void conditional(Statement.If conditional) {
    var end = new JumpLabel();
    int left = conditional.branches().size();
    for (Statement.Branch branch : conditional.branches()) {
      var next = new JumpLabel();
      out.line = branch.line();
      expressions.operators.jumpUnless(branch.condition(), next);
      block(branch.body());
      if (--left > 0 || !conditional.otherwise().isEmpty()) {
        out.jump(end);
      }
      out.place(next);
    }
    block(conditional.otherwise());
    out.place(end);
  }

  private void returned(Statement.Return returned) {
    List<Expression> values = returned.values();
    Expression only = values.size() == 1 ? values.get(0) : null;
    int first = out.top();
    Operand variable = only == null ? null : expressions.variable(only);
    if (variable != null && variable.register() >= 0) {
      out.emit(Opcode.RETURN, variable.register(), returned.line()).count = 1;
    } else if (only instanceof Path call && call.isOpenEnded()) {
      expressions.paths.call(call, out.push(), Opcode.TAIL_CALL).extra = Instruction.ALL;
      out.emit(Opcode.RETURN, first, returned.line()).open = true;
    } else {
      boolean open = expressions.pushAll(values);
      Instruction instruction = out.emit(Opcode.RETURN, first, returned.line());
      instruction.count = out.top() - first;
      instruction.open = open;
    }
  }

  private void loop(Statement statement) {
    blocks.enter();
    if (statement instanceof Statement.While loop) {
      whileLoop(loop);
    } else if (statement instanceof Statement.Repeat loop) {
      repeatLoop(loop);
    } else if (statement instanceof Statement.NumericFor loop) {
      expressions.pushExactly(loop.range(), LOOP_STATE);
      forLoop(Opcode.FOR_START, Opcode.FOR_STEP, List.of(loop.name()), loop.body(), loop.line());
    } else if (statement instanceof Statement.GenericFor loop) {
      expressions.pushExactly(loop.values(), LOOP_STATE);
      forLoop(Opcode.JUMP, Opcode.FOR_CALL, loop.names(), loop.body(), loop.line());
    }
    blocks.leaveLoop();
  }

  private void whileLoop(Statement.While loop) {
    JumpLabel start = out.place(new JumpLabel());
    var end = new JumpLabel();
    expressions.operators.jumpUnless(loop.condition(), end);
    block(loop.body());
    out.jump(start);
    out.place(end);
  }

  private void repeatLoop(Statement.Repeat loop) {
    JumpLabel start = out.place(new JumpLabel());
    var again = new JumpLabel();
    blocks.enter();
    statements(loop.body(), false);
    expressions.operators.jumpUnless(loop.condition(), again);
    boolean captured = blocks.hasCapturedLocals();
    blocks.leave();
    if (captured) {
      // Only a plain jump closes the locals, which each round must have afresh.
      var end = new JumpLabel();
      out.jump(end);
      out.place(again);
      out.jump(start);
      out.place(end);
    } else {
      again.position = start.position;
    }
  }

  private void forLoop(
      Opcode start, Opcode step, List<String> names, List<Statement> body, int line) {
    int state = out.scopes.count();
    declare(Collections.nCopies(LOOP_STATE, "(for)"), line);
    var test = new JumpLabel();
    out.emit(start, state, line).target = test;
    JumpLabel round = out.place(new JumpLabel());
    blocks.enter();
    declare(names, line);
    statements(body, true);
    blocks.leave();
    out.place(test);
    Instruction next = out.emit(step, state, line);
    next.target = round;
    next.extra = names.size();
  }
}
