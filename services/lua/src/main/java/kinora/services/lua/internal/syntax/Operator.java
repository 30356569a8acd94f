package kinora.services.lua.internal.syntax;

import java.util.List;
import kinora.services.lua.internal.value.Arithmetic;
import org.jspecify.annotations.Nullable;

/** The binary operators, with how tightly each binds. */
public enum Operator {
  OR("or", 1),
  AND("and", 2),
  LESS("<", 3),
  GREATER(">", 3),
  LESS_OR_EQUAL("<=", 3),
  GREATER_OR_EQUAL(">=", 3),
  NOT_EQUAL("~=", 3),
  EQUAL("==", 3),
  CONCAT("..", 5),
  ADD("+", 6),
  SUBTRACT("-", 6),
  MULTIPLY("*", 7),
  DIVIDE("/", 7),
  MODULO("%", 7),
  POWER("^", 10);

  static final int UNARY_PRIORITY = 8;
  private static final List<Operator> ALL = List.of(values());

  private final String symbol;
  final int priority;

  Operator(String symbol, int priority) {
    this.symbol = symbol;
    this.priority = priority;
  }

  static @Nullable Operator spelt(String symbol) {
    for (Operator operator : ALL) {
      if (operator.symbol.equals(symbol)) {
        return operator;
      }
    }
    return null;
  }

  /** Returns the priority that an operator must pass to belong to this one's right operand. */
  int rightPriority() {
    return this == CONCAT || this == POWER ? priority - 1 : priority;
  }

  public boolean compares() {
    return priority == EQUAL.priority;
  }

  /** Returns the result for two numbers, or null if this is not arithmetic. */
  @Nullable Double fold(double a, double b) {
    return switch (this) {
      case ADD -> a + b;
      case SUBTRACT -> a - b;
      case MULTIPLY -> a * b;
      case DIVIDE -> a / b;
      case MODULO -> Arithmetic.modulo(a, b);
      case POWER -> Arithmetic.power(a, b);
      default -> null;
    };
  }
}
