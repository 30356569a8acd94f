package kinora.services.lua.internal.library;

import kinora.services.lua.internal.machine.Arguments;
import kinora.services.lua.internal.machine.ValueLists;
import kinora.services.lua.internal.value.LuaString;
import org.jspecify.annotations.Nullable;

/** The {@code string} functions that take no pattern. Only ASCII letters have a case. */
final class StringFunctions {
  private StringFunctions() {}

  static void install(Library string) {
    string.define("byte", StringFunctions::bytes);
    string.define("char", StringFunctions::fromBytes);
    string.define("format", args -> ValueLists.of(new Format(args).text()));
    string.define("len", args -> ValueLists.number(args.text(1).length()));
    string.define("lower", args -> shiftLetters(args, 'A', 'a'));
    string.define("upper", args -> shiftLetters(args, 'a', 'A'));
    string.define("rep", StringFunctions::repeat);
    string.define("reverse", StringFunctions::reverse);
    string.define("sub", StringFunctions::slice);
  }

  /** Turns a position that counts back from the end into one that counts from 1. */
  static long fromStart(long position, LuaString text) {
    return position >= 0 ? position : Math.max(0, text.length() + position + 1);
  }

  private static @Nullable Object[] slice(Arguments args) {
    LuaString text = args.text(1);
    long first = Math.max(1, fromStart(args.whole(2), text));
    long last = Math.min(text.length(), fromStart(args.whole(3, -1), text));
    return ValueLists.of(
        first > last ? LuaString.EMPTY : text.slice((int) first - 1, (int) last, args.meter));
  }

  private static @Nullable Object[] bytes(Arguments args) {
    LuaString text = args.text(1);
    long start = fromStart(args.whole(2, 1), text);
    long last = Math.min(text.length(), fromStart(args.whole(3, start), text));
    long first = Math.max(1, start);
    long count = Math.max(0, last - first + 1);
    @Nullable Object[] bytes =
        TableFunctions.newResults(count, args.meter, "string slice too long");
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (double) text.at((int) first - 1 + i);
    }
    return bytes;
  }

  private static @Nullable Object[] fromBytes(Arguments args) {
    byte[] bytes = args.meter.newBytes(args.count());
    for (int n = 1; n <= bytes.length; n++) {
      long value = args.whole(n);
      args.check(value >= 0 && value <= 255, n, "value out of range");
      bytes[n - 1] = (byte) value;
    }
    return ValueLists.of(new LuaString(bytes));
  }

  private static @Nullable Object[] shiftLetters(Arguments args, char from, char to) {
    LuaString text = args.text(1);
    byte[] bytes = args.meter.newBytes(text.length());
    for (int i = 0; i < bytes.length; i++) {
      int letter = text.at(i) - from;
      bytes[i] = (byte) (letter >= 0 && letter < 26 ? to + letter : text.at(i));
    }
    return ValueLists.of(new LuaString(bytes));
  }

  private static @Nullable Object[] reverse(Arguments args) {
    LuaString text = args.text(1);
    byte[] bytes = args.meter.newBytes(text.length());
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) text.at(bytes.length - 1 - i);
    }
    return ValueLists.of(new LuaString(bytes));
  }

  private static @Nullable Object[] repeat(Arguments args) {
    LuaString text = args.text(1);
    long count = Math.min(args.whole(2), Integer.MAX_VALUE);
    LuaString separator = args.text(3, LuaString.EMPTY);
    if (count <= 0) {
      return ValueLists.of(LuaString.EMPTY);
    }
    byte[] bytes = args.meter.newBytes(count * text.length() + (count - 1) * separator.length());
    int filled = Math.min(bytes.length, text.length() + separator.length());
    text.copy(0, text.length(), bytes, 0);
    separator.copy(0, filled - text.length(), bytes, text.length());
    for (int more; filled < bytes.length; filled += more) {
      more = Math.min(filled, bytes.length - filled);
      System.arraycopy(bytes, 0, bytes, filled, more);
    }
    return ValueLists.of(new LuaString(bytes));
  }
}
