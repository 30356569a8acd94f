package kinora.services.lua.internal.compiler;

import java.util.ArrayList;
import java.util.List;
import kinora.services.lua.internal.code.Opcode;
import kinora.services.lua.internal.code.Operand;
import kinora.services.lua.internal.compiler.Expression.Index;
import kinora.services.lua.internal.compiler.Expression.Name;
import kinora.services.lua.internal.compiler.Expression.Path;
import org.jspecify.annotations.Nullable;

/** Compiles assignments: tables and keys first, then the values, then the stores from the right. */
record Assignments(CodeEmitter out, Expressions expressions) {
  private static final int MOST_TARGETS = 200;

  /** A variable if there is no key, and otherwise a table's field. */
  private record Target(Operand base, @Nullable Operand key) {}

  void compile(Statement.Assign assign) {
    if (assign.targets().size() > MOST_TARGETS) {
      throw new SyntaxError(assign.line(), "an assignment has over " + MOST_TARGETS + " targets");
    }
    List<Operand> variables = new ArrayList<>();
    assign.targets().forEach(target -> variables.add(expressions.variable(target)));
    List<Target> targets = new ArrayList<>();
    assign.targets().forEach(target -> targets.add(prepare(target, variables)));
    int first = out.top();
    int waiting = targets.size();
    if (assign.values().size() == waiting) {
      waiting--;
      assign.values().subList(0, waiting).forEach(expressions::pushed);
      store(targets.get(waiting), assign.values().get(waiting), assign.line());
    } else {
      expressions.pushExactly(assign.values(), waiting);
    }
    for (int i = waiting - 1; i >= 0; i--) {
      store(targets.get(i), Operand.ofRegister(first + i, null), assign.line());
    }
  }

  private Target prepare(Expression target, List<Operand> assigned) {
    if (target instanceof Path path) {
      Operand table = kept(expressions.paths.beforeLast(path, out.push()), assigned);
      return new Target(table, kept(expressions.operand(((Index) path.last()).key()), assigned));
    }
    Name name = (Name) target;
    Operand variable = expressions.variable(name);
    return variable != null
        ? new Target(variable, null)
        : new Target(kept(expressions.environment(name), assigned), out.constant(name.name()));
  }

  /** Copies a variable that the same statement assigns, as in {@code t[i], i = 1, 2}. */
  private Operand kept(Operand operand, List<Operand> assigned) {
    if (!assigned.contains(operand)) {
      return operand;
    }
    int copy = out.push();
    out.move(copy, operand);
    return Operand.ofRegister(copy, operand.origin());
  }

  private void store(Target target, Expression value, int line) {
    if (target.key == null && target.base.register() >= 0) {
      expressions.into(value, target.base.register());
    } else {
      store(target, expressions.operand(value), line);
    }
  }

  private void store(Target target, Operand value, int line) {
    if (target.key != null) {
      out.emit(Opcode.SET, 0, line).reading(target.base, target.key).d = value;
    } else if (target.base.register() >= 0) {
      out.move(target.base.register(), value);
    } else {
      out.emit(Opcode.SET_UPVALUE, target.base.upvalue()).b = value;
    }
  }
}
