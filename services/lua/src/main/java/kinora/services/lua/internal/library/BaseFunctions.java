package kinora.services.lua.internal.library;

import java.util.Arrays;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kinora.services.lua.internal.machine.Arguments;
import kinora.services.lua.internal.machine.Builtin;
import kinora.services.lua.internal.machine.Callable;
import kinora.services.lua.internal.machine.Machine;
import kinora.services.lua.internal.machine.Metamethod;
import kinora.services.lua.internal.machine.Operations;
import kinora.services.lua.internal.machine.ValueLists;
import kinora.services.lua.internal.value.LuaError;
import kinora.services.lua.internal.value.LuaString;
import kinora.services.lua.internal.value.LuaStringBuilder;
import kinora.services.lua.internal.value.LuaTable;
import kinora.services.lua.internal.value.Numerals;
import kinora.services.lua.internal.value.Types;
import org.jspecify.annotations.Nullable;

/** The global functions. */
final class BaseFunctions {
  /** What writing a line to the log costs. */
  private static final int PRINT_COST = 2000;

  private static final Map<String, LuaString> TYPE_NAMES =
      Stream.of("nil", "boolean", "number", "string", "table", "function")
          .collect(Collectors.toUnmodifiableMap(name -> name, LuaString::permanent));

  private BaseFunctions() {}

  static void install(Library globals, Consumer<String> printer) {
    globals.put("_G", globals.table());
    globals.put("_VERSION", LuaString.ofChars("Lua 5.2"));
    globals.define("assert", BaseFunctions::insist);
    globals.define("error", BaseFunctions::error);
    globals.define("pcall", args -> args.machine.protectedCall(args.any(1), args.from(2)));
    globals.define("xpcall", BaseFunctions::callWithHandler);
    globals.define("print", args -> print(args, printer));
    globals.define("select", BaseFunctions::select);
    globals.define("tonumber", args -> ValueLists.of(toNumber(args)));
    globals.define(
        "tostring", args -> ValueLists.of(args.machine.operations.describe(args.any(1))));
    globals.define("type", args -> ValueLists.of(TYPE_NAMES.get(Types.name(args.any(1)))));
    globals.define("getmetatable", BaseFunctions::getMetatable);
    globals.define("setmetatable", BaseFunctions::setMetatable);
    globals.define(
        "rawequal", args -> ValueLists.of(Types.same(args.any(1), args.any(2), args.meter)));
    globals.define("rawget", args -> ValueLists.of(args.table(1).get(args.any(2), args.meter)));
    globals.define("rawset", BaseFunctions::rawSet);
    globals.define("rawlen", BaseFunctions::rawLength);
    Builtin next = globals.define("next", BaseFunctions::next);
    globals.define("pairs", args -> iterate(args, Metamethod.PAIRS, next, null), next);
    Builtin nextItem = new Builtin(globals.meter(), "?", BaseFunctions::nextItem);
    globals.define("ipairs", args -> iterate(args, Metamethod.IPAIRS, nextItem, 0.0), nextItem);
  }

  private static @Nullable Object[] insist(Arguments args) {
    if (Types.isTrue(args.get(1))) {
      return args.from(1);
    }
    throw args.get(2) == null
        ? LuaError.ofCaller("assertion failed!")
        : new LuaError(args.text(2), 1);
  }

  private static @Nullable Object[] error(Arguments args) {
    long level = Math.min(args.whole(2, 1), Integer.MAX_VALUE);
    LuaString message = level > 0 ? Types.toText(args.get(1), args.meter) : null;
    throw message != null
        ? new LuaError(message, (int) level)
        : new LuaError(args.get(1), LuaError.NO_PLACE);
  }

  private static @Nullable Object[] callWithHandler(Arguments args) {
    Object handler = args.any(2);
    @Nullable Object[] outcome = args.machine.protectedCall(args.get(1), args.from(3));
    if (Types.isTrue(outcome[0])) {
      return outcome;
    }
    // An error in the handler goes to the handler too.
    for (int round = 0; round < Machine.DEEPEST && handler instanceof Callable; round++) {
      outcome = args.machine.protectedCall(handler, ValueLists.of(outcome[1]));
      if (Types.isTrue(outcome[0])) {
        return ValueLists.of(false, outcome.length > 1 ? outcome[1] : null);
      }
    }
    return ValueLists.of(false, args.meter.text("error in error handling"));
  }

  private static @Nullable Object[] print(Arguments args, Consumer<String> printer) {
    var line = new LuaStringBuilder(args.meter);
    for (int n = 1; n <= args.count(); n++) {
      if (!(args.machine.operations.describe(args.get(n)) instanceof LuaString text)) {
        throw LuaError.ofCaller("'tostring' must return a string to 'print'");
      }
      args.meter.charge(1L + text.length());
      args.meter.hold(4L * text.length());
      line.add(' ');
      line.add(text);
    }
    args.meter.charge(PRINT_COST);
    printer.accept(line.build().decode());
    return ValueLists.NONE;
  }

  private static @Nullable Object[] select(Arguments args) {
    if (args.get(1) instanceof LuaString text && text.length() > 0 && text.at(0) == '#') {
      return ValueLists.number(args.count() - 1);
    }
    long n = args.whole(1);
    long index = n < 0 ? args.count() + n : Math.min(n, args.count());
    args.check(index >= 1, 1, "index out of range");
    return args.from((int) index + 1);
  }

  private static @Nullable Double toNumber(Arguments args) {
    if (args.get(2) == null) {
      return Types.toNumber(args.any(1), args.meter);
    }
    LuaString numeral = args.text(1);
    long base = args.whole(2);
    args.check(base >= 2 && base <= 36, 2, "base out of range");
    args.meter.charge(numeral.length() / 2);
    return Numerals.parse(numeral.chars(), (int) base);
  }

  private static @Nullable Object[] getMetatable(Arguments args) {
    Operations operations = args.machine.operations;
    Object disguise = operations.handler(args.any(1), Metamethod.METATABLE);
    return ValueLists.of(disguise != null ? disguise : operations.metatable(args.get(1)));
  }

  private static @Nullable Object[] setMetatable(Arguments args) {
    LuaTable table = args.table(1);
    LuaTable metatable = args.get(2) instanceof LuaTable given ? given : null;
    boolean removing = args.count() >= 2 && args.get(2) == null;
    args.check(metatable != null || removing, 2, "nil or table expected");
    if (args.machine.operations.handler(table, Metamethod.METATABLE) != null) {
      throw LuaError.ofCaller("cannot change a protected metatable");
    }
    table.setMetatable(metatable);
    return ValueLists.of(table);
  }

  private static @Nullable Object[] rawSet(Arguments args) {
    args.table(1).set(args.any(2), args.any(3), args.meter);
    return ValueLists.of(args.get(1));
  }

  private static @Nullable Object[] rawLength(Arguments args) {
    if (args.get(1) instanceof LuaString text) {
      return ValueLists.number(text.length());
    }
    args.check(args.get(1) instanceof LuaTable, 1, "table or string expected");
    return ValueLists.number(args.table(1).length());
  }

  private static @Nullable Object[] next(Arguments args) {
    Object[] entry = args.table(1).next(args.get(2), args.meter);
    return entry == null ? ValueLists.of(null) : entry;
  }

  private static @Nullable Object[] nextItem(Arguments args) {
    long index = args.whole(2) + 1;
    Object item = args.table(1).item(index, args.meter);
    return item == null ? ValueLists.of(null) : ValueLists.of((double) index, item);
  }

  private static @Nullable Object[] iterate(
      Arguments args, Metamethod event, Builtin step, @Nullable Double start) {
    Object handler = args.machine.operations.handler(args.get(1), event);
    return handler != null
        ? Arrays.copyOf(args.machine.call(handler, ValueLists.of(args.get(1))), 3)
        : new @Nullable Object[] {step, args.table(1), start};
  }
}
