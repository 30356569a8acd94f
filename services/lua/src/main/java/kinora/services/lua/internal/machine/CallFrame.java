package kinora.services.lua.internal.machine;

import java.util.Arrays;
import java.util.function.Consumer;
import kinora.services.lua.internal.code.Instruction;
import kinora.services.lua.internal.code.Operand;
import kinora.services.lua.internal.code.Prototype;
import kinora.services.lua.internal.value.Meter;
import org.jspecify.annotations.Nullable;

/** The state of a running Lua function. */
final class CallFrame implements Machine.Activation {
  final Closure closure;
  final @Nullable Object[] registers;
  final @Nullable Object[] varargs;

  /** The results of a call or of three dots, on their way to the next instruction. */
  @Nullable Object[] pending = ValueLists.NONE;

  /** The instruction that is running. */
  int position;

  /** The function to go on with, which takes {@link #pending} as its arguments. */
  @Nullable Closure tailCall;

  private @Nullable Upvalue @Nullable [] captured;
  private int capturedEnd;

  CallFrame(Closure closure, @Nullable Object[] args) {
    this.closure = closure;
    Prototype prototype = closure.prototype;
    registers = new Object[prototype.registers()];
    int named = Math.min(args.length, prototype.parameters());
    for (int i = 0; i < named; i++) {
      registers[i] = args[i];
    }
    varargs = prototype.varargs() ? ValueLists.from(args, named) : ValueLists.NONE;
  }

  Instruction instruction() {
    return closure.prototype.code()[position];
  }

  @Nullable Object read(Operand operand) {
    int register = operand.register();
    return register >= 0 ? registers[register] : readElsewhere(operand);
  }

  private @Nullable Object readElsewhere(Operand operand) {
    return operand.upvalue() < 0 ? operand.constant() : closure.upvalues[operand.upvalue()].get();
  }

  /** Returns an instruction's list of values, which starts at a register. */
  @Nullable Object[] values(int first, Instruction instruction, Meter meter) {
    int count = instruction.count;
    @Nullable Object[] values = new Object[count + (instruction.open ? pending.length : 0)];
    for (int i = 0; i < count; i++) {
      values[i] = registers[first + i];
    }
    if (instruction.open) {
      meter.chargeValues(pending.length);
      System.arraycopy(pending, 0, values, count, pending.length);
      pending = ValueLists.NONE;
    }
    return values;
  }

  /** Keeps some values in registers, or {@link Instruction#ALL} for the next instruction. */
  void keep(@Nullable Object[] values, int first, int wanted) {
    if (wanted == Instruction.ALL) {
      pending = values;
    }
    for (int i = 0; i < wanted; i++) {
      registers[first + i] = i < values.length ? values[i] : null;
    }
  }

  Upvalue capture(Operand variable) {
    int register = variable.register();
    if (register < 0) {
      return closure.upvalues[variable.upvalue()];
    } else if (captured == null) {
      captured = new Upvalue[registers.length];
    }
    Upvalue upvalue = captured[register];
    if (upvalue == null) {
      upvalue = new Upvalue(registers, register);
      captured[register] = upvalue;
      capturedEnd = Math.max(capturedEnd, register + 1);
    }
    return upvalue;
  }

  /** Gives the captured variables from a register upwards a life of their own. */
  void closeFrom(int first) {
    while (capturedEnd > first && captured != null) {
      Upvalue upvalue = captured[--capturedEnd];
      captured[capturedEnd] = null;
      if (upvalue != null) {
        upvalue.close();
      }
    }
  }

  @Override
  public void forEachValue(Consumer<@Nullable Object> visitor) {
    visitor.accept(closure);
    Arrays.asList(registers).forEach(visitor);
    Arrays.asList(varargs).forEach(visitor);
    Arrays.asList(pending).forEach(visitor);
  }
}
