package kinora.services.lua.internal.value;

import org.jspecify.annotations.Nullable;

/**
 * What all values have in common. Nil is {@code null}, and the others are {@code Boolean}, {@code
 * Double}, {@link LuaString}, {@link LuaTable}, and any other {@link Reference} for a function.
 */
public final class Types {
  private Types() {}

  public static String name(@Nullable Object value) {
    if (value == null) {
      return "nil";
    } else if (value instanceof Double) {
      return "number";
    } else if (value instanceof LuaString) {
      return "string";
    } else if (value instanceof Boolean) {
      return "boolean";
    }
    return value instanceof LuaTable ? "table" : "function";
  }

  public static boolean isTrue(@Nullable Object value) {
    return value instanceof Boolean flag ? flag : value != null;
  }

  /** Compares without metamethods. */
  @SuppressWarnings("ReferenceEquality")
  public static boolean same(@Nullable Object a, @Nullable Object b, Meter meter) {
    if (a instanceof LuaString x) {
      return b instanceof LuaString y && x.sameAs(y, meter);
    } else if (a instanceof Double x) {
      return b instanceof Double y && x.doubleValue() == y.doubleValue();
    }
    return a instanceof Boolean ? a.equals(b) : a == b;
  }

  /** Returns a number, or the number that a string spells, or else null. */
  public static @Nullable Double toNumber(@Nullable Object value, Meter meter) {
    if (value instanceof LuaString text) {
      meter.charge(text.length() / 2);
      return Numerals.parse(text.chars());
    }
    return value instanceof Double number ? number : null;
  }

  /** Returns a string, or the text of a number, or else null. */
  public static @Nullable LuaString toText(@Nullable Object value, Meter meter) {
    if (value instanceof Double number) {
      meter.charge(Decimals.cost(number));
      return meter.text(Decimals.toString(number));
    }
    return value instanceof LuaString text ? text : null;
  }
}
