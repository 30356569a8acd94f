package kinora.services.lua.internal.scripts;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.shape.Point;
import kinora.services.lua.internal.value.LuaString;
import kinora.services.lua.internal.value.LuaTable;
import kinora.services.lua.internal.value.Memory;
import kinora.services.lua.internal.value.Meter;
import org.jspecify.annotations.Nullable;

/** Copies what the game says about an event into read-only tables, which all scripts share. */
final class ContextTables implements Memory.Holder {
  private static final int DEEPEST = 16;

  /** Far above the numbers of a script's own tables, which {@code tostring} shows. */
  private static final long FIRST_ID = 1L << 60;

  /** A context, and the memory that it takes. */
  record Context(LuaTable table, long size) {}

  private final Memory scale = new Memory(Long.MAX_VALUE);
  private final Meter meter = new Meter(scale, this, FIRST_ID);

  Context copy(Map<String, ?> context) {
    scale.clear();
    meter.setBudget(Long.MAX_VALUE, 0);
    return new Context(table("context", context, 0), scale.estimate());
  }

  private @Nullable Object toLua(String name, @Nullable Object value, int depth) {
    if (depth > DEEPEST) {
      throw new IllegalArgumentException(name + " is nested more than " + DEEPEST + " deep");
    } else if (value == null || value instanceof Boolean) {
      return value;
    } else if (value instanceof Number number) {
      return Require.finite(name, number.doubleValue());
    } else if (value instanceof String text) {
      return text(text);
    } else if (value instanceof Enum<?> constant) {
      return text(constant.name().toLowerCase(Locale.ROOT));
    } else if (value instanceof Point point) {
      return table(name, Map.of("x", point.x(), "y", point.y()), depth);
    }
    return table(name, value, depth);
  }

  private LuaString text(String unicode) {
    LuaString text = LuaString.encode(unicode);
    meter.reserve(text.size());
    return text;
  }

  private LuaTable table(String name, Object value, int depth) {
    var table = new LuaTable(meter);
    if (value instanceof List<?> list) {
      table.setItems(1, list.stream().map(item -> toLua(name, item, depth + 1)).toArray(), meter);
    } else if (value instanceof Map<?, ?> map) {
      // Map.of has another order in each JVM, which pairs() would show.
      Map<String, @Nullable Object> sorted = new TreeMap<>();
      map.forEach((key, item) -> sorted.put(String.valueOf(key), item));
      sorted.forEach((key, item) -> table.set(text(key), toLua(key, item, depth + 1), meter));
    } else {
      throw new IllegalArgumentException(
          "'%s' is a %s, which a script cannot have; pass its fields in a Map"
              .formatted(name, value.getClass().getName()));
    }
    return table.freeze();
  }
}
