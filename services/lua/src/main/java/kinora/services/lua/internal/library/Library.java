package kinora.services.lua.internal.library;

import java.util.function.Consumer;
import kinora.services.lua.internal.machine.Builtin;
import kinora.services.lua.internal.machine.Machine;
import kinora.services.lua.internal.machine.Metamethod;
import kinora.services.lua.internal.value.LuaString;
import kinora.services.lua.internal.value.LuaTable;
import kinora.services.lua.internal.value.Meter;

/** A table of library functions, while it is being filled. */
public record Library(LuaTable table, String prefix, Meter meter) {
  /** Gives a script all that it may have of Lua's library, and returns its globals for more. */
  public static Library install(Machine machine, long seed, Consumer<String> printer) {
    var globals = new Library(machine.globals, "", machine.meter);
    BaseFunctions.install(globals, printer);
    Library string = globals.child("string");
    StringFunctions.install(string);
    SearchFunctions.install(string);
    machine.stringMetatable.set(Metamethod.INDEX.key, string.table, machine.meter);
    TableFunctions.install(globals.child("table"), globals);
    MathFunctions.install(globals.child("math"), seed);
    BitFunctions.install(globals.child("bit32"));
    return globals;
  }

  private Library child(String name) {
    var child = new Library(new LuaTable(meter), name + ".", meter);
    put(name, child.table);
    return child;
  }

  void put(String name, Object value) {
    table.set(LuaString.ofChars(name), value, meter);
  }

  /** Adds a function, whose body may refer to the values that follow it. */
  public Builtin define(String name, Builtin.Body body, Object... kept) {
    var function = new Builtin(meter, prefix + name, body, kept);
    put(name, function);
    return function;
  }
}
