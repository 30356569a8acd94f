package kinora.services.lua.internal.compiler;

import java.util.List;
import kinora.services.lua.internal.code.Opcode;
import org.jspecify.annotations.Nullable;

/**
 * An expression. What repeats to the left, as in {@code a + b + c} and {@code a.b.c()}, is a list,
 * so the tree is never much deeper than the source is nested.
 */
sealed interface Expression {
  /** Returns whether this gives any number of values when it ends a list. */
  default boolean isOpenEnded() {
    return this instanceof Varargs || (this instanceof Path path && path.last() instanceof Call);
  }

  /** Nil, a boolean, a number, or a string with one character for each byte. */
  record Constant(@Nullable Object value) implements Expression {}

  record Varargs() implements Expression {}

  record Name(String name, int line) implements Expression {}

  record Parenthesized(Expression inner) implements Expression {}

  record Unary(Opcode op, Expression operand, int line) implements Expression {}

  /** Arithmetic and comparisons, from left to right. */
  record Chain(Expression first, List<Step> steps) implements Expression {}

  record Step(Operator operator, Expression operand, int line) {}

  /** Operands that are all joined by {@code and}, or all by {@code or}. */
  record Logic(Operator operator, List<Expression> operands) implements Expression {}

  record Concat(List<Expression> operands, int line) implements Expression {}

  /** A name or parentheses, and then at least one index or call. */
  record Path(Expression start, List<Suffix> suffixes) implements Expression {
    public Suffix last() {
      return suffixes.get(suffixes.size() - 1);
    }
  }

  sealed interface Suffix {}

  record Index(Expression key, int line) implements Suffix {}

  record Call(@Nullable String method, List<Expression> arguments, int line) implements Suffix {}

  record Constructor(List<Field> fields, int line) implements Expression {}

  /** A field of a constructor, which is an item of the list if it has no key. */
  record Field(@Nullable Expression key, Expression value, int line) {}

  record FunctionBody(
      List<String> parameters, boolean varargs, List<Statement> body, int line, int endLine)
      implements Expression {}
}
