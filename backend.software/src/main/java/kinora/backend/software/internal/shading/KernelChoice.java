package kinora.backend.software.internal.shading;

import kinora.backend.software.internal.lane.LaneOp;
import kinora.engine.shader.internal.code.OpResults;
import kinora.engine.shader.internal.code.ShaderOp;
import kinora.engine.shader.internal.code.Value;
import kinora.engine.shader.internal.code.ValueKind;

/**
 * Chooses the kernels for arithmetic that varies. A value whose only user can do its work too is
 * left to that. The bits are those of doing each operation by itself.
 */
final class KernelChoice {
  private final ShadingPlan plan;
  private final Assembly code;
  private final Terms terms;

  KernelChoice(ShadingPlan plan, Assembly code, Terms terms) {
    this.plan = plan;
    this.code = code;
    this.terms = terms;
  }

  void add(Value value) {
    Value user = plan.onlyUser(value);
    if (user != null && canAbsorb(user, value)) {
      for (int i = 0; i < value.arity(); i++) {
        term(value.argument(i));
      }
    } else {
      term(value);
    }
  }

  private boolean canAbsorb(Value user, Value value) {
    return switch (value.op) {
      case MULTIPLY ->
          varies(value.argument(0))
              && varies(value.argument(1))
              && (user.op == ShaderOp.ADD || user.op == ShaderOp.SUBTRACT);
      case FLOOR -> user.op == ShaderOp.SUBTRACT && user.argument(0).isSameAs(value.argument(0));
      case LESS -> user.op == ShaderOp.SELECT && user.kind == ValueKind.FLOAT;
      case MAX ->
          !varies(value.argument(0))
              && (user.op == ShaderOp.SQRT
                  || (user.op == ShaderOp.MIN && !varies(user.argument(0))));
      default -> false;
    };
  }

  private boolean isLeft(Value value, ShaderOp op) {
    return value.op == op && !terms.has(value);
  }

  private boolean varies(Value value) {
    return plan.divergence.varies(value);
  }

  private Term term(Value value) {
    if (!terms.has(value)) {
      terms.set(
          value, compute(value, value.argument(0), value.argument(Math.min(1, value.arity() - 1))));
    }
    return terms.of(value);
  }

  private Term compute(Value value, Value a, Value b) {
    return switch (value.op) {
      case ADD -> isLeft(b, ShaderOp.MULTIPLY) || !varies(a) ? sum(b, a) : sum(a, b);
      case SUBTRACT -> difference(a, b);
      case MULTIPLY -> varies(a) ? product(a, b) : product(b, a);
      case NEGATE -> terms.negated(term(a));
      case DIVIDE -> real(LaneOp.DIVIDE, term(a), term(b));
      case MIN ->
          isLeft(b, ShaderOp.MAX)
              ? real(LaneOp.CLAMP, last(b), first(b), term(a))
              : real(LaneOp.MIN, term(a), term(b));
      case MAX -> real(LaneOp.MAX, term(a), term(b));
      case ABS -> real(LaneOp.ABS, term(a));
      case FLOOR -> real(LaneOp.FLOOR, term(a));
      case SQRT ->
          isLeft(a, ShaderOp.MAX)
              ? real(LaneOp.SQRT, last(a), first(a))
              : real(LaneOp.SQRT, term(a), number(Float.NEGATIVE_INFINITY));
      case SIN -> real(LaneOp.SINE, term(a), number(0));
      case COS -> real(LaneOp.SINE, term(a), number(0.5f));
      case EXP2 -> real(LaneOp.EXP2, term(a));
      case LOG2 -> real(LaneOp.LOG2, term(a));
      case SELECT -> select(a, term(b), term(value.argument(2)), value.kind);
      case LESS -> whole(LaneOp.LESS, term(a), term(b));
      case LESS_OR_EQUAL -> whole(LaneOp.LESS_OR_EQUAL, term(a), term(b));
      case EQUAL -> whole(LaneOp.EQUAL, term(a), term(b));
      case TO_INT -> whole(LaneOp.TO_INT, term(a));
      case FLOAT_TO_BITS -> whole(LaneOp.TO_BITS, term(a));
      case TO_FLOAT -> real(LaneOp.TO_FLOAT, term(a));
      case BITS_TO_FLOAT -> Term.real(terms.register(a));
      default -> ints(value.op, a, b);
    };
  }

  private Term ints(ShaderOp op, Value a, Value b) {
    return switch (op) {
      case INT_ADD -> whole(LaneOp.INT_ADD, term(a), term(b));
      case INT_SUBTRACT -> not(whole(LaneOp.INT_ADD, not(term(a), -1), term(b)), -1);
      case INT_MULTIPLY -> whole(LaneOp.INT_MULTIPLY, term(a), term(b));
      case UINT_DIVIDE -> quotient(terms.register(a), terms.register(b));
      case BIT_AND, AND -> whole(LaneOp.AND, term(a), term(b));
      case BIT_OR, OR -> not(whole(LaneOp.AND, not(term(a), -1), not(term(b), -1)), -1);
      case BIT_XOR -> varies(a) ? xor(a, b) : xor(b, a);
      case NOT -> not(term(a), 1);
      case SHIFT_LEFT -> whole(LaneOp.SHIFT_LEFT, term(a), term(b));
      case INT_SHIFT_RIGHT -> whole(LaneOp.SHIFT_RIGHT, term(a), term(b));
      case UINT_SHIFT_RIGHT -> whole(LaneOp.UNSIGNED_SHIFT_RIGHT, term(a), term(b));
      case INT_LESS -> whole(LaneOp.INT_LESS, term(a), term(b));
      case INT_EQUAL -> whole(LaneOp.INT_EQUAL, term(a), term(b));
      default -> throw new AssertionError(op);
    };
  }

  /** The first varies. */
  private Term sum(Value a, Value b) {
    if (isLeft(a, ShaderOp.MULTIPLY)) {
      return addProduct(first(a), last(a), b);
    }
    return varies(b) ? real(LaneOp.ADD, term(a), term(b)) : terms.plus(term(a), terms.slot(b));
  }

  private Term difference(Value a, Value b) {
    if (isLeft(b, ShaderOp.FLOOR)) {
      return real(LaneOp.FRACT, term(a));
    } else if (isLeft(b, ShaderOp.MULTIPLY) && first(b).hasNoOffset()) {
      return addProduct(terms.negated(first(b)), last(b), a);
    } else if (isLeft(b, ShaderOp.MULTIPLY) && last(b).hasNoOffset()) {
      return addProduct(first(b), terms.negated(last(b)), a);
    } else if (!varies(b)) {
      return terms.plus(term(a), terms.negated(terms.slot(b)));
    } else if (!term(b).hasNoOffset()) {
      return real(LaneOp.SUBTRACT, term(a), term(b));
    } else if (isLeft(a, ShaderOp.MULTIPLY)) {
      return real(LaneOp.MULTIPLY_ADD, first(a), last(a), terms.negated(term(b)));
    }
    return varies(a)
        ? real(LaneOp.SUBTRACT, term(a), term(b))
        : terms.plus(terms.negated(term(b)), terms.slot(a));
  }

  private Term addProduct(Term x, Term y, Value addend) {
    if (isLeft(addend, ShaderOp.MULTIPLY)) {
      return real(LaneOp.ADD_PRODUCTS, x, y, first(addend), last(addend));
    }
    return real(LaneOp.MULTIPLY_ADD, x, y, term(addend));
  }

  /** The first varies. */
  private Term product(Value a, Value b) {
    return varies(b)
        ? real(LaneOp.MULTIPLY, term(a), term(b))
        : terms.times(term(a), terms.slot(b));
  }

  private Term select(Value condition, Term yes, Term no, ValueKind kind) {
    if (kind != ValueKind.FLOAT) {
      return whole(LaneOp.INT_SELECT, term(condition), yes, no);
    }
    return isLeft(condition, ShaderOp.LESS)
        ? real(LaneOp.SELECT_LESS, first(condition), last(condition), yes, no)
        : real(LaneOp.SELECT, term(condition), yes, no);
  }

  /** The first varies. */
  private Term xor(Value a, Value b) {
    return varies(b) ? whole(LaneOp.XOR, term(a), term(b)) : terms.flipped(term(a), terms.slot(b));
  }

  /** No processor divides ints a vector at a time. */
  private Term quotient(Register dividend, Register divisor) {
    var out = new Register();
    code.add(
        m -> {
          float[] a = dividend.array();
          float[] b = divisor.array();
          for (int i = m.from; i < m.to; i++) {
            int bits =
                OpResults.of(
                    ShaderOp.UINT_DIVIDE,
                    Float.floatToRawIntBits(a[i]),
                    Float.floatToRawIntBits(b[i]),
                    0);
            out.lanes[i] = Float.intBitsToFloat(bits);
          }
        },
        dividend,
        divisor,
        out);
    return Term.whole(out);
  }

  private Term not(Term term, int bits) {
    return terms.flipped(term, code.scalars.constant(bits));
  }

  private Term first(Value value) {
    return terms.of(value.argument(0));
  }

  private Term last(Value value) {
    return terms.of(value.argument(1));
  }

  private Term number(float number) {
    return code.uniformInt(Float.floatToRawIntBits(number));
  }

  private Term real(LaneOp op, Term... operands) {
    return Term.real(code.kernel(op, operands));
  }

  private Term whole(LaneOp op, Term... operands) {
    return Term.whole(code.kernel(op, operands));
  }
}
