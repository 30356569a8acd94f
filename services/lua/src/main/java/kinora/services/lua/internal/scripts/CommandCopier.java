package kinora.services.lua.internal.scripts;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import kinora.services.lua.ScriptCommand;
import kinora.services.lua.internal.value.Decimals;
import kinora.services.lua.internal.value.LuaError;
import kinora.services.lua.internal.value.LuaString;
import kinora.services.lua.internal.value.LuaTable;
import kinora.services.lua.internal.value.Meter;
import kinora.services.lua.internal.value.Types;
import org.jspecify.annotations.Nullable;

/** Copies what a hook returned into Java values, at the cost of its budget and memory. */
record CommandCopier(Meter meter) {
  private static final int DEEPEST = 16;
  private static final int VALUE_COST = 4;
  private static final int COPY_SIZE = 64;
  private static final LuaString TYPE = LuaString.permanent("type");

  List<ScriptCommand> read(@Nullable Object[] results) {
    List<ScriptCommand> commands = new ArrayList<>();
    for (Object result : results) {
      if (result instanceof LuaTable list && isList(list)) {
        for (int item = 1; item <= list.length(); item++) {
          commands.add(command(list.item(item, meter)));
        }
      } else if (Types.isTrue(result)) {
        commands.add(command(result));
      }
    }
    return commands;
  }

  private ScriptCommand command(@Nullable Object value) {
    if (value instanceof LuaTable table && table.get(TYPE, meter) instanceof LuaString) {
      return new CommandFields(fields(table, 0));
    }
    throw LuaError.of("a hook must return tables that have a type, such as { type = \"jump\" }");
  }

  private boolean isList(LuaTable table) {
    int count = 0;
    for (Object[] e = table.next(null, meter); e != null; e = table.next(e[0], meter)) {
      meter.charge(1);
      if (!(e[0] instanceof Double index) || index != ++count) {
        return false;
      }
    }
    return true;
  }

  private Map<String, Object> fields(LuaTable table, int depth) {
    Map<String, Object> fields = new TreeMap<>();
    for (Object[] e = table.next(null, meter); e != null; e = table.next(e[0], meter)) {
      if (!(e[0] instanceof LuaString key)) {
        throw LuaError.of("a table in a command must be a list, or have only strings as keys");
      }
      fields.put(decode(key), toJava(key, e[1], depth + 1));
    }
    return Collections.unmodifiableMap(fields);
  }

  private String decode(LuaString text) {
    meter.chargeBytes(text.length());
    meter.hold(COPY_SIZE + 2L * text.length());
    return text.decode();
  }

  private Object toJava(LuaString name, @Nullable Object value, int depth) {
    meter.charge(VALUE_COST);
    meter.hold(COPY_SIZE);
    if (value instanceof LuaString text) {
      return decode(text);
    } else if (value instanceof Boolean || (value instanceof Double n && Double.isFinite(n))) {
      return value;
    } else if (value instanceof LuaTable table && depth <= DEEPEST) {
      return isList(table) ? items(name, table, depth) : fields(table, depth);
    }
    String shown = value instanceof Double n ? Decimals.toString(n) : "a " + Types.name(value);
    String problem =
        value instanceof LuaTable ? "holds itself, or is nested too deep" : "cannot be " + shown;
    throw LuaError.of("a command's '" + name.chars() + "' " + problem);
  }

  private List<Object> items(LuaString name, LuaTable list, int depth) {
    List<Object> items = new ArrayList<>();
    for (int i = 1; i <= list.length(); i++) {
      items.add(toJava(name, list.item(i, meter), depth + 1));
    }
    return Collections.unmodifiableList(items);
  }
}
