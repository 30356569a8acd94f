package kinora.services.lua.internal.compiler;

import java.util.List;

/** A statement. */
sealed interface Statement {
  /** Returns the line on which it starts. */
  int line();

  record Local(List<String> names, List<Expression> values, int line) implements Statement {}

  record LocalFunction(String name, Expression function, int line) implements Statement {}

  record Assign(List<Expression> targets, List<Expression> values, int line) implements Statement {}

  record Invoke(Expression.Path call, int line) implements Statement {}

  record Do(List<Statement> body, int line) implements Statement {}

  record While(Expression condition, List<Statement> body, int line) implements Statement {}

  record Repeat(List<Statement> body, Expression condition, int line) implements Statement {}

  record If(List<Branch> branches, List<Statement> otherwise, int line) implements Statement {}

  record Branch(Expression condition, List<Statement> body, int line) {}

  /** A loop whose range is its start, its limit and its step. */
  record NumericFor(String name, List<Expression> range, List<Statement> body, int line)
      implements Statement {}

  record GenericFor(List<String> names, List<Expression> values, List<Statement> body, int line)
      implements Statement {}

  record Return(List<Expression> values, int line) implements Statement {}

  /** A {@code goto}, or a {@code break} as one to the label {@link #BREAK}. */
  record Goto(String label, int line) implements Statement {
    public static final String BREAK = "break";
  }

  record Label(String name, int line) implements Statement {}
}
