package kinora.services.lua.internal.library;

import kinora.services.lua.internal.machine.Arguments;
import kinora.services.lua.internal.machine.Callable;
import kinora.services.lua.internal.machine.ValueLists;
import kinora.services.lua.internal.value.LuaError;
import kinora.services.lua.internal.value.LuaString;
import kinora.services.lua.internal.value.LuaStringBuilder;
import kinora.services.lua.internal.value.LuaTable;
import kinora.services.lua.internal.value.Meter;
import kinora.services.lua.internal.value.Types;
import org.jspecify.annotations.Nullable;

/** The {@code table} library. It reads and writes raw, but takes a length from {@code __len}. */
final class TableFunctions {
  private static final int MOST_RESULTS = 1_000_000;
  private static final LuaString COUNT = LuaString.permanent("n");

  private TableFunctions() {}

  static void install(Library table, Library globals) {
    table.define("concat", TableFunctions::concat);
    table.define("insert", TableFunctions::insert);
    table.define("maxn", TableFunctions::largestKey);
    table.define("pack", TableFunctions::pack);
    table.define("remove", TableFunctions::remove);
    table.define("sort", TableFunctions::sort);
    globals.put("unpack", table.define("unpack", TableFunctions::unpack));
  }

  private static long length(Arguments args) {
    Double length = Types.toNumber(args.machine.operations.length(args.table(1), null), args.meter);
    if (length == null) {
      throw LuaError.ofCaller("object length is not a number");
    }
    return length.intValue();
  }

  /** Returns an array for some results, which it pays for. */
  static @Nullable Object[] newResults(long count, Meter meter, String tooMany) {
    meter.chargeValues(count);
    if (count > MOST_RESULTS) {
      throw LuaError.ofCaller(tooMany);
    }
    return new Object[(int) Math.max(0, count)];
  }

  private static @Nullable Object[] concat(Arguments args) {
    LuaString separator = args.text(2, LuaString.EMPTY);
    LuaTable list = args.table(1);
    long first = args.whole(3, 1);
    long last = args.get(4) == null ? length(args) : args.whole(4);
    var out = new LuaStringBuilder(args.meter);
    for (long i = first; i <= last; i++) {
      args.meter.charge(1);
      Object item = list.item(i, args.meter);
      LuaString text = Types.toText(item, args.meter);
      if (text == null) {
        throw LuaError.ofCaller(
            "invalid value (" + Types.name(item) + ") at index " + i + " in table for 'concat'");
      }
      out.add(text);
      out.add(i < last ? separator : LuaString.EMPTY);
    }
    return ValueLists.of(out.build());
  }

  private static @Nullable Object[] insert(Arguments args) {
    long end = length(args) + 1;
    if (args.count() != 2 && args.count() != 3) {
      throw LuaError.ofCaller("wrong number of arguments to 'insert'");
    }
    long position = args.count() == 2 ? end : args.whole(2);
    args.check(
        args.count() == 2 || (position >= 1 && position <= end), 2, "position out of bounds");
    LuaTable list = args.table(1);
    args.meter.charge((end - position) / 2);
    for (long i = end; i > position; i--) {
      move(list, i - 1, i, args.meter);
    }
    list.setItem(position, args.get(args.count()), args.meter);
    return ValueLists.NONE;
  }

  private static @Nullable Object[] remove(Arguments args) {
    long length = length(args);
    long position = args.whole(2, length);
    boolean inside = position == length || (position >= 1 && position <= length + 1);
    args.check(inside, 1, "position out of bounds");
    LuaTable list = args.table(1);
    Object removed = list.item(position, args.meter);
    args.meter.charge(Math.max(0, length - position) / 2);
    for (; position < length; position++) {
      move(list, position + 1, position, args.meter);
    }
    list.setItem(position, null, args.meter);
    return ValueLists.of(removed);
  }

  private static void move(LuaTable list, long from, long to, Meter meter) {
    list.setItem(to, list.item(from, meter), meter);
    meter.charge(0); // A look-up among colliding keys may have run up a debt.
  }

  private static @Nullable Object[] largestKey(Arguments args) {
    LuaTable table = args.table(1);
    double largest = 0;
    for (Object[] e = table.next(null, args.meter); e != null; e = table.next(e[0], args.meter)) {
      args.meter.charge(1);
      largest = e[0] instanceof Double key && key > largest ? key : largest;
    }
    return ValueLists.number(largest);
  }

  private static @Nullable Object[] pack(Arguments args) {
    var packed = new LuaTable(args.meter, args.count(), 1);
    packed.setItems(1, args.from(1), args.meter);
    packed.set(COUNT, (double) args.count(), args.meter);
    return ValueLists.of(packed);
  }

  private static @Nullable Object[] unpack(Arguments args) {
    LuaTable list = args.table(1);
    long first = args.whole(2, 1);
    long last = args.get(3) == null ? length(args) : args.whole(3);
    long count = Math.max(0, last - first + 1);
    @Nullable Object[] items = newResults(count, args.meter, "too many results to unpack");
    for (int i = 0; i < items.length; i++) {
      items[i] = list.item(first + i, args.meter);
      args.meter.charge(0);
    }
    return items;
  }

  private static @Nullable Object[] sort(Arguments args) {
    long length = length(args);
    Callable order = args.get(2) == null ? null : args.function(2);
    args.table(1).checkWritable();
    new Sorter(args.machine, args.table(1), order).sort(1, length);
    return ValueLists.NONE;
  }
}
