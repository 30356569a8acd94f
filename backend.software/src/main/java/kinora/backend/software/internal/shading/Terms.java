package kinora.backend.software.internal.shading;

import java.util.Objects;
import kinora.backend.software.internal.lane.LaneOp;
import kinora.engine.shader.internal.code.ShaderOp;
import kinora.engine.shader.internal.code.Value;
import kinora.engine.shader.internal.code.ValueKind;
import org.jspecify.annotations.Nullable;

/** Where each value of a program is, and the changes to a term that need no kernel. */
final class Terms {
  private final Assembly code;
  private final ScalarSlots scalars;
  private final @Nullable Term[] terms;

  Terms(Assembly code, int values) {
    this.code = code;
    scalars = code.scalars;
    terms = new Term[values];
  }

  boolean has(Value value) {
    return value.isConstant() || terms[value.id] != null;
  }

  Term of(Value value) {
    return value.isConstant()
        ? code.uniformInt(value.immediate)
        : Objects.requireNonNull(terms[value.id]);
  }

  /** Returns the slot of a value that does not vary. */
  int slot(Value value) {
    return of(value).offset();
  }

  void set(Value value, Term term) {
    terms[value.id] = term;
  }

  void set(Value value, Register register) {
    set(value, plain(value.kind, register));
  }

  static Term plain(ValueKind kind, Register register) {
    return kind == ValueKind.FLOAT ? Term.real(register) : Term.whole(register);
  }

  /** Returns a register that holds a value just as it is. */
  Register register(Value value) {
    Term term = of(value);
    if (value.kind == ValueKind.FLOAT) {
      return term.hasNoOffset() && term.scale() == ScalarSlots.ONE
          ? term.register()
          : code.kernel(LaneOp.COPY, term);
    }
    return term.offset() == ScalarSlots.ZERO
        ? term.register()
        : code.kernel(LaneOp.XOR, term, code.uniform(ScalarSlots.ZERO));
  }

  // A term is rounded after its product and after its sum, so it takes at most one of each.

  Term times(Term term, int factor) {
    Term bare = term.isBare() ? term : computed(term);
    int scale = bare.scale() == ScalarSlots.ONE ? factor : negated(factor);
    return new Term(bare.register(), scale, bare.offset());
  }

  Term plus(Term term, int addend) {
    Term product = term.hasNoOffset() ? term : computed(term);
    return new Term(product.register(), product.scale(), addend);
  }

  Term negated(Term term) {
    Term product = term.hasNoOffset() ? term : computed(term);
    return new Term(product.register(), negated(product.scale()), product.offset());
  }

  int negated(int slot) {
    return scalars.op(ShaderOp.NEGATE, slot, slot);
  }

  Term flipped(Term term, int bits) {
    int flip =
        term.offset() == ScalarSlots.ZERO
            ? bits
            : scalars.op(ShaderOp.BIT_XOR, term.offset(), bits);
    return new Term(term.register(), term.scale(), flip);
  }

  private Term computed(Term term) {
    return Term.real(code.kernel(LaneOp.COPY, term));
  }
}
