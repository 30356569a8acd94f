package kinora.services.lua.internal.machine;

import java.util.Arrays;
import java.util.function.Consumer;
import kinora.services.lua.internal.code.ValueOrigin;
import kinora.services.lua.internal.value.LuaError;
import kinora.services.lua.internal.value.LuaString;
import kinora.services.lua.internal.value.LuaTable;
import kinora.services.lua.internal.value.Meter;
import kinora.services.lua.internal.value.Types;
import org.jspecify.annotations.Nullable;

/** What a library function was called with, counted from 1, and Lua's checks of it. */
public final class Arguments implements Machine.Activation {
  private static final long LARGEST_WHOLE = 1L << 53;

  public final Machine machine;
  public final Meter meter;
  private final Builtin function;
  private final @Nullable Object[] values;

  Arguments(Machine machine, Builtin function, @Nullable Object[] values) {
    this.machine = machine;
    this.meter = machine.meter;
    this.function = function;
    this.values = values;
  }

  public int count() {
    return values.length;
  }

  public @Nullable Object get(int n) {
    return n <= values.length ? values[n - 1] : null;
  }

  /** Returns the arguments from one on. */
  public @Nullable Object[] from(int n) {
    meter.chargeValues(values.length);
    return ValueLists.from(values, n - 1);
  }

  /** Returns an argument that may be nil, but must be given. */
  public @Nullable Object any(int n) {
    check(n <= values.length, n, "value expected");
    return values[n - 1];
  }

  public double number(int n) {
    Double number = Types.toNumber(get(n), meter);
    if (number == null) {
      throw wrongType(n, "number");
    }
    return number;
  }

  /** Returns a number without its fraction, and small enough that sums of two cannot overflow. */
  public long whole(int n) {
    return Math.max(-LARGEST_WHOLE, Math.min(LARGEST_WHOLE, (long) number(n)));
  }

  public long whole(int n, long fallback) {
    return get(n) == null ? fallback : whole(n);
  }

  public LuaString text(int n) {
    LuaString text = Types.toText(get(n), meter);
    if (text == null) {
      throw wrongType(n, "string");
    }
    return text;
  }

  public LuaString text(int n, LuaString fallback) {
    return get(n) == null ? fallback : text(n);
  }

  public LuaTable table(int n) {
    if (get(n) instanceof LuaTable table) {
      return table;
    }
    throw wrongType(n, "table");
  }

  public Callable function(int n) {
    if (get(n) instanceof Callable callable) {
      return callable;
    }
    throw wrongType(n, "function");
  }

  public void check(boolean condition, int n, String problem) {
    if (!condition) {
      throw bad(n, problem);
    }
  }

  private LuaError wrongType(int n, String wanted) {
    String found = n > values.length ? "no value" : Types.name(get(n));
    return bad(n, wanted + " expected, got " + found);
  }

  /** Returns the error for an argument, which names the function as its caller did. */
  public LuaError bad(int n, String problem) {
    ValueOrigin callee = machine.calledAs();
    String name = callee == null ? function.name : callee.name();
    int shown = callee != null && callee.kind().equals("method") ? n - 1 : n;
    return LuaError.ofCaller(
        shown == 0
            ? "calling '" + name + "' on bad self"
            : "bad argument #" + shown + " to '" + name + "' (" + problem + ")");
  }

  @Override
  public void forEachValue(Consumer<@Nullable Object> visitor) {
    visitor.accept(function);
    Arrays.asList(values).forEach(visitor);
  }
}
