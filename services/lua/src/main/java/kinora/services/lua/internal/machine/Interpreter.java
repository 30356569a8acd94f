package kinora.services.lua.internal.machine;

import static java.util.Objects.requireNonNull;

import kinora.services.lua.internal.code.Instruction;
import kinora.services.lua.internal.code.Opcode;
import kinora.services.lua.internal.code.Prototype;
import kinora.services.lua.internal.value.Arithmetic;
import kinora.services.lua.internal.value.LuaError;
import kinora.services.lua.internal.value.LuaTable;
import kinora.services.lua.internal.value.Meter;
import kinora.services.lua.internal.value.Types;
import org.jspecify.annotations.Nullable;

/** Runs the instructions of one call, and charges one for each. */
final class Interpreter {
  private final Machine machine;
  private final Meter meter;
  private final Operations operations;

  Interpreter(Machine machine) {
    this.machine = machine;
    meter = machine.meter;
    operations = machine.operations;
  }

  /** Returns the function's results, or the arguments of its {@link CallFrame#tailCall}. */
  @Nullable Object[] run(CallFrame frame) {
    Instruction[] code = frame.closure.prototype.code();
    @Nullable Object[] registers = frame.registers;
    int next = 0;
    while (true) {
      frame.position = next;
      Instruction i = code[next++];
      meter.charge(1);
      switch (i.op) {
        case MOVE -> registers[i.a] = frame.read(i.b);
        case CLEAR -> frame.keep(ValueLists.NONE, i.a, i.count);
        case SET_UPVALUE -> frame.closure.upvalues[i.a].set(frame.read(i.b));
        case GET -> registers[i.a] = get(frame, i);
        case SET -> set(frame, i);
        case METHOD -> method(frame, i);
        case NEW_TABLE -> registers[i.a] = new LuaTable(meter, i.count, i.extra);
        case SET_ITEMS -> setItems(frame, i);
        case ADD, SUBTRACT, MULTIPLY, DIVIDE, MODULO, POWER, NEGATE ->
            registers[i.a] = arithmetic(frame, i);
        case NOT -> registers[i.a] = !Types.isTrue(frame.read(i.b));
        case LENGTH -> registers[i.a] = operations.length(frame.read(i.b), i.b.origin());
        case CONCAT -> registers[i.a] = concat(frame, i);
        case EQUAL, LESS, LESS_OR_EQUAL -> next = compare(frame, i) ? i.target.position : next;
        case TEST -> next = test(frame, i) ? i.target.position : next;
        case JUMP -> {
          frame.closeFrom(i.target.locals);
          next = i.target.position;
        }
        case CALL, TAIL_CALL -> {
          @Nullable Object[] args = frame.values(i.a + 1, i, meter);
          if (i.op == Opcode.TAIL_CALL && registers[i.a] instanceof Closure closure) {
            frame.tailCall = closure;
            return args;
          }
          frame.keep(machine.call(registers[i.a], args, i.b.origin()), i.a, i.extra);
        }
        case RETURN -> {
          return frame.values(i.a, i, meter);
        }
        case VARARGS -> frame.keep(frame.varargs, i.a, i.extra);
        case CLOSURE -> registers[i.a] = closure(frame, i);
        case FOR_START -> next = startLoop(registers, i);
        case FOR_STEP -> next = stepLoop(registers, i.a) ? i.target.position : next;
        case FOR_CALL -> next = callIterator(frame, i) ? i.target.position : next;
      }
    }
  }

  private @Nullable Object get(CallFrame frame, Instruction i) {
    return operations.index(frame.read(i.b), frame.read(i.c), i.b.origin());
  }

  private void set(CallFrame frame, Instruction i) {
    operations.store(frame.read(i.b), frame.read(i.c), frame.read(i.d), i.b.origin());
  }

  private void method(CallFrame frame, Instruction i) {
    frame.registers[i.a + 1] = frame.read(i.b);
    frame.registers[i.a] = get(frame, i);
  }

  private void setItems(CallFrame frame, Instruction i) {
    LuaTable table = (LuaTable) requireNonNull(frame.registers[i.a]);
    table.setItems(i.extra, frame.values(i.a + 1, i, meter), meter);
  }

  private @Nullable Object arithmetic(CallFrame frame, Instruction i) {
    Object a = frame.read(i.b);
    Object b = frame.read(i.c);
    if (a instanceof Double x && b instanceof Double y) {
      return Arithmetic.calculate(i.op, x, y);
    }
    return operations.arithmetic(i, a, b);
  }

  private @Nullable Object concat(CallFrame frame, Instruction i) {
    @Nullable Object[] values = new Object[i.operands.size()];
    meter.chargeValues(values.length);
    for (int n = 0; n < values.length; n++) {
      values[n] = frame.read(i.operands.get(n));
    }
    frame.pending = values; // A census during a metamethod must see the parts.
    Object joined = operations.concat(values, i.operands);
    frame.pending = ValueLists.NONE;
    return joined;
  }

  /** Returns whether to jump. */
  private boolean compare(CallFrame frame, Instruction i) {
    Object a = frame.read(i.b);
    Object b = frame.read(i.c);
    boolean result;
    if (i.op == Opcode.EQUAL) {
      result = operations.equal(a, b);
    } else {
      result = i.op == Opcode.LESS ? operations.less(a, b) : operations.lessOrEqual(a, b);
    }
    if (i.a == Instruction.NOWHERE) {
      return result == i.sense;
    }
    frame.registers[i.a] = result == i.sense;
    return false;
  }

  private static boolean test(CallFrame frame, Instruction i) {
    Object value = frame.read(i.b);
    boolean jump = Types.isTrue(value) == i.sense;
    if (jump && i.a != Instruction.NOWHERE) {
      frame.registers[i.a] = value;
    }
    return jump;
  }

  private Closure closure(CallFrame frame, Instruction i) {
    Prototype child = frame.closure.prototype.children().get(i.extra);
    var upvalues = new Upvalue[child.captures().size()];
    for (int n = 0; n < upvalues.length; n++) {
      upvalues[n] = frame.capture(child.captures().get(n));
    }
    return new Closure(child, upvalues, meter);
  }

  private int startLoop(@Nullable Object[] registers, Instruction i) {
    double start = loopNumber(registers[i.a], "initial value");
    registers[i.a + 1] = loopNumber(registers[i.a + 1], "limit");
    double step = loopNumber(registers[i.a + 2], "step");
    registers[i.a + 2] = step;
    registers[i.a] = start - step;
    return i.target.position;
  }

  private double loopNumber(@Nullable Object value, String role) {
    Double number = Types.toNumber(value, meter);
    if (number == null) {
      throw LuaError.of("'for' " + role + " must be a number");
    }
    return number;
  }

  private static boolean stepLoop(@Nullable Object[] registers, int state) {
    double step = (Double) requireNonNull(registers[state + 2]);
    double limit = (Double) requireNonNull(registers[state + 1]);
    double index = (Double) requireNonNull(registers[state]) + step;
    Object boxed = index;
    registers[state] = boxed;
    registers[state + 3] = boxed;
    return step > 0 ? index <= limit : limit <= index;
  }

  private boolean callIterator(CallFrame frame, Instruction i) {
    @Nullable Object[] registers = frame.registers;
    @Nullable Object[] args = ValueLists.of(registers[i.a + 1], registers[i.a + 2]);
    frame.keep(machine.call(registers[i.a], args), i.a + 3, i.extra);
    registers[i.a + 2] = registers[i.a + 3];
    return registers[i.a + 2] != null;
  }
}
