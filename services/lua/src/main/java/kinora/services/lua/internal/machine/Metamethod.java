package kinora.services.lua.internal.machine;

import java.util.Locale;
import kinora.services.lua.internal.value.LuaString;

/** The fields of a metatable that the interpreter and the library look for. */
public enum Metamethod {
  INDEX,
  NEWINDEX,
  CALL,
  ADD,
  SUB,
  MUL,
  DIV,
  MOD,
  POW,
  UNM,
  CONCAT,
  LEN,
  EQ,
  LT,
  LE,
  TOSTRING,
  METATABLE,
  PAIRS,
  IPAIRS;

  @SuppressWarnings("ImmutableEnumChecker") // A permanent string is never written to.
  public final LuaString key = LuaString.permanent("__" + name().toLowerCase(Locale.ROOT));
}
