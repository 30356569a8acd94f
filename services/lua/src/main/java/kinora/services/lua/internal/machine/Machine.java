package kinora.services.lua.internal.machine;

import static java.util.Objects.requireNonNull;

import java.util.function.Consumer;
import kinora.services.lua.internal.code.Prototype;
import kinora.services.lua.internal.code.ValueOrigin;
import kinora.services.lua.internal.value.LimitReached;
import kinora.services.lua.internal.value.LuaError;
import kinora.services.lua.internal.value.LuaString;
import kinora.services.lua.internal.value.LuaTable;
import kinora.services.lua.internal.value.Meter;
import org.jspecify.annotations.Nullable;

/**
 * One script's globals and its stack of calls. An error leaves the stack as it is, so that whoever
 * catches it can see where it happened; they must then {@link #recover}.
 */
public final class Machine {
  /** The most nested calls, which bounds the Java stack that a script needs. */
  public static final int DEEPEST = 200;

  private static final ValueOrigin ITERATOR = new ValueOrigin("for iterator", "for iterator");
  private static final int ERROR_COST = 50;
  private static final int UNWINDING_COST = 10;

  /** A frame of up to this many values is paid for by its instructions, and too small to count. */
  private static final int SMALL_FRAME = 32;

  public final Meter meter;
  public final LuaTable globals;
  public final LuaTable stringMetatable;
  public final Operations operations;

  private final String name;
  private final Interpreter interpreter;
  private final @Nullable Activation[] stack = new Activation[DEEPEST + 1];
  private int depth;
  private int lastLine;

  /** Makes a machine with no library. Its name comes before the line in a message. */
  public Machine(LuaString name, Meter meter) {
    this.name = name.chars();
    this.meter = meter;
    globals = new LuaTable(meter);
    stringMetatable = new LuaTable(meter);
    operations = new Operations(this);
    interpreter = new Interpreter(this);
  }

  /** Returns a script's top level as a function. */
  public Closure instantiate(Prototype script) {
    return new Closure(script, new Upvalue[] {new Upvalue(globals)}, meter);
  }

  public @Nullable Object[] call(@Nullable Object function, @Nullable Object[] args) {
    return call(function, args, null);
  }

  @Nullable Object[] call(
      @Nullable Object function, @Nullable Object[] args, @Nullable ValueOrigin origin) {
    long held = meter.held();
    @Nullable Object[] results;
    if (function instanceof Closure closure) {
      results = run(closure, args);
    } else if (function instanceof Builtin builtin) {
      var arguments = new Arguments(this, builtin, args);
      push(arguments, DEEPEST + 1, args.length);
      results = builtin.body.call(arguments);
      stack[--depth] = null;
    } else if (operations.handler(function, Metamethod.CALL) instanceof Callable handler) {
      meter.chargeValues(args.length);
      results = call(handler, ValueLists.prepend(function, args), origin);
    } else {
      throw Operations.wrongType("call", function, origin);
    }
    meter.releaseTo(held);
    return results;
  }

  private @Nullable Object[] run(Closure first, @Nullable Object[] args) {
    long held = meter.held();
    @Nullable Object[] values = args;
    for (Closure closure = first; closure != null; ) {
      var frame = new CallFrame(closure, values);
      meter.releaseTo(held);
      push(frame, DEEPEST, frame.registers.length + frame.varargs.length);
      values = interpreter.run(frame);
      frame.closeFrom(0);
      stack[--depth] = null;
      if (depth == 0) {
        lastLine = frame.instruction().line;
      }
      closure = frame.tailCall;
    }
    return values;
  }

  private void push(Activation activation, int limit, int values) {
    if (depth >= limit) {
      throw new LimitReached(
          "stopped at " + DEEPEST + " nested calls; is there an endless recursion?");
    }
    stack[depth++] = activation;
    if (values > SMALL_FRAME) {
      meter.charge(values / (2 * SMALL_FRAME));
      meter.hold((long) Meter.VALUE_SIZE * values);
    }
  }

  /** Returns true and the function's results, or false and its error. */
  public @Nullable Object[] protectedCall(@Nullable Object function, @Nullable Object[] args) {
    int outerDepth = depth;
    long held = meter.held();
    try {
      @Nullable Object[] results = call(function, args, null);
      meter.chargeValues(results.length);
      return ValueLists.prepend(true, results);
    } catch (LuaError e) {
      meter.charge(ERROR_COST + (long) UNWINDING_COST * (depth - outerDepth));
      Object error = withPlace(e);
      unwind(outerDepth);
      meter.releaseTo(held);
      return ValueLists.of(false, error);
    }
  }

  private @Nullable Object withPlace(LuaError e) {
    if (e.level == LuaError.NO_PLACE || !(e.value instanceof LuaString message)) {
      return e.value;
    }
    CallFrame blamed = frame(e.level);
    String place = blamed == null ? "" : name + ":" + blamed.instruction().line + ": ";
    return meter.text(place + message.chars());
  }

  /** Returns the line that an error is blamed on, or else the {@link #line}. */
  public int line(LuaError e) {
    CallFrame blamed = e.level == LuaError.NO_PLACE ? null : frame(e.level);
    return blamed == null ? line() : blamed.instruction().line;
  }

  /** Returns the line that is running, or the one at which the last call ended. */
  public int line() {
    for (int level = 0; level < depth; level++) {
      CallFrame frame = frame(level);
      if (frame != null) {
        return frame.instruction().line;
      }
    }
    return lastLine;
  }

  private @Nullable CallFrame frame(int level) {
    return level < depth && stack[depth - 1 - level] instanceof CallFrame frame ? frame : null;
  }

  /** Returns the name by which Lua code called the running library function, if it did. */
  @Nullable ValueOrigin calledAs() {
    CallFrame caller = frame(1);
    if (caller == null) {
      return null;
    }
    return switch (caller.instruction().op) {
      case CALL, TAIL_CALL -> caller.instruction().b.origin();
      case FOR_CALL -> ITERATOR;
      default -> null;
    };
  }

  /** Empties the stack after an error or a limit has ended a call from Java. */
  public void recover() {
    meter.owe(ERROR_COST + (long) UNWINDING_COST * depth);
    meter.releaseTo(0);
    unwind(0);
  }

  private void unwind(int outerDepth) {
    while (depth > outerDepth) {
      if (stack[--depth] instanceof CallFrame frame) {
        frame.closeFrom(0);
      }
      stack[depth] = null;
    }
  }

  public void forEachRoot(Consumer<@Nullable Object> visitor) {
    visitor.accept(globals);
    visitor.accept(stringMetatable);
    for (int i = 0; i < depth; i++) {
      requireNonNull(stack[i]).forEachValue(visitor);
    }
  }

  /** A call that has not yet returned. */
  sealed interface Activation permits CallFrame, Arguments {
    /** Passes on each value that it keeps alive. */
    void forEachValue(Consumer<@Nullable Object> visitor);
  }
}
