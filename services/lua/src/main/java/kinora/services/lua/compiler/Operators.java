package kinora.services.lua.compiler;

import java.util.List;
import kinora.services.lua.code.Instruction;
import kinora.services.lua.code.Label;
import kinora.services.lua.code.Op;
import kinora.services.lua.code.Operand;
import kinora.services.lua.syntax.Expression;
import kinora.services.lua.syntax.Expression.Chain;
import kinora.services.lua.syntax.Expression.Constant;
import kinora.services.lua.syntax.Expression.Logic;
import kinora.services.lua.syntax.Expression.Step;
import kinora.services.lua.syntax.Expression.Unary;
import kinora.services.lua.syntax.Operator;
import kinora.services.lua.value.Types;

/** Compiles arithmetic, comparisons and logic, to values or to jumps. */
final class Operators {
  private final Emitter out;
  private final Expressions expressions;

  Operators(Emitter out, Expressions expressions) {
    this.out = out;
    this.expressions = expressions;
  }

  void into(Expression expression, int destination) {
    if (expression instanceof Chain chain) {
      apply(beforeLast(chain, out.scratch(destination)), last(chain), destination);
    } else if (expression instanceof Logic logic) {
      var end = new Label();
      List<Expression> operands = logic.operands();
      for (Expression operand : operands.subList(0, operands.size() - 1)) {
        jumpIf(operand, logic.operator() == Operator.OR, destination, end);
      }
      expressions.into(operands.get(operands.size() - 1), destination);
      out.place(end);
    } else {
      unary((Unary) expression, destination);
    }
  }

  private void unary(Unary unary, int destination) {
    Operand operand = expressions.operand(unary.operand(), out.scratch(destination));
    Op op =
        switch (unary.symbol()) {
          case "-" -> Op.NEGATE;
          case "#" -> Op.LENGTH;
          default -> Op.NOT;
        };
    out.emit(op, destination, unary.line()).reading(operand, operand);
  }

  private static Step last(Chain chain) {
    return chain.steps().get(chain.steps().size() - 1);
  }

  private Operand beforeLast(Chain chain, int work) {
    Operand left = expressions.operand(chain.first(), work);
    for (Step step : chain.steps().subList(0, chain.steps().size() - 1)) {
      apply(left, step, work);
      out.setTop(work + 1);
      left = Operand.ofRegister(work, null);
    }
    return left;
  }

  private Instruction apply(Operand left, Step step, int destination) {
    Operand right = expressions.operand(step.operand());
    Operator operator = step.operator();
    Instruction instruction = out.emit(op(operator), destination, step.line());
    instruction.sense = operator != Operator.NOT_EQUAL;
    return operator == Operator.GREATER || operator == Operator.GREATER_OR_EQUAL
        ? instruction.reading(right, left)
        : instruction.reading(left, right);
  }

  private static Op op(Operator operator) {
    return switch (operator) {
      case ADD -> Op.ADD;
      case SUBTRACT -> Op.SUBTRACT;
      case MULTIPLY -> Op.MULTIPLY;
      case DIVIDE -> Op.DIVIDE;
      case MODULO -> Op.MODULO;
      case POWER -> Op.POWER;
      case EQUAL, NOT_EQUAL -> Op.EQUAL;
      case LESS, GREATER -> Op.LESS;
      case LESS_OR_EQUAL, GREATER_OR_EQUAL -> Op.LESS_OR_EQUAL;
      case AND, OR, CONCAT -> throw new IllegalArgumentException(operator + " is in no chain");
    };
  }

  void jumpUnless(Expression condition, Label target) {
    jumpIf(condition, false, Instruction.NOWHERE, target);
  }

  /** Jumps if a value's truth is the given one, and only then stores it in any destination. */
  private void jumpIf(Expression condition, boolean truth, int destination, Label target) {
    int top = out.top();
    Expression bare = Expressions.bare(condition);
    boolean onlyTruth = destination == Instruction.NOWHERE;
    if (bare instanceof Logic logic) {
      jumpIfLogic(logic, truth, destination, target);
    } else if (onlyTruth && bare instanceof Unary not && not.symbol().equals("not")) {
      jumpIf(not.operand(), !truth, destination, target);
    } else if (onlyTruth && bare instanceof Chain chain && last(chain).operator().compares()) {
      Instruction comparison = apply(beforeLast(chain, out.push()), last(chain), destination);
      comparison.sense = comparison.sense == truth;
      comparison.target = target;
    } else if (!(bare instanceof Constant constant) || Types.isTrue(constant.value()) == truth) {
      Operand value = expressions.operand(bare);
      Instruction test = out.emit(Op.TEST, destination).reading(value, value);
      test.sense = truth;
      test.target = target;
    }
    out.setTop(top);
  }

  private void jumpIfLogic(Logic logic, boolean truth, int destination, Label target) {
    boolean decisive = logic.operator() == Operator.OR;
    List<Expression> operands = logic.operands();
    var past = new Label();
    for (Expression operand : operands.subList(0, operands.size() - 1)) {
      if (truth == decisive) {
        jumpIf(operand, truth, destination, target);
      } else {
        jumpIf(operand, decisive, Instruction.NOWHERE, past);
      }
    }
    jumpIf(operands.get(operands.size() - 1), truth, destination, target);
    out.place(past);
  }
}
