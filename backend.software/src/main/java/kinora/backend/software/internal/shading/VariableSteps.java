package kinora.backend.software.internal.shading;

import static java.lang.Float.floatToRawIntBits;
import static java.lang.Float.intBitsToFloat;

import java.util.Arrays;
import java.util.List;
import kinora.backend.software.internal.lane.LaneCall;
import kinora.backend.software.internal.lane.LaneOp;
import kinora.engine.shader.internal.code.ShaderStep.Store;
import kinora.engine.shader.internal.code.Value;
import kinora.engine.shader.internal.code.ValueKind;
import kinora.engine.shader.internal.code.Variable;

/** Writes the steps that read and set variables and uniforms. */
final class VariableSteps {
  private final Divergence divergence;
  private final Assembly code;
  private final Terms terms;
  private final Term waits;

  /** By variable, a register for each element if it varies, and otherwise its first slot. */
  private final Register[][] elements;

  private final int[] slots;

  /** Starts by clearing the variables that need it. */
  VariableSteps(ShadingPlan plan, Assembly code, Terms terms, float[] waits) {
    divergence = plan.divergence;
    this.code = code;
    this.terms = terms;
    this.waits = Term.whole(new Register(waits));
    List<Variable> variables = plan.code.variables();
    elements = new Register[variables.size()][];
    slots = new int[variables.size()];
    variables.forEach(this::declare);
  }

  private void declare(Variable variable) {
    boolean zeroed = divergence.zeroed.get(variable.id);
    if (variable.isTable()) {
      slots[variable.id] = code.scalars.table(variable.table);
    } else if (divergence.varies(variable)) {
      var own = new Register[variable.length];
      elements[variable.id] = own;
      Arrays.setAll(own, i -> new Register());
      if (zeroed || own.length > 1) {
        code.add(
            m -> {
              for (Register element : own) {
                Arrays.fill(element.lanes, 0);
              }
            },
            own);
      }
      // An array's elements are kept to the end, since any step may pick any of them.
      for (int i = 0; own.length > 1 && i < own.length; i++) {
        own[i].last = Integer.MAX_VALUE;
      }
    } else {
      int first = code.scalars.reserve(variable.length);
      slots[variable.id] = first;
      if (zeroed) {
        code.add(m -> Arrays.fill(m.scalars, first, first + variable.length, 0));
      }
    }
  }

  /** Reads the uniform at an index that varies. */
  void uniform(Value value) {
    Register index = terms.register(value.argument(0));
    var out = new Register();
    code.add(
        m ->
            gather(m, out.lanes, index.array(), m.words, m.firstWord, m.words.length - m.firstWord),
        index,
        out);
    terms.set(value, out);
  }

  void load(Value load) {
    Variable variable = load.variable();
    Value index = load.argument(0);
    int first = slots[variable.id];
    if (!divergence.varies(load)) {
      int at = terms.slot(index);
      int slot = code.scalars.reserve(1);
      code.add(m -> m.scalars[slot] = m.scalars[first + m.scalars[at]]);
      terms.set(load, code.uniform(slot));
    } else if (!divergence.varies(variable)) {
      Register at = terms.register(index);
      var out = new Register();
      code.add(m -> gather(m, out.lanes, at.array(), m.scalars, first, variable.length), at, out);
      terms.set(load, out);
    } else if (variable.length == 1) {
      terms.set(load, code.copy(elements[variable.id][0]));
    } else {
      terms.set(load, element(elements[variable.id], index));
    }
  }

  void store(Store store) {
    Variable variable = store.variable();
    if (!divergence.varies(variable)) {
      int first = slots[variable.id];
      int at = terms.slot(store.index());
      int slot = terms.slot(store.value());
      code.add(m -> m.scalars[first + m.scalars[at]] = m.scalars[slot]);
    } else if (variable.length == 1) {
      Register register = elements[variable.id][0];
      code.registers.hold(register);
      LaneCall call = assignment(store, register);
      register.stores.add(code.here());
      code.add(m -> m.run(call));
    } else if (divergence.varies(store.index())) {
      scatter(elements[variable.id], terms.register(store.index()), terms.register(store.value()));
    } else {
      Register[] all = elements[variable.id];
      int at = terms.slot(store.index());
      LaneCall call = assignment(store, all[0]);
      boolean masked = divergence.isMasked(store);
      code.add(
          m -> {
            call.out = all[m.scalars[at]].lanes;
            if (masked) {
              call.b.lanes = call.out;
            }
            m.run(call);
          });
    }
  }

  private LaneCall assignment(Store store, Register register) {
    ValueKind kind = store.variable().kind;
    Term value = terms.of(store.value());
    boolean real = kind == ValueKind.FLOAT;
    if (divergence.isMasked(store)) {
      return code.call(
          real ? LaneOp.SELECT : LaneOp.INT_SELECT,
          register,
          waits,
          Terms.plain(kind, register),
          value);
    }
    return real
        ? code.call(LaneOp.COPY, register, value)
        : code.call(LaneOp.XOR, register, value, code.uniform(ScalarSlots.ZERO));
  }

  private Register element(Register[] all, Value index) {
    var out = new Register();
    if (divergence.varies(index)) {
      Register at = terms.register(index);
      code.add(
          m -> {
            float[] indices = at.array();
            for (int i = m.from; i < m.to; i++) {
              out.lanes[i] = all[within(indices[i], all.length)].lanes[i];
            }
          },
          at,
          out);
    } else {
      int at = terms.slot(index);
      code.add(
          m -> System.arraycopy(all[m.scalars[at]].lanes, m.from, out.lanes, m.from, m.to - m.from),
          out);
    }
    return out;
  }

  private void scatter(Register[] all, Register index, Register value) {
    code.add(
        m -> {
          float[] indices = index.array();
          float[] values = value.array();
          for (int i = m.from; i < m.to; i++) {
            if (floatToRawIntBits(m.scratch.waits[i]) == 0) {
              all[floatToRawIntBits(indices[i])].lanes[i] = values[i];
            }
          }
        },
        index,
        value);
  }

  private static void gather(
      BlockMachine m, float[] out, float[] indices, int[] numbers, int first, int length) {
    for (int i = m.from; i < m.to; i++) {
      out[i] = intBitsToFloat(numbers[first + within(indices[i], length)]);
    }
  }

  /** A lane that waits may have any index. */
  private static int within(float index, int length) {
    return Math.max(0, Math.min(floatToRawIntBits(index), length - 1));
  }
}
