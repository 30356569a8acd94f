package kinora.services.lua.internal.compiler;

import java.util.List;
import kinora.services.lua.internal.code.Opcode;
import org.jspecify.annotations.Nullable;

/** The binary operators, with how tightly each binds and the instruction that does it. */
enum Operator {
  OR("or", 1, Opcode.TEST),
  AND("and", 2, Opcode.TEST),
  LESS("<", 3, Opcode.LESS),
  GREATER(">", 3, Opcode.LESS),
  LESS_OR_EQUAL("<=", 3, Opcode.LESS_OR_EQUAL),
  GREATER_OR_EQUAL(">=", 3, Opcode.LESS_OR_EQUAL),
  NOT_EQUAL("~=", 3, Opcode.EQUAL),
  EQUAL("==", 3, Opcode.EQUAL),
  CONCAT("..", 5, Opcode.CONCAT),
  ADD("+", 6, Opcode.ADD),
  SUBTRACT("-", 6, Opcode.SUBTRACT),
  MULTIPLY("*", 7, Opcode.MULTIPLY),
  DIVIDE("/", 7, Opcode.DIVIDE),
  MODULO("%", 7, Opcode.MODULO),
  POWER("^", 10, Opcode.POWER);

  static final int UNARY_PRIORITY = 8;
  private static final List<Operator> ALL = List.of(values());

  private final String symbol;
  final int priority;
  final Opcode opcode;

  Operator(String symbol, int priority, Opcode opcode) {
    this.symbol = symbol;
    this.priority = priority;
    this.opcode = opcode;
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

  boolean compares() {
    return priority == EQUAL.priority;
  }

  boolean isArithmetic() {
    return priority >= ADD.priority;
  }
}
