package kinora.services.lua.internal.machine;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import kinora.services.lua.internal.code.Instruction;
import kinora.services.lua.internal.code.Opcode;
import kinora.services.lua.internal.code.Operand;
import kinora.services.lua.internal.code.ValueOrigin;
import kinora.services.lua.internal.value.Arithmetic;
import kinora.services.lua.internal.value.LuaError;
import kinora.services.lua.internal.value.LuaString;
import kinora.services.lua.internal.value.LuaTable;
import kinora.services.lua.internal.value.Meter;
import kinora.services.lua.internal.value.Types;
import org.jspecify.annotations.Nullable;

/** Lua's operators on any values: their coercions, their metamethods and their errors. */
public final class Operations {
  private static final int LONGEST_CHAIN = 100;

  private final Machine machine;
  private final Meter meter;

  Operations(Machine machine) {
    this.machine = machine;
    meter = machine.meter;
  }

  public @Nullable LuaTable metatable(@Nullable Object value) {
    if (value instanceof LuaTable table) {
      return table.metatable();
    }
    return value instanceof LuaString ? machine.stringMetatable : null;
  }

  public @Nullable Object handler(@Nullable Object value, Metamethod event) {
    LuaTable metatable = metatable(value);
    return metatable == null ? null : metatable.get(event.key, meter);
  }

  private @Nullable Object handler(@Nullable Object a, @Nullable Object b, Metamethod event) {
    Object first = handler(a, event);
    return first != null ? first : handler(b, event);
  }

  private @Nullable Object call(Object handler, @Nullable Object a, @Nullable Object b) {
    return ValueLists.first(machine.call(handler, ValueLists.of(a, b)));
  }

  static LuaError wrongType(String action, @Nullable Object value, @Nullable ValueOrigin origin) {
    String type = "a " + Types.name(value) + " value";
    return LuaError.of(
        "attempt to " + action + " " + (origin == null ? type : origin + " (" + type + ")"));
  }

  public @Nullable Object index(
      @Nullable Object start, @Nullable Object key, @Nullable ValueOrigin origin) {
    Object object = start;
    for (int step = 0; step < LONGEST_CHAIN; step++) {
      Object own = object instanceof LuaTable table ? table.get(key, meter) : null;
      Object handler = own != null ? null : handler(object, Metamethod.INDEX);
      if (handler == null) {
        if (object instanceof LuaTable) {
          return own;
        }
        throw wrongType("index", object, step == 0 ? origin : null);
      } else if (handler instanceof Callable) {
        return call(handler, object, key);
      }
      meter.charge(step / 4 == 0 ? 0 : 1);
      object = handler;
    }
    throw LuaError.of("loop in gettable");
  }

  void store(
      @Nullable Object start,
      @Nullable Object key,
      @Nullable Object value,
      @Nullable ValueOrigin origin) {
    Object object = start;
    for (int step = 0; step < LONGEST_CHAIN; step++) {
      Object handler = handler(object, Metamethod.NEWINDEX);
      if (object instanceof LuaTable table && (handler == null || table.get(key, meter) != null)) {
        table.set(key, value, meter);
        return;
      } else if (handler == null) {
        throw wrongType("index", object, step == 0 ? origin : null);
      } else if (handler instanceof Callable) {
        machine.call(handler, new @Nullable Object[] {object, key, value});
        return;
      }
      meter.charge(1);
      object = handler;
    }
    throw LuaError.of("loop in settable");
  }

  /** Does an instruction's arithmetic on operands that are not both numbers. */
  @Nullable Object arithmetic(Instruction instruction, @Nullable Object a, @Nullable Object b) {
    Double x = Types.toNumber(a, meter);
    Double y = Types.toNumber(b, meter);
    if (x != null && y != null) {
      return Arithmetic.calculate(instruction.op, x, y);
    }
    Object handler = handler(a, b, event(instruction.op));
    if (handler != null) {
      return call(handler, a, b);
    }
    Operand culprit = x == null ? instruction.b : instruction.c;
    throw wrongType("perform arithmetic on", x == null ? a : b, culprit.origin());
  }

  private static Metamethod event(Opcode op) {
    return switch (op) {
      case ADD -> Metamethod.ADD;
      case SUBTRACT -> Metamethod.SUB;
      case MULTIPLY -> Metamethod.MUL;
      case DIVIDE -> Metamethod.DIV;
      case MODULO -> Metamethod.MOD;
      case POWER -> Metamethod.POW;
      default -> Metamethod.UNM;
    };
  }

  public @Nullable Object length(@Nullable Object value, @Nullable ValueOrigin origin) {
    if (value instanceof LuaString text) {
      return (double) text.length();
    } else if (value instanceof LuaTable table) {
      Object handler = handler(table, Metamethod.LEN);
      return handler == null ? (Object) (double) table.length() : call(handler, table, table);
    }
    throw wrongType("get length of", value, origin);
  }

  boolean equal(@Nullable Object a, @Nullable Object b) {
    if (Types.same(a, b, meter)) {
      return true;
    }
    Object handler =
        a instanceof LuaTable && b instanceof LuaTable ? handler(a, Metamethod.EQ) : null;
    return handler != null
        && Types.same(handler, handler(b, Metamethod.EQ), meter)
        && Types.isTrue(call(handler, a, b));
  }

  public boolean less(@Nullable Object a, @Nullable Object b) {
    if (a instanceof Double x && b instanceof Double y) {
      return x < y;
    } else if (a instanceof LuaString x && b instanceof LuaString y) {
      return x.compare(y, meter) < 0;
    }
    Object handler = handler(a, b, Metamethod.LT);
    if (handler == null) {
      throw unordered(a, b);
    }
    return Types.isTrue(call(handler, a, b));
  }

  boolean lessOrEqual(@Nullable Object a, @Nullable Object b) {
    if (a instanceof Double x && b instanceof Double y) {
      return x <= y;
    } else if (a instanceof LuaString x && b instanceof LuaString y) {
      return x.compare(y, meter) <= 0;
    }
    Object handler = handler(a, b, Metamethod.LE);
    if (handler != null) {
      return Types.isTrue(call(handler, a, b));
    }
    Object opposite = handler(b, a, Metamethod.LT);
    if (opposite == null) {
      throw unordered(a, b);
    }
    return !Types.isTrue(call(opposite, b, a));
  }

  private static LuaError unordered(@Nullable Object a, @Nullable Object b) {
    String first = Types.name(a);
    String second = Types.name(b);
    return LuaError.of(
        "attempt to compare "
            + (first.equals(second) ? "two " + first + " values" : first + " with " + second));
  }

  /**
   * Joins values from the right, each run of strings and numbers in one go. It reuses the array.
   */
  @Nullable Object concat(@Nullable Object[] values, List<Operand> operands) {
    int last = values.length - 1;
    while (last > 0) {
      int first = last + 1;
      while (first > 0 && isJoinable(values[first - 1])) {
        first--;
      }
      if (first < last) {
        values[first] = join(values, first, last);
        last = first;
      } else {
        Object handler = handler(values[last - 1], values[last], Metamethod.CONCAT);
        if (handler == null) {
          int culprit = isJoinable(values[last - 1]) ? last : last - 1;
          throw wrongType("concatenate", values[culprit], operands.get(culprit).origin());
        }
        values[last - 1] = call(handler, values[last - 1], values[last]);
        last--;
      }
      Arrays.fill(values, last + 1, values.length, null);
    }
    return values[0];
  }

  private static boolean isJoinable(@Nullable Object value) {
    return value instanceof LuaString || value instanceof Double;
  }

  private LuaString join(@Nullable Object[] values, int first, int last) {
    var parts = new LuaString[last - first + 1];
    long length = 0;
    for (int i = 0; i < parts.length; i++) {
      parts[i] = requireNonNull(Types.toText(values[first + i], meter));
      length += parts[i].length();
    }
    byte[] bytes = meter.newBytes(length);
    int offset = 0;
    for (LuaString part : parts) {
      part.copy(0, part.length(), bytes, offset);
      offset += part.length();
    }
    return new LuaString(bytes);
  }

  /** Returns what {@code tostring} does, which is a string unless a metamethod gives otherwise. */
  public @Nullable Object describe(@Nullable Object value) {
    Object handler = handler(value, Metamethod.TOSTRING);
    Object shown =
        handler == null ? value : ValueLists.first(machine.call(handler, ValueLists.of(value)));
    LuaString text = Types.toText(shown, meter);
    if (text != null || handler != null) {
      return text != null ? text : shown;
    }
    return meter.text(value == null ? "nil" : value.toString());
  }
}
