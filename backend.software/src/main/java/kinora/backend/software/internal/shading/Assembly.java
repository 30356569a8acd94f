package kinora.backend.software.internal.shading;

import java.util.ArrayList;
import java.util.List;
import kinora.backend.software.internal.lane.LaneCall;
import kinora.backend.software.internal.lane.LaneOp;
import kinora.backend.software.internal.lane.LaneOperand;
import kinora.backend.software.internal.lane.LaneScratch;

/** The steps of a program while they are being written. */
final class Assembly {
  /** A program that needs more arrays has shorter ones of its own, to bound its memory. */
  private static final int MOST_FULL_ARRAYS = 1024;

  private static final BlockStep NOTHING = machine -> {};

  private final List<BlockStep> steps = new ArrayList<>();
  private final List<Label> labels = new ArrayList<>();
  private final List<Copy> copies = new ArrayList<>();

  /** What puts arrays into the calls, once the registers have them. */
  private final List<Runnable> links = new ArrayList<>();

  private final BlockMachine machine;
  private final Register zeros;

  final ScalarSlots scalars = new ScalarSlots(steps);
  final Registers registers = new Registers();

  /** A place that a step may go to. */
  static final class Label {
    int step;
  }

  private record Copy(Register register, Register variable) {}

  Assembly(BlockMachine machine) {
    this.machine = machine;
    zeros = new Register(BlockMachine.ZEROS);
  }

  /** Returns the index of the next step. */
  int here() {
    return steps.size();
  }

  void place(Label label) {
    label.step = here();
    labels.add(label);
  }

  /** Places the start of a loop, after a step of its own from which its variables are needed. */
  void beginLoop(Label start) {
    steps.add(NOTHING);
    place(start);
    registers.beginLoop(here());
  }

  /** Adds a step that reads or sets some registers. */
  void add(BlockStep step, Register... touched) {
    for (Register register : touched) {
      registers.touch(register, here());
    }
    steps.add(step);
  }

  /** Returns a scalar as an operand. Zeros times -1 leave even the sign of a zero as it is. */
  Term uniform(int slot) {
    return new Term(zeros, ScalarSlots.MINUS_ONE, slot);
  }

  Term uniformInt(int value) {
    return uniform(scalars.constant(value));
  }

  /** Adds a call, and returns the register of its result. */
  Register kernel(LaneOp op, Term... operands) {
    var out = new Register();
    LaneCall call = call(op, out, operands);
    add(m -> m.run(call));
    return out;
  }

  /** Returns a call that the next step is to make. */
  LaneCall call(LaneOp op, Register out, Term... terms) {
    var call = new LaneCall(op, machine.scratch, terms.length);
    List<LaneOperand> operands = List.of(call.a, call.b, call.c, call.d);
    for (int i = 0; i < terms.length; i++) {
      bind(operands.get(i), terms[i]);
    }
    for (Term term : terms) {
      registers.touch(term.register(), here());
    }
    registers.touch(out, here());
    links.add(() -> call.out = out.array());
    return call;
  }

  /** As {@link #call}, for a kernel whose result goes to the scratch. */
  LaneCall call(LaneOp op, Term... terms) {
    return call(op, zeros, terms);
  }

  /** Returns a register that has what a variable's has now. */
  Register copy(Register variable) {
    registers.hold(variable);
    Register copy = kernel(LaneOp.XOR, Term.whole(variable), uniform(ScalarSlots.ZERO));
    copies.add(new Copy(copy, variable));
    return copy;
  }

  BlockProgram finish() {
    for (Copy copy : copies) {
      if (Registers.forward(copy.register, copy.variable)) {
        steps.set(copy.register.first, NOTHING);
      }
    }
    int arrays = Math.max(MOST_FULL_ARRAYS, registers.share(index -> BlockMachine.ZEROS));
    int rows = Math.max(1, LaneScratch.ROWS * MOST_FULL_ARRAYS / arrays);
    registers.share(
        rows == LaneScratch.ROWS ? machine::array : index -> new float[rows * LaneScratch.COLUMNS]);
    links.forEach(Runnable::run);
    return new BlockProgram(
        scalars.prologue.toArray(new BlockStep[0]), compact(), scalars.bits(), rows);
  }

  private void bind(LaneOperand operand, Term term) {
    int scale = term.scale();
    int offset = term.offset();
    if (scalars.isConstant(scale) && scalars.isConstant(offset)) {
      set(operand, scalars.bits(), scale, offset);
    } else {
      scalars.add(scale, offset, m -> set(operand, m.scalars, scale, offset));
    }
    links.add(() -> operand.lanes = term.register().array());
  }

  private static void set(LaneOperand operand, int[] scalars, int scale, int offset) {
    operand.scale = Float.intBitsToFloat(scalars[scale]);
    operand.offset = Float.intBitsToFloat(scalars[offset]);
    operand.flip = scalars[offset];
  }

  @SuppressWarnings("ReferenceEquality") // It marks a step that was dropped.
  private BlockStep[] compact() {
    int[] moved = new int[steps.size() + 1];
    List<BlockStep> kept = new ArrayList<>();
    for (int i = 0; i < steps.size(); i++) {
      if (steps.get(i) != NOTHING) {
        kept.add(steps.get(i));
      }
      moved[i + 1] = kept.size();
    }
    labels.forEach(label -> label.step = moved[label.step]);
    return kept.toArray(new BlockStep[0]);
  }
}
