package kinora.services.lua.internal.compiler;

import java.util.List;
import kinora.services.lua.internal.code.Instruction;
import kinora.services.lua.internal.code.JumpLabel;
import kinora.services.lua.internal.code.Opcode;
import kinora.services.lua.internal.code.Operand;
import kinora.services.lua.internal.compiler.Expression.Chain;
import kinora.services.lua.internal.compiler.Expression.Constant;
import kinora.services.lua.internal.compiler.Expression.Logic;
import kinora.services.lua.internal.compiler.Expression.Step;
import kinora.services.lua.internal.compiler.Expression.Unary;
import kinora.services.lua.internal.value.Types;

/** Compiles arithmetic, comparisons and logic, to values or to jumps. */
record Operators(CodeEmitter out, Expressions expressions) {

  void into(Expression expression, int destination) {
    if (expression instanceof Chain chain) {
      apply(beforeLast(chain, out.scratch(destination)), last(chain), destination);
    } else if (expression instanceof Logic logic) {
      var end = new JumpLabel();
      List<Expression> operands = logic.operands();
      for (Expression operand : operands.subList(0, operands.size() - 1)) {
        jumpIf(operand, logic.operator() == Operator.OR, destination, end);
      }
      expressions.into(operands.get(operands.size() - 1), destination);
      out.place(end);
    } else {
      Unary unary = (Unary) expression;
      Operand operand = expressions.operand(unary.operand(), out.scratch(destination));
      out.emit(unary.op(), destination, unary.line()).reading(operand, operand);
    }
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
    Instruction instruction = out.emit(operator.opcode, destination, step.line());
    instruction.sense = operator != Operator.NOT_EQUAL;
    return operator == Operator.GREATER || operator == Operator.GREATER_OR_EQUAL
        ? instruction.reading(right, left)
        : instruction.reading(left, right);
  }

  void jumpUnless(Expression condition, JumpLabel target) {
    jumpIf(condition, false, Instruction.NOWHERE, target);
  }

  /** Jumps if a value's truth is the given one, and only then stores it in any destination. */
  private void jumpIf(Expression condition, boolean truth, int destination, JumpLabel target) {
    int top = out.top();
    Expression bare = Expressions.bare(condition);
    boolean onlyTruth = destination == Instruction.NOWHERE;
    if (bare instanceof Logic logic) {
      jumpIfLogic(logic, truth, destination, target);
    } else if (onlyTruth && bare instanceof Unary not && not.op() == Opcode.NOT) {
      jumpIf(not.operand(), !truth, destination, target);
    } else if (onlyTruth && bare instanceof Chain chain && last(chain).operator().compares()) {
      Instruction comparison = apply(beforeLast(chain, out.push()), last(chain), destination);
      comparison.sense = comparison.sense == truth;
      comparison.target = target;
    } else if (!(bare instanceof Constant constant) || Types.isTrue(constant.value()) == truth) {
      Operand value = expressions.operand(bare);
      Instruction test = out.emit(Opcode.TEST, destination).reading(value, value);
      test.sense = truth;
      test.target = target;
    }
    out.setTop(top);
  }

  private void jumpIfLogic(Logic logic, boolean truth, int destination, JumpLabel target) {
    boolean decisive = logic.operator() == Operator.OR;
    List<Expression> operands = logic.operands();
    var past = new JumpLabel();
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
